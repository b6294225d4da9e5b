#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "driver/model.h"
#include "video/hybrid/software_screen.h"

namespace test {

using SettingValues = std::map<std::string, std::string>;

// Replaces the settings of the last call, by way of the environment.
void use_settings(const SettingValues& values);

struct Presentation {
    const char* name;
    hybrid::Driver driver;
    hybrid::gl::CapabilityOverride adjust;
};

// Both drivers, and GLES with the choices of a GPU and of a GPU with no extensions.
const std::vector<Presentation>& presentations();
const Presentation& as_gpu();

// A display that shows a screen of noise.
struct Rig {
    Rig(const Presentation& presentation, hybrid::Size size, hybrid::pixel::ScreenFormat format,
        Random& random, bool fullscreen = false);

    void set_mode(hybrid::Size size, hybrid::pixel::ScreenFormat format, Random& random);
    void flip() { update(hybrid::Rect::of(screen.size)); }
    void update(hybrid::Rect area) { display.update(screen.view(), {&area, 1}, hybrid::Update::whole); }
    void pump();
    [[nodiscard]] Image expected(hybrid::Filter filter = hybrid::Filter::sharp) {
        return expected(screen.colours(), filter);
    }
    [[nodiscard]] Image expected(const Image& picture, hybrid::Filter filter);

    static constexpr const char* kTitle = "rig";
    GameScreen screen;
    hybrid::SoftwareScreen display;
};

// What has been logged since the last call, a line each. The first call starts the capture.
std::string take_log();

}  // namespace test
