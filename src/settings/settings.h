#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "support/geometry.h"
#include "support/log.h"

namespace hybrid {

enum class Scale { fit, integer, stretch };
enum class Filter { sharp, nearest, linear, smooth, crt, lcd, custom };
enum class TextureSetting { automatic, rgb565, rgba };
enum class Prescale { automatic, off, power_of_two };
enum class JoystickLayout { raw, standard, hidden };
enum class TouchMode { direct, trackpad, off };

using ParameterValues = std::map<std::string, float>;

struct WindowSetting {
    enum class Kind { automatic, multiple, exact, fullscreen };
    Kind kind = Kind::automatic;
    int multiple = 1;
    Size size;

    friend bool operator==(const WindowSetting&, const WindowSetting&) = default;
};

// Allowances for the faults of particular games.
struct Quirks {
    bool backend_name = false;     // SDL_VideoDriverName gives the SDL2 backend's name.
    bool clear_heap = false;       // malloc gives zeros.
    bool exit_after_quit = false;  // A GL swap after SDL_Quit ends the program.
    bool keep_video = false;       // SDL_QuitSubSystem leaves video running.
    bool wipe_stack = false;       // The stack is zeroed after a mode change and after SDL_ShowCursor.

    friend bool operator==(const Quirks&, const Quirks&) = default;
};

struct Settings {
    Scale scale = Scale::fit;
    std::optional<Size> aspect;  // The picture's shape, such as 4:3. None means square pixels.
    int quarter_turns = 0;       // Clockwise.
    Filter filter = Filter::sharp;
    std::string shader_path;  // For Filter::custom: a shader or a preset.
    ParameterValues parameters;
    WindowSetting window;
    std::optional<int> depth;  // None leaves it to the front end.
    TextureSetting texture = TextureSetting::automatic;
    Prescale prescale = Prescale::automatic;
    bool vsync = true;
    bool overrules_games_vsync = false;  // Otherwise an OpenGL game's own choice stands.
    int max_fps = 0;                     // Zero means no cap.
    bool slows_runaway_game = true;      // Where there is no cap.
    int speed_percent = 100;
    std::optional<Size> max_mode;
    int max_depth = 32;
    Quirks quirks;
    std::string backend;
    log::Level log = log::Level::warn;
    std::string cdrom_folder;
    bool hotkeys = true;
    bool menu = true;
    std::string presets_folder;
    std::string screenshot_folder;
    std::string gamepad_map;  // "off", or changes to the default mapping.
    JoystickLayout joystick = JoystickLayout::raw;
    TouchMode touch = TouchMode::direct;
    std::string touch_controls;  // The on-screen pad and buttons; empty for none.
    int touch_size_percent = 100;
    int touch_opacity_percent = 100;
    std::string script_path;
    std::string record_path;
    bool virtual_clock = false;  // True by default under a script.
    int timeout_s = 60;          // Of real time, for a whole script. Zero means no limit.

    friend bool operator==(const Settings&, const Settings&) = default;
};

class Choices;

// The settings have one owner, behind these functions, and any thread may call them. Read a setting when it
// is needed; what is costly to derive from one is derived again when settings_revision() has changed.

// The first call loads them.
Settings settings();
unsigned settings_revision();

// Reads the profile and the environment, and sets the log level. Front ends call it when a subsystem starts,
// since games set variables after they are loaded.
void reload_settings();

// For hotkeys and the menu: overrides every other source until the process ends. Throws Error for a bad name
// or value.
void change_setting(std::string_view name, std::string_view value);
void undo_setting_changes();

// The values in force as text, with their origins, and what they would be without change_setting().
Choices current_choices();
Choices configured_choices();

// The profile's section that has the last word for this program.
std::string running_games_section();

}  // namespace hybrid
