#pragma once

#include <chrono>

// The time under the clock and the timers, counted from the start. Any thread.
namespace hybrid::clock {

using Time = std::chrono::nanoseconds;

// Paced time is virtual, but is held back so that it never runs ahead of real time.
enum class TimeMode { stopped, real, virtual_time, paced };

// Only the first call counts. Virtual time belongs to the calling thread.
void start_time(TimeMode mode);
bool time_has_started();
bool time_is_virtual();
bool owns_virtual_time();

Time real_time();
Time game_time();

// Moves virtual time on, never back. Sleeps if time is paced.
void advance_to(Time time);

}  // namespace hybrid::clock
