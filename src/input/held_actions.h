#pragma once

#include <utility>

#include "automation/hands.h"
#include "controls/mapping.h"
#include "input/pointer.h"

namespace hybrid::input {

// Appends a key or text event that came from no keyboard, addressed to this window.
void add_virtual_key(SDL_Event event, Uint32 window_id, Events& out);

// What a control has asked of us, and not of the game.
struct Requests {
    bool menu = false;
    bool keyboard = false;
};

// Presses and releases keys and mouse buttons on behalf of gamepads or fingers.
class HeldActions {
public:
    // Makes these the actions that are held. One that is named twice is held once.
    void hold(const controls::Actions& wanted, Pointer& pointer, Events& out);

    Requests take_requests() { return std::exchange(requests_, {}); }

private:
    void perform(const controls::Action& action, bool down, Pointer& pointer, Events& out);

    controls::Actions held_;
    Requests requests_;
    script::Hands hands_;
};

}  // namespace hybrid::input
