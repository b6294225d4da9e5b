#include "input/router.h"

#include <utility>

#include "automation/automation.h"
#include "automation/camera.h"
#include "clock/clock.h"
#include "host/backend.h"
#include "host/virtual_terminal.h"
#include "input/gamepads.h"
#include "input/gate.h"
#include "input/hotkeys.h"
#include "input/quick_menu.h"
#include "input/touch_controls.h"
#include "input/touch_pointer.h"
#include "overlay/statistics_overlay.h"
#include "support/log.h"
#include "support/notice.h"

namespace hybrid::input {
namespace {

controls::TouchMap touch_map_from(const std::string& setting) {
    try {
        return controls::parse_touch_map(setting);
    } catch (const Error& error) {
        log::warn("TOUCH_CONTROLS: %s; showing none", error.what());
        notify("The touch-controls setting has a mistake, so none are shown");
        return {};
    }
}

bool is_key(const SDL_Event& event) {
    return event.type == SDL_KEYDOWN || event.type == SDL_KEYUP || event.type == SDL_TEXTINPUT;
}

bool is_press(const SDL_Event& event) {
    return event.type == SDL_KEYDOWN || event.type == SDL_TEXTINPUT || event.type == SDL_MOUSEBUTTONDOWN ||
           event.type == SDL_FINGERDOWN;
}

bool is_joystick_input(const SDL_Event& event) {
    return (event.type >= SDL_JOYAXISMOTION && event.type <= SDL_JOYBUTTONUP) ||
           (event.type >= SDL_CONTROLLERAXISMOTION && event.type <= SDL_CONTROLLERBUTTONUP);
}

bool asks_to_quit(const SDL_Event& event) {
    return event.type == SDL_QUIT ||
           (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE);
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
    ~Seat() { Camera::of_process().forget(screen); }

    Screen& screen;
    Pointer pointer;
    TouchPointer touch_pointer;
    TouchControls touch_controls;
    overlay::StatisticsOverlay statistics;
};

struct Router::Shared {
    Settings settings = hybrid::settings();
    Automation* automation = Automation::of_process(settings);
    Camera& camera = Camera::of_process();
    Hotkeys hotkeys;
    Gamepads gamepads{settings.gamepad_map};
    controls::TouchMap touch_map = touch_map_from(settings.touch_controls);
    QuickMenu menu{!automation};
    Gate gate;
    VirtualTerminal terminal;
    bool by_touch = false;  // Whether a finger is what the player last used.
};

Router::Router() : shared_(std::make_unique<Shared>()) {
    sdl2().SetHint(SDL_HINT_ANDROID_TRAP_BACK_BUTTON, "1");
    shared_->gamepads.set_menu_is_on(shared_->settings.menu);
}

Router::~Router() { withhold_joysticks(false); }

void Router::attach(Screen& screen, Point pointer_position) {
    const Seat* present = seat_of(sdl2().GetWindowID(screen.window().handle()));
    if (present && &present->screen == &screen) return;
    detach(screen);
    seats_.push_back(std::unique_ptr<Seat>(new Seat{
        screen, Pointer(screen.window(), pointer_position), TouchPointer(shared_->settings.touch), {}, {}}));
    shared_->menu.move_to(&seats_.front()->screen);
    focused_ = true;
}

void Router::detach(const Screen& screen) {
    std::erase_if(seats_, [&](const auto& seat) { return &seat->screen == &screen; });
    shared_->menu.move_to(seats_.empty() ? nullptr : &seats_.front()->screen);
}

void Router::route(const SDL_Event& given, Events& out) {
    const SDL_Event event = upright(given);
    for (const auto& seat : seats_) seat->screen.observe(event);
    if (!shared_->automation || !shared_->automation->hold_back(event)) route_now(event, out);
}

void Router::route_now(const SDL_Event& event, Events& out) {
    const std::size_t first = out.size();
    if (!take_for_us(event, out)) give_to_game(event, out);
    // A pad's button comes as two events, so the gate opens again only when the pump is over.
    if (shared_->menu.takes_input()) follow_menu(out);
    follow_settings();
    record(out, first);
}

void Router::advance(Events& out) {
    shared_->terminal.follow([&](SDL_EventType type) { route(event_of_type(type), out); });
    shared_->camera.follow(front_seat() ? &front_seat()->screen : nullptr);
    if (Automation* automation = shared_->automation) {
        if (!holds_game()) play_script(out);
        // While the game is held, its clock cannot reach the next point at which a recording takes input.
        if (!holds_game() && !automation->admits_input()) return;
        for (const SDL_Event& event : automation->take_held_back()) route_now(event, out);
    }
    const std::size_t first = out.size();
    Shared& shared = *shared_;
    if (Seat* seat = front_seat()) {
        shared.gamepads.advance(heeds_gamepads(), seat->pointer, out);
        shared.menu.advance(seat->pointer, out);
    }
    follow_settings();
    follow_menu(out);
    // The menu's button appears once the player has touched the screen.
    const bool editing = shared.menu.edits_touch_controls();
    const TouchControls::Looks looks{
        shared.settings.touch_size_percent, shared.settings.touch_opacity_percent,
        editing || (shared.by_touch && shared.settings.menu), shared.menu.is_open() && !editing};
    for (const auto& seat : seats_) {
        const std::size_t first_of_touch = out.size();
        seat->touch_pointer.advance(seat->pointer, out);
        mark_as_touch(out, first_of_touch);
        const bool steering = seat->touch_pointer.is_steering();
        seat->touch_controls.draw(seat->screen, shared.touch_map, looks,
                                  steering ? std::optional(seat->pointer.position()) : std::nullopt);
        seat->statistics.advance(seat->screen, shared.hotkeys.statistics_wanted());
    }
    record(out, first);
    for (const auto& seat : seats_) {
        seat->screen.advance();
        seat->screen.window().note_settled_size();
    }
}

bool Router::holds_game() const { return shared_->menu.holds_game(); }

const QuickMenu& Router::menu() const { return shared_->menu; }

Pointer& Router::pointer(const Screen& screen) {
    for (const auto& seat : seats_)
        if (&seat->screen == &screen) return seat->pointer;
    throw Error("The window takes no input");
}

void Router::set_game_uses_joystick(bool uses) { game_uses_joystick_ = uses; }

void Router::follow_settings() {
    const unsigned revision = settings_revision();
    if (std::exchange(followed_revision_, revision) == revision) return;
    const Settings earlier = std::exchange(shared_->settings, settings());
    const Settings& now = shared_->settings;
    clock::follow_settings();
    shared_->gamepads.set_mapping(now.gamepad_map);
    shared_->gamepads.set_menu_is_on(now.menu);
    if (now.touch_controls != earlier.touch_controls) shared_->touch_map = touch_map_from(now.touch_controls);
    for (const auto& seat : seats_) {
        seat->touch_pointer.set_mode(now.touch);
        seat->screen.follow_settings();
    }
}

bool Router::game_has_joystick() const {
    return game_uses_joystick_ && shared_->settings.joystick != JoystickLayout::hidden;
}

bool Router::heeds_gamepads() const { return focused_ && !game_has_joystick() && !shared_->gate.is_shut(); }

// Fingers are turned here. Window does it for the mouse, whose warps must be turned back.
SDL_Event Router::upright(SDL_Event event) {
    if (event.type < SDL_FINGERDOWN || event.type > SDL_FINGERMOTION) return event;
    SDL_TouchFingerEvent& finger = event.tfinger;
    if (const Seat* seat = finger.windowID == 0 ? front_seat() : seat_of(finger.windowID)) {
        const Rotation back = seat->screen.window().viewport().rotation.inverse();
        back.turn(finger.x, finger.y, 1.0F, 1.0F);
        back.turn(finger.dx, finger.dy);
    }
    return event;
}

Router::Seat* Router::seat_of(Uint32 window_id) {
    for (const auto& seat : seats_)
        if (seat->pointer.window_id() == window_id) return seat.get();
    return nullptr;
}

// Returns whether the event is for a hotkey, the gamepads' mapping or the menu, and so not for the game.
bool Router::take_for_us(const SDL_Event& event, Events& out) {
    Shared& shared = *shared_;
    if (shared.terminal.is_away() && is_press(event)) return true;
    if (asks_to_quit(event)) shared.menu.dismiss();
    if (event.type == SDL_FINGERDOWN && event.tfinger.touchId != SDL_MOUSE_TOUCHID) shared.by_touch = true;
    if (event.type == SDL_CONTROLLERBUTTONDOWN ||
        (event.type == SDL_KEYDOWN && !current_backend().is_android))
        shared.by_touch = false;
    shared.menu.set_for_fingers(shared.by_touch);

    // Without a window manager, keys may come although no window has the focus.
    if (is_key(event) && (event.key.windowID == 0 ? front_seat() : seat_of(event.key.windowID)) &&
        shared.hotkeys.take(event, shared.menu))
        return true;
    const bool admitted = shared.gate.admits(event);
    const bool from_gamepad = shared.gamepads.observe(event);
    if (from_gamepad) follow_gamepads(out);
    if (admitted)
        return is_joystick_input(event) && !game_has_joystick() && (from_gamepad || game_uses_joystick_);
    if (shared.menu.takes_input() && !(is_key(event) && shared.gamepads.are_echoed()))
        shared.menu.take(event);
    // The pointer keeps track of the mouse, or it would seem to jump afterwards.
    if (Events unseen; event.type == SDL_MOUSEMOTION) take_mouse(event, unseen);
    return true;
}

void Router::give_to_game(const SDL_Event& event, Events& out) {
    if (!translate(event, out)) out.push_back(event);
}

// Returns whether the event has been dealt with, rather than left to pass unchanged.
bool Router::translate(const SDL_Event& event, Events& out) {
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
        case SDL_APP_WILLENTERBACKGROUND:
            focused_ = false;
            release_all(out);
            return false;
        case SDL_APP_DIDENTERFOREGROUND: focused_ = true; return false;
        default: return false;
    }
}

bool Router::take_key(const SDL_Event& event, Events& out) {
    if (!(event.key.windowID == 0 ? front_seat() : seat_of(event.key.windowID))) return false;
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
    // On KMSDRM a touch screen belongs to no window.
    Seat* seat = event.tfinger.windowID == 0 ? front_seat() : seat_of(event.tfinger.windowID);
    if (!seat) return false;
    if (seat->touch_controls.take(event.tfinger, seat->pointer, out)) {
        serve(seat->touch_controls.take_requests());
        return true;
    }
    const std::size_t first = out.size();
    const Window& window = seat->screen.window();
    if (event.tfinger.touchId != SDL_MOUSE_TOUCHID)
        seat->touch_pointer.handle(event.tfinger, window, seat->pointer, out);
    mark_as_touch(out, first);
    out.push_back(finger_in_picture(event, window.viewport()));
    return true;
}

// At once, or a press and its release within one pump would cancel out.
void Router::follow_gamepads(Events& out) {
    Seat* seat = front_seat();
    if (!seat) return;
    Gamepads& gamepads = shared_->gamepads;
    const bool heeded = heeds_gamepads();
    const bool was_open = shared_->menu.is_open();
    shared_->menu.follow_pads(focused_ ? gamepads.held() : controls::PadControls());
    gamepads.press(heeded && !(shared_->settings.menu && controls::holds_menu_chord(gamepads.held())),
                   seat->pointer, out);
    if (const Requests requests = gamepads.take_requests(); focused_ && !was_open) serve(requests);
}

void Router::serve(Requests requests) {
    if (!shared_->settings.menu || shared_->menu.is_open()) return;
    if (requests.menu)
        shared_->menu.toggle();
    else if (requests.keyboard)
        shared_->menu.open_keyboard();
}

// Hands the player's input to the menu or back to the game.
void Router::follow_menu(Events& out) {
    Shared& shared = *shared_;
    withhold_joysticks(shared.menu.takes_input() || shared.settings.joystick == JoystickLayout::hidden);
    if (shared.menu.takes_input() == shared.gate.is_shut()) return;
    shared.gamepads.ignore_held();
    release_all(out);
    for (const SDL_Event& event : shared.gate.is_shut() ? shared.gate.open() : shared.gate.shut())
        if (!is_joystick_input(event) || game_has_joystick()) give_to_game(event, out);
}

void Router::follow_focus(const SDL_WindowEvent& event, Events& out) {
    const auto seat = std::find_if(seats_.begin(), seats_.end(), [&](const auto& each) {
        return each->pointer.window_id() == event.windowID;
    });
    if (seat == seats_.end()) return;
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        focused_ = false;
        release_all(out);
    }
    if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        std::iter_swap(seat, seats_.begin());
        shared_->menu.move_to(&seats_.front()->screen);
        focused_ = true;
    }
}

void Router::release_all(Events& out) {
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
