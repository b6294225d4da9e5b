#pragma once

#include <mutex>

#include "host/video_mutex.h"
#include "input/router.h"
#include "sdl12/abi.h"
#include "sdl12/input/queue.h"

// Takes SDL2's events through the router to the keyboard, mouse, window and joystick code. The state of all
// of those is guarded by video_mutex(), which their functions expect to be held unless they say otherwise.
namespace sdl12 {

using hybrid::video_mutex;

// Null while events are stopped.
hybrid::input::Router* router();

// The pointer of the current screen; null if there is none.
hybrid::input::Pointer* current_pointer();

// Handles events that have been through the router.
void dispatch(const hybrid::input::Events& events);

// Handles all that SDL2 has, unless the event thread does so. Call it without the mutex.
void pump_events();

// As SDL_EventState. Call it without the mutex.
bool set_event_state(std::uint8_t type, int state);

// Runs the body of an export under the mutex and a guard, and then shows its events to the filter.
template <typename Body>
void with_input(Body&& body) {
    guarded([&] {
        const std::lock_guard lock(video_mutex());
        body();
    });
    queue::deliver();
}

template <typename Failure, typename Body>
auto with_input(Failure failure, Body&& body) {
    decltype(body()) result = failure;
    with_input([&] { result = body(); });
    return result;
}

}  // namespace sdl12
