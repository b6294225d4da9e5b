#include "video/schedule/frame_schedule.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace hybrid {
namespace {

using namespace std::chrono_literals;

// A game that never seems to finish a frame is still shown at about 30 fps.
constexpr auto kLongestHold = 30ms;

}  // namespace

void FrameSchedule::updated(Time now, Update update, bool changed) {
    frames_since_taken_ += rhythm_.updated(now, update);
    if (changed) invalidated(now);
}

void FrameSchedule::invalidated(Time now) {
    if (!pending_since_) pending_since_ = now;
}

std::optional<FrameSchedule::Time> FrameSchedule::due() const {
    if (!pending_since_) return std::nullopt;
    Time earliest = std::max(*pending_since_, next_refresh_);
    if (in_lockstep()) earliest += refresh_period_ * 2 / 3;
    return std::clamp(rhythm_.whole_at(), earliest, earliest + kLongestHold);
}

void FrameSchedule::taken(Time now) {
    // A refresh that went unused is kept in hand, so a frame that was taken too early is put right at once.
    // The wait that broke a lockstep is not made up for, or the old step would return.
    const bool broke_lockstep = frames_since_taken_ > 1 && recent_strides_divisor() > 1;
    next_refresh_ = (broke_lockstep ? now : std::max(next_refresh_, now - refresh_period_)) + refresh_period_;
    pending_since_.reset();
    strides_[take_count_++ % strides_.size()] = std::exchange(frames_since_taken_, 0);
}

// Taking every second frame of a game at twice the display's rate would freeze whatever blinks. So after a
// few such takes, the next waits for one more frame.
bool FrameSchedule::in_lockstep() const {
    return frames_since_taken_ > 1 && *pending_since_ < next_refresh_ &&
           std::gcd(recent_strides_divisor(), frames_since_taken_) > 1;
}

unsigned FrameSchedule::recent_strides_divisor() const {
    return std::accumulate(strides_.begin(), strides_.end(), 0U, std::gcd<unsigned, unsigned>);
}

}  // namespace hybrid
