#pragma once

#include <memory>
#include <vector>

#include "input/events.h"
#include "input/held_actions.h"
#include "input/pointer.h"
#include "video/hybrid/screen.h"

namespace hybrid::input {

class QuickMenu;

// Stands between SDL2's events and a game. It maps the pointer to the game's pixels, acts on hotkeys, works
// the menu, turns gamepads and fingers into keys and mouse, and plays and records scripts.
//
// It must live within the life of SDL2's video subsystem, and is for one thread at a time. Its functions
// append what the game should get to `out`, and neither read nor write SDL2's queue.
class Router {
public:
    Router();
    ~Router();

    // Attaching again does nothing. A screen must be detached before it is destroyed.
    void attach(Screen& screen, Point pointer_position = {});
    void detach(const Screen& screen);

    // Takes each pumped event, and shows it to every Screen::observe. Events of windows that are not attached
    // pass unchanged.
    void route(const SDL_Event& event, Events& out);

    // Call it at the end of each pump, for all that depends on time. It is cheap when nothing does.
    void advance(Events& out);

    // Of an attached screen: for its position, warps and relative mode.
    Pointer& pointer(const Screen& screen);

    // While the menu is open or the game is paused, front ends keep the game in its poll with
    // clock::pause_while().
    [[nodiscard]] bool holds_game() const;

    [[nodiscard]] const QuickMenu& menu() const;

    // While the game has a joystick open, gamepads are left to it.
    void set_game_uses_joystick(bool uses);

private:
    void route_now(const SDL_Event& event, Events& out);
    struct Seat;
    struct Shared;

    void follow_settings();
    Seat* seat_of(Uint32 window_id);
    Seat* front_seat() { return seats_.empty() ? nullptr : seats_.front().get(); }
    [[nodiscard]] bool heeds_gamepads() const;
    [[nodiscard]] bool game_has_joystick() const;

    SDL_Event upright(SDL_Event event);
    bool take_for_us(const SDL_Event& event, Events& out);
    void give_to_game(const SDL_Event& event, Events& out);
    bool translate(const SDL_Event& event, Events& out);
    bool take_key(const SDL_Event& event, Events& out);
    bool take_mouse(const SDL_Event& event, Events& out);
    bool take_finger(const SDL_Event& event, Events& out);
    void follow_gamepads(Events& out);
    void follow_menu(Events& out);
    void serve(Requests requests);
    void follow_focus(const SDL_WindowEvent& event, Events& out);
    void release_all(Events& out);
    void record(const Events& events, std::size_t first);
    void play_script(Events& out);

    std::unique_ptr<Shared> shared_;
    std::vector<std::unique_ptr<Seat>> seats_;  // The one that last had the focus is first.
    unsigned followed_revision_ = settings_revision();
    bool focused_ = true;
    bool game_uses_joystick_ = false;
};

}  // namespace hybrid::input
