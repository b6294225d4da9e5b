#include "input/router.h"

#include <utility>

#include "automation/automation.h"
#include "input/gamepads.h"
#include "input/hotkeys.h"
#include "input/touch_controls.h"
#include "input/touch_pointer.h"
#include "overlay/statistics_overlay.h"
#include "support/log.h"

namespace hybrid::input {
namespace {

TouchMap touch_map_from(const std::string& setting) {
    try {
        return parse_touch_map(setting);
    } catch (const Error& error) {
        log::warn("TOUCH_CONTROLS: %s; showing none", error.what());
        return {};
    }
}

// Positions become shares of the picture, which the game takes for the whole window.
SDL_Event finger_in_picture(SDL_Event event, const Viewport& viewport) {
    const auto convert = [](float& position, float& step, int window, int picture_start, int picture) {
        const float length = std::max(picture, 1);
        position = std::clamp((position * window - picture_start) / length, 0.0F, 1.0F);
        step *= window / length;
    };
    convert(event.tfinger.x, event.tfinger.dx, viewport.window.w, viewport.picture.x, viewport.picture.w);
    convert(event.tfinger.y, event.tfinger.dy, viewport.window.h, viewport.picture.y, viewport.picture.h);
    return event;
}

// So that a game that reads the fingers themselves can ignore these, as it does SDL2's.
void mark_as_touch(Events& out, std::size_t first) {
    for (std::size_t i = first; i < out.size(); ++i) out[i].motion.which = SDL_TOUCH_MOUSEID;
}

}  // namespace

// What belongs to one window.
struct Router::Seat {
    Screen& screen;
    Pointer pointer;
    TouchPointer touch_pointer;
    TouchControls touch_controls;
    overlay::StatisticsOverlay statistics;
};

struct Router::Shared {
    explicit Shared(const Settings& settings)
        : gamepads(settings.gamepad_map),
          touch_mode(settings.touch),
          touch_map(touch_map_from(settings.touch_controls)),
          automation(Automation::of_process(settings)) {}

    Hotkeys hotkeys;
    Gamepads gamepads;
    TouchMode touch_mode;
    TouchMap touch_map;
    Automation* automation;
};

Router::Router() : shared_(std::make_unique<Shared>(settings())) {
    sdl2().SetHint(SDL_HINT_ANDROID_TRAP_BACK_BUTTON, "1");
}

Router::~Router() = default;

void Router::attach(Screen& screen, Point pointer_position) {
    const Seat* present = seat_of(sdl2().GetWindowID(screen.window().handle()));
    if (present && &present->screen == &screen) return;
    detach(screen);
    seats_.push_back(std::unique_ptr<Seat>(new Seat{screen,
                                                    Pointer(screen.window(), pointer_position),
                                                    TouchPointer(shared_->touch_mode),
                                                    TouchControls(shared_->touch_map),
                                                    {}}));
    focused_ = true;
}

void Router::detach(const Screen& screen) {
    std::erase_if(seats_, [&](const auto& seat) { return &seat->screen == &screen; });
}

void Router::route(const SDL_Event& event, Events& out) {
    for (const auto& seat : seats_) seat->screen.observe(event);
    const std::size_t first = out.size();
    if (!take(event, out)) out.push_back(event);
    follow_settings();
    record(out, first);
}

void Router::advance(Events& out) {
    follow_settings();
    const std::size_t first = out.size();
    for (const auto& seat : seats_) {
        const std::size_t first_of_touch = out.size();
        seat->touch_pointer.advance(seat->pointer, out);
        mark_as_touch(out, first_of_touch);
        const bool steering = seat->touch_pointer.is_steering();
        seat->touch_controls.draw(seat->screen,
                                  steering ? std::optional(seat->pointer.position()) : std::nullopt);
        seat->statistics.advance(seat->screen, shared_->hotkeys.statistics_wanted());
    }
    if (Seat* seat = front_seat()) shared_->gamepads.advance(heeds_gamepads(), seat->pointer, out);
    record(out, first);
    if (shared_->automation) play_script(out);
}

Pointer& Router::pointer(const Screen& screen) {
    for (const auto& seat : seats_)
        if (&seat->screen == &screen) return seat->pointer;
    throw Error("The window takes no input");
}

void Router::set_game_uses_joystick(bool uses) { game_uses_joystick_ = uses; }

void Router::follow_settings() {
    const unsigned revision = settings_revision();
    if (std::exchange(followed_revision_, revision) == revision) return;
    for (const auto& seat : seats_) seat->screen.follow_settings();
}

Router::Seat* Router::seat_of(Uint32 window_id) {
    for (const auto& seat : seats_)
        if (seat->pointer.window_id() == window_id) return seat.get();
    return nullptr;
}

// Returns whether the event has been dealt with, rather than left to pass unchanged.
bool Router::take(const SDL_Event& event, Events& out) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
        case SDL_TEXTINPUT: return take_key(event, out);
        case SDL_MOUSEMOTION:
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
        case SDL_MOUSEWHEEL: return take_mouse(event, out);
        case SDL_FINGERDOWN:
        case SDL_FINGERUP:
        case SDL_FINGERMOTION: return take_finger(event, out);
        case SDL_WINDOWEVENT: follow_focus(event.window, out); return false;
        case SDL_APP_WILLENTERBACKGROUND: lose_focus(out); return false;
        case SDL_APP_DIDENTERFOREGROUND: focused_ = true; return false;
        default: return take_gamepad(event, out);
    }
}

bool Router::take_key(const SDL_Event& event, Events& out) {
    // Without a window manager, keys may come although no window has the focus.
    Seat* seat = event.key.windowID == 0 ? front_seat() : seat_of(event.key.windowID);
    if (!seat) return false;
    if (shared_->hotkeys.take(event, seat->screen)) return true;
    out.push_back(event);
    if (event.type != SDL_TEXTINPUT && event.key.keysym.scancode == SDL_SCANCODE_AC_BACK)
        out.back().key.keysym = {SDL_SCANCODE_ESCAPE, SDLK_ESCAPE, event.key.keysym.mod, kVirtualKey};
    return true;
}

bool Router::take_mouse(const SDL_Event& event, Events& out) {
    Seat* seat = seat_of(event.motion.windowID);
    // SDL2 makes a mouse of the first finger, even of one that is on our controls.
    if (seat && event.motion.which != SDL_TOUCH_MOUSEID) seat->pointer.translate(event, out);
    return seat;
}

bool Router::take_finger(const SDL_Event& event, Events& out) {
    Seat* seat = seat_of(event.tfinger.windowID);
    if (!seat) return false;
    if (seat->touch_controls.take(event.tfinger, seat->pointer, out)) return true;
    const std::size_t first = out.size();
    const Window& window = seat->screen.window();
    if (event.tfinger.touchId != SDL_MOUSE_TOUCHID)
        seat->touch_pointer.handle(event.tfinger, window, seat->pointer, out);
    mark_as_touch(out, first);
    out.push_back(finger_in_picture(event, window.viewport()));
    return true;
}

bool Router::take_gamepad(const SDL_Event& event, Events& out) {
    if (!shared_->gamepads.observe(event)) return false;
    // At once, or a press and its release within one pump would cancel out.
    if (Seat* seat = front_seat()) shared_->gamepads.press(heeds_gamepads(), seat->pointer, out);
    return !game_uses_joystick_;
}

void Router::follow_focus(const SDL_WindowEvent& event, Events& out) {
    const auto seat = std::find_if(seats_.begin(), seats_.end(), [&](const auto& each) {
        return each->pointer.window_id() == event.windowID;
    });
    if (seat == seats_.end()) return;
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) lose_focus(out);
    if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        std::iter_swap(seat, seats_.begin());
        focused_ = true;
    }
}

void Router::lose_focus(Events& out) {
    focused_ = false;
    for (const auto& seat : seats_) {
        seat->touch_controls.release_all(seat->pointer, out);
        seat->touch_pointer.release_all(seat->pointer, out);
    }
    if (Seat* seat = front_seat()) shared_->gamepads.press(false, seat->pointer, out);
}

void Router::record(const Events& events, std::size_t first) {
    for (std::size_t i = first; shared_->automation && i < events.size(); ++i)
        shared_->automation->record(events[i]);
}

void Router::play_script(Events& out) {
    Seat* seat = front_seat();
    shared_->automation->pump(seat ? &seat->screen : nullptr, [&](const SDL_Event& event) {
        if (event.type == SDL_QUIT)
            out.push_back(event);
        else if (event.type < SDL_MOUSEMOTION)
            add_virtual_key(event, seat ? seat->pointer.window_id() : 0, out);
        else if (seat)
            seat->pointer.play(event, out);
    });
}

}  // namespace hybrid::input
