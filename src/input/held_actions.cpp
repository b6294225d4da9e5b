#include "input/held_actions.h"

#include "host/backend.h"

namespace hybrid::input {
namespace {

using controls::Action;
using controls::Actions;

bool contains(const Actions& actions, const Action& action) {
    return std::find(actions.begin(), actions.end(), action) != actions.end();
}

void toggle_soft_keyboard(Uint32 window_id) {
    if (sdl2().IsScreenKeyboardShown(sdl2().GetWindowFromID(window_id)))
        sdl2().StopTextInput();
    else
        sdl2().StartTextInput();
}

}  // namespace

void add_virtual_key(SDL_Event event, Uint32 window_id, Events& out) {
    event.common.timestamp = sdl2().GetTicks();
    if (event.type == SDL_TEXTINPUT) {
        event.text.windowID = window_id;
    } else {
        event.key.windowID = window_id;
        event.key.keysym.unused = kVirtualKey;
    }
    out.push_back(event);
}

void HeldActions::hold(const Actions& wanted, Pointer& pointer, Events& out) {
    for (const Action& action : held_)
        if (!contains(wanted, action)) perform(action, false, pointer, out);
    std::erase_if(held_, [&](const Action& action) { return !contains(wanted, action); });
    for (const Action& action : wanted) {
        if (contains(held_, action)) continue;
        held_.push_back(action);
        perform(action, true, pointer, out);
    }
}

void HeldActions::perform(const Action& action, bool down, Pointer& pointer, Events& out) {
    using enum Action::Kind;
    if (action.kind == key) {
        const SDL_Keysym keysym{action.scancode, action.code, KMOD_NONE, 0};
        for (const SDL_Event& event : down ? hands_.press(keysym) : Events{hands_.release(keysym)})
            add_virtual_key(event, pointer.window_id(), out);
    }
    if (action.kind == click) pointer.set_button(action.code, down, out);
    if (action.kind == wheel && down) pointer.turn_wheel({0, action.code}, out);
    if (action.kind == soft_keyboard && down) {
        toggle_soft_keyboard(pointer.window_id());
        requests_.keyboard = !current_backend().is_android;
    }
    if (action.kind == menu && down) requests_.menu = true;
}

}  // namespace hybrid::input
