#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "input/router.h"
#include "support/test.h"

namespace test {

// A real window on SDL2's dummy backend, which notes what it is asked to show.
class NotingScreen : public hybrid::Screen {
public:
    NotingScreen(hybrid::Size game, hybrid::Size window);

    void resize(hybrid::Size size);

    hybrid::Window& window() override { return window_; }
    void observe(const SDL_Event&) override {}
    void set_fullscreen(bool fullscreen) override { window_.set_fullscreen(fullscreen); }
    void follow_settings() override { window_.follow_settings(); }
    [[nodiscard]] bool runs_shaders() const override { return has_shaders; }
    void set_decals(hybrid::DecalLayer layer, std::vector<hybrid::Decal> given) override {
        decals[layer] = std::move(given);
    }
    hybrid::pixel::Image capture() override { return hybrid::pixel::Image({4, 3}, 0xff102030); }
    hybrid::FrameStatistics statistics() override { return {}; }

    bool has_shaders = true;
    std::map<hybrid::DecalLayer, std::vector<hybrid::Decal>> decals;

private:
    hybrid::Window window_;
};

// A router with one screen. What it gives the game is described in words, such as "+Space -Space @10,20 +1".
struct Rig {
    using Variables = std::vector<std::pair<const char*, std::string>>;

    // Replaces the rig of the test before. The settings are named without SDL_HYBRID_.
    static Rig& fresh(hybrid::Size game, hybrid::Size window, const Variables& settings = {});
    static int remove(void**);

    std::string route(const SDL_Event& event);
    std::string advance();
    std::string pump();
    std::string describe();

    hybrid::input::Pointer& pointer() { return router.pointer(screen); }
    Uint32 window_id() { return pointer().window_id(); }

    NotingScreen screen;
    hybrid::input::Router router;
    hybrid::input::Events out;
};

// Since the rig was made.
std::vector<std::string>& warnings();

int run_gamepad_tests();
int run_touch_tests();

#define assert_gives(words, expected) assert_string_equal(std::string(words).c_str(), expected)

}  // namespace test
