#pragma once

#include <optional>
#include <string>

#include "support/geometry.h"
#include "support/log.h"

namespace hybrid {

enum class Scale { fit, integer, stretch };
enum class Filter { sharp, nearest, linear, smooth, crt, custom };
enum class TextureSetting { automatic, rgb565, rgba };
enum class Prescale { automatic, off, power_of_two };
enum class TouchMode { direct, trackpad, off };

struct WindowSetting {
    enum class Kind { automatic, multiple, exact, fullscreen };
    Kind kind = Kind::automatic;
    int multiple = 1;
    Size size;

    friend bool operator==(const WindowSetting&, const WindowSetting&) = default;
};

struct Settings {
    Scale scale = Scale::fit;
    std::optional<Size> aspect;  // The picture's shape, such as 4:3. None means square pixels.
    Filter filter = Filter::sharp;
    std::string shader_path;  // For Filter::custom.
    WindowSetting window;
    std::optional<int> depth;  // Each front end has its own default.
    TextureSetting texture = TextureSetting::automatic;
    Prescale prescale = Prescale::automatic;
    bool vsync = true;
    int max_fps = 0;  // Zero means no cap.
    std::optional<Size> max_mode;
    std::string backend;
    log::Level log = log::Level::warn;
    std::string cdrom_folder;
    bool hotkeys = true;
    std::string screenshot_folder;
    std::string gamepad_map;  // "off", or changes to the default mapping.
    bool standard_joystick = false;
    TouchMode touch = TouchMode::direct;
    std::string touch_controls;  // The on-screen pad and buttons; empty for none.
    std::string script_path;
    std::string record_path;
    bool virtual_clock = false;  // True by default under a script.
    int timeout_s = 60;          // Of real time, for a whole script. Zero means no limit.

    friend bool operator==(const Settings&, const Settings&) = default;
};

// The settings as of the last reload_settings(), which the first call does if need be. Any thread.
Settings settings();

// Reads the profile and the environment, and sets the log level. Front ends call it when a subsystem starts,
// since games set variables after they are loaded.
void reload_settings();

}  // namespace hybrid
