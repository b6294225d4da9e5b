#pragma once

#include <array>
#include <chrono>

namespace hybrid {

// What a game has just sent to the screen.
enum class Update { whole, part, colours };

// What it has done since, from the weakest sign of a finished frame to the strongest.
enum class Sign { none, polled, slept };

// Learns which of a game's updates end a frame. SDL 1.2 has no call for that: a frame may be an erased sprite
// and then a drawn one, a flip and then a cursor, or a dozen strips.
//
// A gap between updates that is long for this game lies between frames, and a short one inside a frame. An
// update is held back only if others of its kind, with the same sign after them, have been followed by more
// inside their frames. This class reads no clock and takes no lock.
class Rhythm {
public:
    using Duration = std::chrono::steady_clock::duration;
    using Time = std::chrono::steady_clock::time_point;

    // Times never go backwards. Returns whether the update begins a frame.
    bool updated(Time now, Update update);
    void paused(Time now, Sign sign);

    // When the frame counts as whole, unless another update comes first.
    [[nodiscard]] Time whole_at() const;

private:
    static constexpr std::size_t kUpdates = 3;
    static constexpr std::size_t kSigns = 3;
    template <typename Value>
    using ByState = std::array<std::array<Value, kSigns>, kUpdates>;

    // The longest gaps of a stretch of time that has at least one frame in it.
    struct Stretch {
        Duration longest{};
        Duration longest_with_sign{};
    };

    struct FrameRecord {
        std::array<int, kUpdates> counts{};
        // The longest gaps that followed each kind of update and sign. A doubtful one may also be an ordinary
        // game catching up after a late frame.
        ByState<Duration> inner_gap{};
        ByState<Duration> doubtful_gap{};
        ByState<bool> ended_in_silence{};  // The frame ended so, and no stronger sign came soon after.
    };

    void note_gap(Time now, Duration gap);
    [[nodiscard]] Duration shortest_frame_gap(bool signed_gap) const;
    void note_inner_gap(Duration gap, Update next);
    void end_frame(Time now);
    [[nodiscard]] Duration hold() const;

    bool started_ = false;
    Update last_update_ = Update::whole;
    Sign sign_ = Sign::none;
    std::array<Time, kSigns> signed_at_{};  // The first is the last update's own time.

    Time stretch_began_;
    Stretch stretch_;
    std::array<Stretch, 3> stretches_{};
    std::size_t stretch_count_ = 0;
    Stretch usual_;

    Time frame_began_;
    FrameRecord frame_;
    std::array<FrameRecord, 16> frames_{};
    std::size_t frame_count_ = 0;
};

}  // namespace hybrid
