#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "host/sdl2.h"

// What gamepads and on-screen controls do, and the settings that say so. The parsers throw an Error that
// names the mistake and the choices, and text_of() gives what they take.
namespace hybrid::controls {

struct Action {
    enum class Kind { none, key, click, wheel, soft_keyboard, menu };

    Kind kind = Kind::none;
    int code = 0;  // The keycode, the mouse button or the notches.
    SDL_Scancode scancode = SDL_SCANCODE_UNKNOWN;

    friend bool operator==(const Action&, const Action&) = default;
};

using Actions = std::vector<Action>;

Action parse_action(std::string_view text);
std::string text_of(const Action& action);

// A short name for the player, such as "PgUp".
std::string label_of(const Action& action);

// Which ways a stick or a pad is pushed: up, down, left and right.
using Directions = std::array<bool, 4>;

// For a push from the centre with y downwards: one of eight equal sectors, or none within `dead_zone`.
Directions directions_of(double x, double y, double dead_zone);

struct StickMap {
    bool moves_pointer = false;
    std::array<Action, 4> actions;  // In the order of Directions.

    void add_actions(Directions pushed, Actions& held) const;
    friend bool operator==(const StickMap&, const StickMap&) = default;
};

StickMap parse_stick(std::string_view text);
std::string text_of(const StickMap& stick);

struct GamepadMap {
    enum Stick { kDpad, kLeftStick, kRightStick, kStickCount };

    // SDL2's buttons up to the shoulders, then the two triggers.
    static constexpr int kLeftTrigger = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER + 1;
    static constexpr int kButtonCount = kLeftTrigger + 2;
    std::array<Action, kButtonCount> buttons;
    std::array<StickMap, kStickCount> sticks;

    // A control is the number of a button or, after those, of one direction of a stick.
    static constexpr int control_of(int stick, int way) { return kButtonCount + 4 * stick + way; }
    [[nodiscard]] const Action& action_of(int control) const;
    void set_action(int control, const Action& action);

    friend bool operator==(const GamepadMap&, const GamepadMap&) = default;
};

// Which controls are held.
using PadControls = std::bitset<GamepadMap::control_of(GamepadMap::kStickCount, 0)>;

inline bool holds_menu_chord(PadControls held) {
    return held[SDL_CONTROLLER_BUTTON_BACK] && held[SDL_CONTROLLER_BUTTON_START];
}

GamepadMap default_gamepad_map();

// The default mapping with these changes; none for "off".
std::optional<GamepadMap> parse_gamepad_map(std::string_view text);
std::string text_of(const GamepadMap& map);

// Where the player has put an on-screen control. Its centre is in percent of the window, and its size in
// percent of the usual one.
struct Placement {
    static constexpr int kLeastSize = 30;
    static constexpr int kMostSize = 300;

    int across = 50;
    int down = 50;
    int size = 100;

    friend bool operator==(const Placement&, const Placement&) = default;
};

struct TouchButton {
    std::string label;
    Action action;
    std::optional<Placement> placement;

    // A label that only named the old action follows.
    void set_action(const Action& next);
    friend bool operator==(const TouchButton&, const TouchButton&) = default;
};

struct TouchMap {
    static constexpr std::size_t kMostButtons = 8;  // Beside one for the menu.

    std::optional<StickMap> pad;
    std::optional<Placement> pad_placement;
    std::vector<TouchButton> buttons;

    [[nodiscard]] bool has_menu_button() const;
    void add_menu_button();  // Unless it has one.
    friend bool operator==(const TouchMap&, const TouchMap&) = default;
};

TouchMap parse_touch_map(std::string_view text);
std::string text_of(const TouchMap& map);

}  // namespace hybrid::controls
