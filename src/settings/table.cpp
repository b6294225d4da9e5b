#include "settings/table.h"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <utility>

#include "support/text.h"
#include "support/words.h"

namespace hybrid {
namespace {

using Text = std::string_view;

constexpr int kLongestSide = 16384;

template <typename Value>
bool choose(Text text, Value& into, std::initializer_list<std::pair<Text, Value>> choices) {
    const std::string word = lower_case(text);
    for (const auto& [name, value] : choices) {
        if (word != name) continue;
        into = value;
        return true;
    }
    return false;
}

template <typename Value, typename Field>
bool store(const std::optional<Value>& value, Field& into) {
    if (value) into = *value;
    return value.has_value();
}

std::optional<Size> pair_in(Text text, Text separators) {
    const std::size_t middle = text.find_first_of(separators);
    if (middle == Text::npos) return {};
    const auto w = number_in(text.substr(0, middle), 1, kLongestSide);
    const auto h = number_in(text.substr(middle + 1), 1, kLongestSide);
    if (!w || !h) return {};
    return Size{*w, *h};
}

template <auto Field>
bool parse_text(Text text, Settings& into) {
    into.*Field = text;
    return true;
}

template <auto Field>
bool parse_switch(Text text, Settings& into) {
    return choose(text, into.*Field, {{"on", true}, {"yes", true}, {"true", true}, {"1", true}}) ||
           choose(text, into.*Field, {{"off", false}, {"no", false}, {"false", false}, {"0", false}});
}

template <auto Field, int Most>
bool parse_limit(Text text, Settings& into) {
    return choose(text, into.*Field, {{"off", 0}}) || store(number_in(text, 0, Most), into.*Field);
}

template <auto Field, int Least, int Most>
bool parse_percent(Text text, Settings& into) {
    return store(number_in(text.substr(0, text.size() - text.ends_with('%')), Least, Most), into.*Field);
}

bool parse_scale(Text text, Settings& into) {
    using enum Scale;
    return choose(text, into.scale, {{"fit", fit}, {"integer", integer}, {"stretch", stretch}});
}

bool parse_aspect(Text text, Settings& into) {
    return choose(text, into.aspect, {{"square", {}}}) || store(pair_in(text, ":/xX"), into.aspect);
}

bool parse_rotate(Text text, Settings& into) {
    return choose(text, into.quarter_turns, {{"0", 0}, {"90", 1}, {"180", 2}, {"270", 3}});
}

bool is_shader(Text text) {
    const std::string name = lower_case(text);
    return name.ends_with(".glsl") || name.ends_with(".glslp");
}

bool parse_filter(Text text, Settings& into) {
    using enum Filter;
    if (is_shader(text)) {
        into.filter = custom;
        into.shader_path = text;
        return true;
    }
    return choose(text, into.filter,
                  {{"sharp", sharp},
                   {"nearest", nearest},
                   {"linear", linear},
                   {"smooth", smooth},
                   {"crt", crt},
                   {"lcd", lcd}});
}

// NAME=NUMBER pairs, parted by commas, semicolons or spaces.
bool parse_parameters(Text text, Settings& into) {
    std::string spaced;
    for (const char letter : text)
        spaced += letter == '=' ? " = " : std::string(1, letter == ',' || letter == ';' ? ' ' : letter);
    ParameterValues values;
    for (Text rest = trimmed(spaced); !rest.empty();) {
        const std::string name(take_word(rest));
        if (take_word(rest) != "=" || !store(decimal_in(take_word(rest)), values[name])) return false;
    }
    into.parameters = std::move(values);
    return true;
}

bool parse_window(Text text, Settings& into) {
    using enum WindowSetting::Kind;
    if (const auto size = pair_in(text, "xX")) {
        into.window = {exact, 1, *size};
        return true;
    }
    const bool times = text.ends_with('x') || text.ends_with('X');
    if (const auto factor = number_in(text.substr(0, text.size() - times), 1, 32)) {
        into.window = {multiple, *factor, {}};
        return true;
    }
    return choose(text, into.window.kind, {{"auto", automatic}, {"fullscreen", fullscreen}});
}

bool parse_depth(Text text, Settings& into) {
    return choose(text, into.depth, {{"auto", {}}, {"8", 8}, {"15", 15}, {"16", 16}, {"24", 24}, {"32", 32}});
}

bool parse_texture(Text text, Settings& into) {
    using enum TextureSetting;
    return choose(text, into.texture, {{"auto", automatic}, {"rgb565", rgb565}, {"rgba", rgba}});
}

bool parse_prescale(Text text, Settings& into) {
    using enum Prescale;
    return choose(text, into.prescale, {{"auto", automatic}, {"off", off}, {"pot", power_of_two}});
}

bool parse_max_mode(Text text, Settings& into) {
    return choose(text, into.max_mode, {{"off", {}}}) || store(pair_in(text, "xX"), into.max_mode);
}

bool parse_max_depth(Text text, Settings& into) {
    return choose(text, into.max_depth, {{"off", 32}, {"15", 15}, {"16", 16}, {"24", 24}});
}

bool parse_vsync(Text text, Settings& into) {
    const bool automatic = choose(text, into.vsync, {{"auto", true}});
    if (!automatic && !parse_switch<&Settings::vsync>(text, into)) return false;
    into.overrules_games_vsync = !automatic;
    return true;
}

bool parse_max_fps(Text text, Settings& into) {
    const bool automatic = choose(text, into.max_fps, {{"auto", 0}});
    if (!automatic && !parse_limit<&Settings::max_fps, 10000>(text, into)) return false;
    into.slows_runaway_game = automatic;
    return true;
}

bool parse_quirks(Text text, Settings& into) {
    std::string list(text);
    std::replace(list.begin(), list.end(), ',', ' ');
    Quirks quirks;
    for (Text rest = trimmed(list); !rest.empty();) {
        bool* quirk = nullptr;
        if (!choose<bool*>(take_word(rest), quirk,
                           {{"none", nullptr},
                            {"backend-name", &quirks.backend_name},
                            {"clear-heap", &quirks.clear_heap},
                            {"exit-after-quit", &quirks.exit_after_quit},
                            {"keep-video", &quirks.keep_video},
                            {"wipe-stack", &quirks.wipe_stack}}))
            return false;
        if (quirk) *quirk = true;
    }
    into.quirks = quirks;
    return true;
}

bool parse_backend(Text text, Settings& into) {
    const std::string name = lower_case(text);
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_,") != Text::npos) return false;
    into.backend = name == "auto" ? "" : name;
    return true;
}

bool parse_log(Text text, Settings& into) {
    using enum log::Level;
    return choose(text, into.log, {{"warn", warn}, {"info", info}, {"debug", debug}});
}

bool parse_joystick(Text text, Settings& into) {
    using enum JoystickLayout;
    return choose(text, into.joystick, {{"raw", raw}, {"standard", standard}, {"hidden", hidden}});
}

bool parse_touch(Text text, Settings& into) {
    using enum TouchMode;
    return choose(text, into.touch, {{"direct", direct}, {"trackpad", trackpad}, {"off", off}});
}

bool parse_clock(Text text, Settings& into) {
    return choose(text, into.virtual_clock,
                  {{"auto", !into.script_path.empty()}, {"real", false}, {"virtual", true}});
}

// Values are applied in this order, and the clock's default rests on the script.
constexpr auto kTable = std::to_array<Setting>({
    {"scale", "fit", "fit, integer, stretch", "How the picture fills the window. It is centred on black.",
     parse_scale},
    {"aspect", "square", "square, W:H", "Square pixels, or the picture's shape, such as 4:3.", parse_aspect},
    {"rotate", "0", "0, 90, 180, 270",
     "Turn the picture clockwise, for an upright panel or a vertical shooter.", parse_rotate},
    {"filter", "sharp", "sharp, nearest, linear, smooth, crt, lcd, FILE.glsl, FILE.glslp",
     "How pixels are enlarged. A file is a libretro shader or preset.", parse_filter},
    {"parameters", "", "NAME=NUMBER ...", "Values for the parameters of a filter, shader or preset.",
     parse_parameters},
    {"window", "auto", "auto, fullscreen, 1..32, WxH",
     "The window's size. A number multiplies the game's; auto is the size that you last gave it, or else the "
     "largest multiple that fits.",
     parse_window},
    {"depth", "auto", "auto, 8, 15, 16, 24, 32",
     "Bits per pixel for a game that leaves them open; auto is 32, but 16 for an SDL 1.2 game that is "
     "headless or on a named driver.",
     parse_depth},
    {"texture", "auto", "auto, rgb565, rgba",
     "The upload format; auto is the fastest that loses nothing, and rgb565 suits weak GPUs.", parse_texture},
    {"prescale", "auto", "auto, off, pot",
     "Scale frames to a power-of-two texture first; auto does so only for a mode too large for the GPU.",
     parse_prescale},
    {"vsync", "auto", "auto, on, off",
     "Show frames in step with the display; auto is on, unless an OpenGL game chooses. A software game never "
     "waits for it.",
     parse_vsync},
    {"max-fps", "auto", "auto, off, 1..10000",
     "Slow the game to this many frames a second; auto slows only a game that has no limit of its own.",
     parse_max_fps},
    {"speed", "100", "10..800", "How fast the game's clock runs, in percent.",
     parse_percent<&Settings::speed_percent, 10, 800>},
    {"max-mode", "off", "off, WxH", "The largest video mode that a game is offered.", parse_max_mode},
    {"max-depth", "off", "off, 15, 16, 24", "The most bits per pixel that an SDL 1.2 game is offered.",
     parse_max_depth},
    {"quirks", "none", "none, backend-name, clear-heap, exit-after-quit, keep-video, wipe-stack",
     "Allowances for an SDL 1.2 game's faults, as a list.", parse_quirks},
    {"backend", "auto", "auto, x11, wayland, kmsdrm, offscreen, NAME", "The SDL2 video driver underneath.",
     parse_backend},
    {"log", "warn", "warn, info, debug", "How much is said on stderr; info gives the cause of any fallback.",
     parse_log},
    {"cdrom", "", "FOLDER", "Audio files to play as the tracks of a CD.",
     parse_text<&Settings::cdrom_folder>},
    {"hotkeys", "on", "on, off", "The chords of Ctrl and Alt, as for fullscreen, filter and speed.",
     parse_switch<&Settings::hotkeys>},
    {"menu", "on", "on, off", "The menu that a hotkey, a gamepad or a touch button opens over the game.",
     parse_switch<&Settings::menu>},
    {"presets", "", "FOLDER",
     "Where the menu looks for shader presets; without it, in presets beside the profile.",
     parse_text<&Settings::presets_folder>},
    {"screenshots", "", "FOLDER", "Where screenshots are saved.", parse_text<&Settings::screenshot_folder>},
    {"gamepad", "", "on, off, MAPPING", "Changes to the keys that a game controller presses.",
     parse_text<&Settings::gamepad_map>},
    {"joystick", "raw", "raw, standard, hidden",
     "What a game that opens a joystick sees: its own numbers, one layout for all, or none. Only SDL 1.2 "
     "games get the standard layout.",
     parse_joystick},
    {"touch", "direct", "direct, trackpad, off", "How a finger moves the pointer.", parse_touch},
    {"touch-controls", "", "MAPPING", "An on-screen pad and buttons that press keys.",
     parse_text<&Settings::touch_controls>},
    {"touch-size", "100", "50..200", "The size of the on-screen controls, in percent.",
     parse_percent<&Settings::touch_size_percent, 50, 200>},
    {"touch-opacity", "100", "10..100", "How strongly the on-screen controls show, in percent.",
     parse_percent<&Settings::touch_opacity_percent, 10, 100>},
    {"script", "", "FILE", "Play the game from this script, and exit with its verdict.",
     parse_text<&Settings::script_path>},
    {"record", "", "FILE", "Write what the player does to this new file, as a script.",
     parse_text<&Settings::record_path>},
    {"clock", "auto", "auto, real, virtual",
     "The game's time. A virtual clock is repeatable and never waits; auto uses it under a script.",
     parse_clock},
    {"timeout", "60", "off, 1..86400", "Seconds of real time after which a script fails.",
     parse_limit<&Settings::timeout_s, 86400>},
});

}  // namespace

std::string Setting::variable() const {
    std::string spelling = "SDL_HYBRID_";
    for (const char letter : Text(name))
        spelling += letter == '-' ? '_' : static_cast<char>(letter - 'a' + 'A');
    return spelling;
}

std::vector<std::string> Setting::words() const {
    std::vector<std::string> found;
    for (Text rest = choices; !rest.empty();) {
        Text word = take_word(rest);
        if (word.ends_with(',')) word.remove_suffix(1);
        if (word == lower_case(word) && !word.contains("..")) found.emplace_back(word);
    }
    return found;
}

bool Setting::means_path(Text value) const {
    const Text kind = choices;
    return kind == "FILE" || kind == "FOLDER" || (parse == parse_filter && is_shader(value));
}

std::span<const Setting> setting_table() { return kTable; }

const Setting* find_setting(Text name) {
    std::string key = lower_case(name);
    std::replace_if(key.begin(), key.end(), [](char letter) { return letter == '_' || letter == ' '; }, '-');
    for (const Setting& setting : kTable)
        if (key == setting.name || key == std::string("sdl-hybrid-") + setting.name) return &setting;
    return nullptr;
}

}  // namespace hybrid
