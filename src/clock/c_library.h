#pragma once

#include <stdint.h>

// How the launcher's hooks let the virtual clock drive the game's calls of the C library. For C and C++.
struct VirtualClock {
    // Since the clock started. A thread that does nothing but read it moves it on.
    int64_t (*read_ns)(void);

    // Returns false, at once, on a thread that must sleep in real time.
    bool (*sleep_ns)(int64_t duration);

    // Raises SIGALRM after that long, and then at each interval unless it is zero. A first of zero cancels.
    void (*set_alarm_ns)(int64_t first, int64_t interval);

    // Sleeps until the next alarm. Returns false, at once, if there is none or this thread cannot.
    bool (*await_alarm)(void);
};

// The hooks export this: void (const struct VirtualClock*). The clock must last.
#define ATTACH_VIRTUAL_CLOCK "sdl_hybrid_attach_clock"
