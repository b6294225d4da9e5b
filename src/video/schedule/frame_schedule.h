#pragma once

#include <optional>

#include "video/schedule/rhythm.h"

namespace hybrid {

// Decides when the presenter takes the game's frame: once it is whole, and on average at most once a refresh.
// It reads no clock and takes no lock, so a test can play any game's timing to it.
class FrameSchedule {
public:
    using Duration = Rhythm::Duration;
    using Time = Rhythm::Time;

    void set_refresh_period(Duration period) { refresh_period_ = period; }

    // The game's calls. An update that changed nothing still tells of its rhythm.
    void updated(Time now, Update update, bool changed);
    void paused(Time now, Sign sign) { rhythm_.paused(now, sign); }

    // The window must be drawn for a reason that is not the game's.
    void invalidated(Time now);

    // None while there is nothing new to show.
    [[nodiscard]] std::optional<Time> due() const;
    void taken(Time now);

private:
    [[nodiscard]] bool in_lockstep() const;
    [[nodiscard]] unsigned recent_strides_divisor() const;

    Rhythm rhythm_;
    Duration refresh_period_{};
    std::optional<Time> pending_since_;
    Time next_refresh_;

    unsigned frames_since_taken_ = 0;
    std::array<unsigned, 4> strides_{};  // The game's frames between each of the latest takes.
    std::size_t take_count_ = 0;
};

}  // namespace hybrid
