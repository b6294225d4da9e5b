#include "automation/hands.h"

#include "automation/keys.h"

namespace hybrid::script {
namespace {

SDL_Event event_of(SDL_EventType type) {
    SDL_Event event{.padding = {}};
    event.type = type;
    return event;
}

}  // namespace

SDL_Event Hands::set_key(SDL_Keysym key, bool down) {
    SDL_Event event = event_of(down ? SDL_KEYDOWN : SDL_KEYUP);
    if (down)
        event.key.repeat = !keys_.insert(key.sym).second;
    else
        keys_.erase(key.sym);
    key.mod = KMOD_NONE;
    for (const SDL_Keycode held : keys_) key.mod |= modifier_of(held);
    event.key.state = down;
    event.key.keysym = key;
    return event;
}

std::vector<SDL_Event> Hands::press(SDL_Keysym key, const std::optional<std::string>& text) {
    const SDL_Event down = set_key(key, true);
    const std::string typed = text.value_or(text_of(down.key.keysym));
    if (typed.empty()) return {down};
    return {down, enter_text(typed)};
}

SDL_Event Hands::enter_text(const std::string& text) {
    SDL_Event event = event_of(SDL_TEXTINPUT);
    text.copy(event.text.text, sizeof event.text.text - 1);
    return event;
}

SDL_Event Hands::release(SDL_Keysym key) { return set_key(key, false); }

SDL_Event Hands::move(Point to, std::optional<Point> travel) {
    const Point relative = travel.value_or(Point{to.x - pointer_.x, to.y - pointer_.y});
    pointer_ = to;
    SDL_Event event = event_of(SDL_MOUSEMOTION);
    event.motion.state = buttons_;
    event.motion.x = to.x;
    event.motion.y = to.y;
    event.motion.xrel = relative.x;
    event.motion.yrel = relative.y;
    return event;
}

SDL_Event Hands::set_button(int button, bool down) {
    buttons_ = down ? buttons_ | SDL_BUTTON(button) : buttons_ & ~SDL_BUTTON(button);
    SDL_Event event = event_of(down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP);
    event.button.button = button;
    event.button.state = down;
    event.button.clicks = 1;
    event.button.x = pointer_.x;
    event.button.y = pointer_.y;
    return event;
}

SDL_Event Hands::turn_wheel(Point notches) {
    SDL_Event event = event_of(SDL_MOUSEWHEEL);
    event.wheel.x = notches.x;
    event.wheel.y = notches.y;
    event.wheel.preciseX = static_cast<float>(notches.x);
    event.wheel.preciseY = static_cast<float>(notches.y);
    return event;
}

}  // namespace hybrid::script
