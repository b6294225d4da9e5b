#pragma once

#include <map>
#include <set>
#include <tuple>

#include "input/events.h"

namespace hybrid::input {

// Keeps the player's input from the game while the menu has it, so that the game sees nothing stuck down and
// no release without its press.
class Gate {
public:
    [[nodiscard]] bool is_shut() const { return shut_; }

    // Give it each of SDL2's events. Those that are not input always pass.
    bool admits(const SDL_Event& event);

    // Returns the releases of all that the game believes is held.
    Events shut();

    // Returns where the joysticks' axes have gone meanwhile.
    Events open();

private:
    // The type of its first event, its device and its number.
    using Control = std::tuple<Uint32, Sint64, Sint64>;

    bool admits_press(Control control, const SDL_Event& release);
    bool admits_release(Control control);
    bool admits_key(const SDL_Event& event);
    bool admits_axis(Control control, const SDL_Event& event);

    bool shut_ = false;
    bool last_key_passed_ = true;
    std::map<Control, SDL_Event> releases_;
    std::set<Control> unseen_;  // Held down, as the game does not know.
    std::map<Control, SDL_Event> axes_;
};

// Whether a game that asks for a joystick's state must find it at rest. Any thread.
bool joysticks_are_withheld();
void withhold_joysticks(bool withheld);

}  // namespace hybrid::input
