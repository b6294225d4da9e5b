#pragma once

#include <cstdint>
#include <functional>

#include "clock/time_base.h"

// Timers on the game's clock. Any thread, callbacks included. Callbacks run one at a time: on a thread of
// their own, or under the virtual clock on the game's, each at exactly its time.
namespace hybrid::clock {

// Never zero, and not used again.
using TimerId = std::uint32_t;

// Takes the interval that has passed, in ms, and gives the next, or zero to end the timer. Must not throw.
using TimerCallback = std::function<std::uint32_t(std::uint32_t)>;

TimerId add_timer(std::uint32_t interval_ms, TimerCallback callback);

// A timer for a device of ours under the virtual clock. Unlike the game's timers, it survives
// remove_all_timers(), and also fires when the game does nothing but read the time.
TimerId add_device_timer(std::uint32_t interval_ms, TimerCallback callback);

// False if there is no such timer. Does not wait for its callback.
bool remove_timer(TimerId id);

void remove_all_timers();

// Call it after set_speed().
void timers_follow_speed();

// Returns once no callback is running on another thread.
void wait_for_timer_callback();

// Whether the game's timers, or devices, wait for this thread to move the virtual clock, so that it must not
// block on one.
bool drives_timers();
bool drives_devices();

// For the owner of virtual time: moves it on, and runs the timers on the way.
void run_timers_until(Time time);

// The same, but the game's own timers wait for a later call.
void run_devices_until(Time time);

// Moves it on to the earliest timer of either kind, and runs that.
void run_next_timer();

}  // namespace hybrid::clock
