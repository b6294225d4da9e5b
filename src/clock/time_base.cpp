#include "clock/time_base.h"

#include <atomic>
#include <mutex>
#include <thread>

#include "clock/speed.h"

namespace hybrid::clock {
namespace {

// Paced time that has fallen further behind than this does not hurry to catch up.
constexpr std::chrono::milliseconds kMostLag{50};

std::once_flag started;
std::atomic<TimeMode> mode = TimeMode::stopped;
std::chrono::steady_clock::time_point origin;
std::atomic<Time> virtual_now{};
std::atomic<Time> real_time_lost{};
thread_local bool owner = false;

void keep_pace(Time time) {
    const Time lead = time + real_time_lost.load() - real_time();
    if (lead < -kMostLag) real_time_lost = real_time_lost.load() - lead - kMostLag;
    std::this_thread::sleep_for(lead);
}

}  // namespace

void start_time(TimeMode chosen) {
    std::call_once(started, [&] {
        origin = std::chrono::steady_clock::now();
        owner = chosen != TimeMode::real;
        mode = chosen;
    });
}

bool time_has_started() { return mode != TimeMode::stopped; }

bool time_is_virtual() { return mode >= TimeMode::virtual_time; }

bool owns_virtual_time() { return owner; }

Time real_time() { return std::chrono::steady_clock::now() - origin; }

Time game_time() { return time_is_virtual() ? virtual_now.load() : scaled_time(); }

void advance_to(Time time) {
    Time seen = virtual_now;
    if (mode == TimeMode::paced && seen < time) keep_pace(time);
    while (seen < time && !virtual_now.compare_exchange_weak(seen, time)) continue;
}

}  // namespace hybrid::clock
