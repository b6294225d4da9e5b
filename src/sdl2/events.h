#pragma once

#include <functional>
#include <span>

#include "input/events.h"

// SDL2's one event filter is ours. It sets events aside as SDL2 makes them; after the call that caused them
// they are routed and pushed anew, and only then meet the program's filter, its watches and the queue.
namespace hybrid::plugin {

class GameWindow;
struct Session;

void intercept_events();
void stop_intercepting_events();

// Runs `action` under the session's lock, if events are being intercepted, and afterwards delivers the events
// that it caused. So no callback of the program runs in the middle of it. Call it holding no lock.
void holding_events(const std::function<void(Session&)>& action);

// For such an action, after it has sized a window of ours: drops the motion so far, and has the next pump
// tell the program where the pointer now is.
void lose_pointer(GameWindow& window);

void clear_travel(std::span<SDL_Event> events);

// Gives the program events that are in its own coordinates. Call it holding no lock.
void deliver(const input::Events& events);

}  // namespace hybrid::plugin
