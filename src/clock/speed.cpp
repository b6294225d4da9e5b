#include "clock/speed.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <mutex>

namespace hybrid::clock {
namespace {

// So that a wait notices a change of speed.
constexpr std::chrono::milliseconds kLongestWait{50};

// A stretch of time at one rate. None is freed, since another thread may be reading it.
struct Stretch {
    Time real_start;
    Time game_start;
    double rate;
    const Stretch* earlier;
};

constinit std::atomic<const Stretch*> stretch = nullptr;
constinit std::atomic<Time> latest{};
// A double's bits: on 32-bit x86, clang would want libatomic for the double itself.
constinit std::atomic<std::uint64_t> chosen_speed = std::bit_cast<std::uint64_t>(1.0);
constinit std::atomic<int> pauses = 0;
constinit thread_local int own_pauses = 0;
constinit std::mutex change_mutex;

Time scaled(Time duration, double factor) { return std::chrono::duration_cast<Time>(duration * factor); }

double rate() {
    const Stretch* present = stretch;
    return present ? present->rate : 1;
}

void follow_change() {
    const std::lock_guard lock(change_mutex);
    const double wanted = is_paused() ? 0 : speed();
    if (wanted == rate()) return;
    if (const auto* next = new (std::nothrow) Stretch{real_time(), scaled_time(), wanted, stretch})
        stretch = next;
}

}  // namespace

void set_speed(double speed) {
    chosen_speed = std::bit_cast<std::uint64_t>(speed);
    follow_change();
}

double speed() { return std::bit_cast<double>(chosen_speed.load()); }

Pause::Pause() {
    ++pauses;
    ++own_pauses;
    follow_change();
}

Pause::~Pause() {
    --pauses;
    --own_pauses;
    follow_change();
}

bool is_paused() { return pauses > 0; }

bool paused_by_this_thread() { return own_pauses > 0; }

bool speed_has_changed() { return stretch != nullptr; }

Time scaled_time() {
    const Time real = real_time();
    const Stretch* present = stretch;
    if (!present) return real;
    const Time time =
        present->game_start + scaled(std::max(real - present->real_start, Time::zero()), present->rate);
    // Another thread may have read the stretch before this one a moment too late.
    Time seen = latest;
    while (seen < time && !latest.compare_exchange_weak(seen, time)) continue;
    return std::max(seen, time);
}

Time real_wait_for(Time duration) {
    const double present = rate();
    if (present == 1) return duration;
    return present == 0 ? kLongestWait
                        : std::min<Time>(scaled(duration, 1 / present) + Time(1), kLongestWait);
}

}  // namespace hybrid::clock
