#pragma once

#include <bitset>

#include "input/quick_menu.h"

namespace hybrid::input {

// The chords of Ctrl, Alt and one more key.
class Hotkeys {
public:
    // Acts on a key or text event. Returns whether it belongs to a chord, so that the game must not see it.
    bool take(const SDL_Event& event, QuickMenu& menu);

    [[nodiscard]] bool statistics_wanted() const { return statistics_wanted_; }

private:
    bool act_on(SDL_Keycode key, QuickMenu& menu);

    bool statistics_wanted_ = false;
    std::bitset<SDL_NUM_SCANCODES> taken_;
    bool last_key_taken_ = false;
};

}  // namespace hybrid::input
