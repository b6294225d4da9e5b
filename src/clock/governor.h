#pragma once

#include "clock/time_base.h"

namespace hybrid::clock {

// Keeps a game that has no frame limiter from taking a whole core: `max-fps = auto`. It reads no clock.
//
// After a second of frames that come far faster than the display's, the game is given rests that bring the
// process down to a fifth of a core. They never slow it below the display's rate, nor more than ten times,
// since what looks like a runaway game may be a long loading screen.
class Governor {
public:
    void frame_ended() { ++frames_; }

    // Whether there is enough work to account for. Asking less often saves system calls and wake-ups.
    [[nodiscard]] bool is_due(Time now) const;

    // How long to sleep now. `cpu` is all that the process has used. Call rested() afterwards.
    Time rest(Time now, Time cpu, Time refresh_period);
    void rested(Time now) { awake_since_ = now; }

private:
    int frames_ = 0;
    Time awake_since_{};
    Time cpu_{};
    Time runaway_{};  // Time spent on frames that were too fast, less time spent on others.
};

}  // namespace hybrid::clock
