#include "input/gate.h"

#include <atomic>
#include <utility>

namespace hybrid::input {
namespace {

constinit std::atomic<bool> withheld_joysticks = false;

// SDL2 numbers each kind of release just after its press.
SDL_Event release_of(SDL_Event press) {
    ++press.type;
    switch (press.type) {
        case SDL_KEYUP:
            press.key.state = SDL_RELEASED;
            press.key.repeat = 0;
            press.key.keysym.mod &= KMOD_NUM | KMOD_CAPS;
            break;
        case SDL_MOUSEBUTTONUP: press.button.state = SDL_RELEASED; break;
        case SDL_JOYBUTTONUP:
        case SDL_CONTROLLERBUTTONUP: press.jbutton.state = SDL_RELEASED; break;
        default: break;
    }
    return press;
}

}  // namespace

bool Gate::admits(const SDL_Event& event) {
    const Control finger{SDL_FINGERDOWN, event.tfinger.touchId, event.tfinger.fingerId};
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP: return admits_key(event);
        case SDL_TEXTINPUT: return std::exchange(last_key_passed_, true) && !shut_;
        case SDL_MOUSEBUTTONDOWN:
            return admits_press({event.type, event.button.which, event.button.button}, release_of(event));
        case SDL_MOUSEBUTTONUP:
            return admits_release({event.type - 1, event.button.which, event.button.button});
        case SDL_JOYBUTTONDOWN:
        case SDL_CONTROLLERBUTTONDOWN:
            return admits_press({event.type, event.jbutton.which, event.jbutton.button}, release_of(event));
        case SDL_JOYBUTTONUP:
        case SDL_CONTROLLERBUTTONUP:
            return admits_release({event.type - 1, event.jbutton.which, event.jbutton.button});
        case SDL_FINGERDOWN: return admits_press(finger, release_of(event));
        case SDL_FINGERUP: return admits_release(finger);
        case SDL_FINGERMOTION: return !shut_ && !unseen_.contains(finger);
        case SDL_JOYHATMOTION: {
            const Control hat{event.type, event.jhat.which, event.jhat.hat};
            SDL_Event centred = event;
            centred.jhat.value = SDL_HAT_CENTERED;
            return event.jhat.value == SDL_HAT_CENTERED ? admits_release(hat) : admits_press(hat, centred);
        }
        case SDL_JOYAXISMOTION:
        case SDL_CONTROLLERAXISMOTION:
            return admits_axis({event.type, event.jaxis.which, event.jaxis.axis}, event);
        case SDL_TEXTEDITING:
        case SDL_MOUSEMOTION:
        case SDL_MOUSEWHEEL:
        case SDL_JOYBALLMOTION: return !shut_;
        default: return true;
    }
}

Events Gate::shut() {
    shut_ = true;
    Events events;
    for (const auto& [control, release] : std::exchange(releases_, {})) {
        unseen_.insert(control);
        events.push_back(release);
        events.back().common.timestamp = sdl2().GetTicks();
    }
    // Beyond its first stick, a plain joystick's axis may be a trigger or a throttle, which does not rest at
    // zero.
    for (const auto& [control, last] : axes_) {
        if (last.jaxis.value == 0 || (last.type == SDL_JOYAXISMOTION && last.jaxis.axis > 1)) continue;
        events.push_back(last);
        events.back().jaxis.value = 0;
    }
    return events;
}

Events Gate::open() {
    shut_ = false;
    Events events;
    for (const auto& [control, last] : axes_) events.push_back(last);
    return events;
}

bool Gate::admits_press(Control control, const SDL_Event& release) {
    if (shut_) {
        unseen_.insert(control);
    } else {
        unseen_.erase(control);
        releases_[control] = release;
    }
    return !shut_;
}

bool Gate::admits_release(Control control) {
    releases_.erase(control);
    return unseen_.erase(control) == 0 && !shut_;
}

bool Gate::admits_key(const SDL_Event& event) {
    const Control key{SDL_KEYDOWN, 0, event.key.keysym.scancode};
    if (event.type == SDL_KEYUP) {
        last_key_passed_ = true;
        return admits_release(key);
    }
    last_key_passed_ = !(event.key.repeat && unseen_.contains(key)) && admits_press(key, release_of(event));
    return last_key_passed_;
}

bool Gate::admits_axis(Control control, const SDL_Event& event) {
    axes_[control] = event;
    return !shut_;
}

bool joysticks_are_withheld() { return withheld_joysticks; }

void withhold_joysticks(bool withheld) { withheld_joysticks = withheld; }

}  // namespace hybrid::input
