#include "video/schedule/rhythm.h"

#include <algorithm>
#include <span>

namespace hybrid {
namespace {

using namespace std::chrono_literals;
using Duration = Rhythm::Duration;

// One frame of a game that runs at 25 fps.
constexpr Duration kSlowFrame = 40ms;

// Gaps of this length always lie between frames: between two flips, with a sign in them, and without.
constexpr Duration kLongGapBetweenWholes = 4ms;
constexpr Duration kLongSignedGap = 10ms;
constexpr Duration kLongGap = 16ms;

// Until the game's rhythm is known.
constexpr Duration kFirstHold = 4ms;

// A sign that comes within this time is waited for, at no cost that a player could see.
constexpr Duration kPrompt = 1ms;
constexpr Duration kMargin = 500us;

// A frame may be erased with one flip and drawn with another. More flips in a row are frames of their own.
constexpr int kMostWholesInFrame = 2;

template <typename Enum>
constexpr std::size_t index_of(Enum value) {
    return static_cast<std::size_t>(value);
}

// For a kind of update that the game has not made lately.
Duration first_hold(std::size_t update, std::size_t sign) {
    if (sign == index_of(Sign::slept)) return {};
    if (update == index_of(Update::whole)) return sign == index_of(Sign::none) ? kMargin : Duration();
    return sign == index_of(Sign::none) ? kFirstHold : kMargin;
}

}  // namespace

bool Rhythm::updated(Time now, Update update) {
    bool begins_frame = true;
    if (started_) {
        const Duration gap = now - signed_at_[0];
        note_gap(now, gap);
        const bool flips_again = last_update_ == Update::whole && update == Update::whole;
        begins_frame = gap >= shortest_frame_gap(sign_ != Sign::none) || now - frame_began_ > kSlowFrame ||
                       (flips_again && gap >= std::min(usual_.longest / 4, kLongGapBetweenWholes));
        if (begins_frame)
            end_frame(now);
        else
            note_inner_gap(gap, update);
    } else {
        stretch_began_ = frame_began_ = now;
        started_ = true;
    }
    ++frame_.counts[index_of(update)];
    last_update_ = update;
    sign_ = Sign::none;
    signed_at_[0] = now;
    return begins_frame;
}

void Rhythm::paused(Time now, Sign sign) {
    for (std::size_t each = index_of(sign_) + 1; each <= index_of(sign); ++each) signed_at_[each] = now;
    sign_ = std::max(sign_, sign);
}

Rhythm::Time Rhythm::whole_at() const { return signed_at_[0] + hold(); }

// The least of the last few stretches stands for all, so that one hitch changes nothing.
void Rhythm::note_gap(Time now, Duration gap) {
    stretch_.longest = std::max(stretch_.longest, gap);
    if (sign_ != Sign::none) stretch_.longest_with_sign = std::max(stretch_.longest_with_sign, gap);
    if (now - stretch_began_ < kSlowFrame) return;
    stretches_[stretch_count_++ % stretches_.size()] = usual_ = stretch_;
    for (const Stretch& earlier : std::span(stretches_).first(std::min(stretch_count_, stretches_.size())))
        usual_ = {std::min(usual_.longest, earlier.longest),
                  std::min(usual_.longest_with_sign, earlier.longest_with_sign)};
    stretch_ = {};
    stretch_began_ = now;
}

// After a sign, a gap may be much shorter than usual and still part two frames: timers are uneven.
Duration Rhythm::shortest_frame_gap(bool signed_gap) const {
    if (stretch_count_ == 0) return kFirstHold;
    if (signed_gap) return std::min(usual_.longest * 2 / 5, kLongSignedGap);
    return std::min(std::max(usual_.longest * 2 / 3, usual_.longest_with_sign * 2), kLongGap);
}

void Rhythm::note_inner_gap(Duration gap, Update next) {
    for (std::size_t sign = 0; sign <= index_of(sign_); ++sign) {
        const bool doubtful = next == last_update_ && (next == Update::whole || sign_ != Sign::none);
        Duration& longest = (doubtful ? frame_.doubtful_gap : frame_.inner_gap)[index_of(last_update_)][sign];
        longest = std::max({longest, gap, Duration(1)});
    }
}

void Rhythm::end_frame(Time now) {
    for (std::size_t sign = 0; sign <= index_of(sign_); ++sign) {
        const Time stronger_sign = sign < index_of(sign_) ? signed_at_[sign + 1] : now;
        frame_.ended_in_silence[index_of(last_update_)][sign] = stronger_sign - signed_at_[0] > kPrompt;
    }
    if (frame_.counts[index_of(Update::whole)] > kMostWholesInFrame) frame_.doubtful_gap = {};
    frames_[frame_count_++ % frames_.size()] = frame_;
    frame_ = {};
    frame_began_ = now;
}

Duration Rhythm::hold() const {
    // A game that never leaves the screen alone has no moment that is better than another.
    if (stretch_count_ > 0 && usual_.longest < kPrompt) return {};

    const std::size_t update = index_of(last_update_);
    const std::size_t sign = index_of(sign_);
    const std::span recent = std::span(frames_).first(std::min(frame_count_, frames_.size()));
    bool seen = false;
    bool ends_in_silence = false;
    Duration inner_gap{};
    Duration doubtful_gap{};
    std::size_t doubtful_frames = 0;
    for (const FrameRecord& frame : recent) {
        seen |= frame.counts[update] > 0;
        ends_in_silence |= frame.ended_in_silence[update][sign];
        inner_gap = std::max(inner_gap, frame.inner_gap[update][sign]);
        doubtful_gap = std::max(doubtful_gap, frame.doubtful_gap[update][sign]);
        doubtful_frames += frame.doubtful_gap[update][sign] > Duration();
    }
    if (!seen) return first_hold(update, sign);
    if (2 * doubtful_frames > recent.size()) inner_gap = std::max(inner_gap, doubtful_gap);

    // Wait for the sign that ends this game's frames, or failing one for a silence that no frame had in it.
    const Duration longest = shortest_frame_gap(sign_ != Sign::none);
    if (inner_gap > Duration()) return ends_in_silence ? std::min(2 * inner_gap + kMargin, longest) : longest;
    if (last_update_ == Update::whole || sign_ != Sign::none) return {};
    return std::min(ends_in_silence ? kMargin : kFirstHold, longest);
}

}  // namespace hybrid
