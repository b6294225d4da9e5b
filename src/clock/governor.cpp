#include "clock/governor.h"

#include <algorithm>
#include <utility>

namespace hybrid::clock {
namespace {

using namespace std::chrono_literals;

constexpr Time kShortestStint = 1ms;

// Games that pace themselves stay below 250 fps.
constexpr Time kRunawayFrame = 4ms;

// A loading screen may run free for this long. The margin lets a runaway game have a hitch.
constexpr Time kLongestBurst = 1s;
constexpr Time kMargin = 250ms;

// The display server needs its share too.
constexpr int kWallTimePerCpuTime = 5;
constexpr int kMostRestPerStint = 9;

}  // namespace

bool Governor::is_due(Time now) const { return frames_ > 0 && now - awake_since_ >= kShortestStint; }

Time Governor::rest(Time now, Time cpu, Time refresh_period) {
    const Time stint = now - awake_since_;
    const Time used = cpu - std::exchange(cpu_, cpu);
    const int frames = std::exchange(frames_, 0);
    const bool too_fast = stint < frames * std::min(kRunawayFrame, refresh_period / 2);
    runaway_ = std::clamp(runaway_ + (too_fast ? stint : -stint), Time::zero(), kLongestBurst + kMargin);
    if (runaway_ < kLongestBurst) return {};
    const Time wanted = std::min(used * kWallTimePerCpuTime, frames * refresh_period) - stint;
    return std::clamp(wanted, Time::zero(), stint * kMostRestPerStint);
}

}  // namespace hybrid::clock
