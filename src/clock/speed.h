#pragma once

#include "clock/time_base.h"

// Slow motion, fast-forward and pause: how the game's time follows real time when it is not virtual. Any
// thread. Reading takes no lock, since games ask for the time in signal handlers.
namespace hybrid::clock {

// Game seconds in a real second.
void set_speed(double speed);
double speed();

// Time stands still while any of these lives.
class Pause {
public:
    Pause();
    Pause(const Pause&) = delete;
    Pause& operator=(const Pause&) = delete;
    ~Pause();
};

bool is_paused();
bool paused_by_this_thread();

// Until it has, the game's time is real time.
bool speed_has_changed();

// The game's time, which never goes back.
Time scaled_time();

// How long to wait, in real time, before looking again whether so much of the game's time has passed.
Time real_wait_for(Time duration);

}  // namespace hybrid::clock
