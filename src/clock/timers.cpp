#include "clock/timers.h"

#include <pthread.h>

#include <algorithm>
#include <condition_variable>
#include <ctime>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "clock/clock.h"
#include "clock/speed.h"
#include "clock/thread_states.h"
#include "support/lasting.h"
#include "support/log.h"
#include "support/signals.h"

namespace hybrid::clock {
namespace {

using std::chrono::milliseconds;

// While virtual time stands still, we take it that the game is waiting for a timer once it has been idle for
// kPatience, or has used kLongestWork of CPU time. A busy machine alone leads to neither.
constexpr std::chrono::seconds kPatience{2};
constexpr milliseconds kIdleWork{40};
constexpr std::chrono::seconds kLongestWork{5};

Time cpu_time() {
    timespec used{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return std::chrono::seconds(used.tv_sec) + Time(used.tv_nsec);
}

struct Timer {
    TimerId id;
    std::uint32_t interval_ms;
    Time due;
    TimerCallback callback;
    bool is_device;
};

class TimerService {
public:
    TimerId add(std::uint32_t interval_ms, TimerCallback callback, bool is_device) {
        const Lock lock(mutex_);
        if (!serving_) std::thread(&TimerService::serve, this).detach();
        serving_ = true;
        timers_.push_back({++last_id_, interval_ms, game_time() + milliseconds(interval_ms),
                           std::move(callback), is_device});
        changed_.notify_all();
        return last_id_;
    }

    template <typename Predicate>
    bool remove_if(Predicate unwanted) {
        const Lock lock(mutex_);
        changed_.notify_all();
        return std::erase_if(timers_, unwanted) > 0;
    }

    void wake() {
        const Lock lock(mutex_);
        changed_.notify_all();
    }

    void wait_for_callback() {
        Lock lock(mutex_);
        ++waiting_for_callback_;
        changed_.wait(lock, [&] { return !firing() || firing_thread_ == std::this_thread::get_id(); });
        --waiting_for_callback_;
    }

    bool can_fire(bool device) {
        const Lock lock(mutex_);
        return !firing() && std::any_of(timers_.begin(), timers_.end(),
                                        [&](const Timer& timer) { return timer.is_device == device; });
    }

    void fire_until(Time time, bool only_devices) {
        Lock lock(mutex_);
        while (!timers_.empty() && !firing()) {
            const Timer& next = earliest(only_devices);
            if (next.due > time || (only_devices && !next.is_device)) return;
            fire(next, lock);
        }
    }

    void fire_next() {
        Lock lock(mutex_);
        if (!timers_.empty() && !firing()) fire(earliest(), lock);
    }

private:
    using Lock = std::unique_lock<std::mutex>;

    [[nodiscard]] bool firing() const { return firing_thread_ != std::thread::id(); }

    // Of equals, the one added first.
    const Timer& earliest(bool devices_first = false) {
        const auto rank = [&](const Timer& timer) {
            return std::pair(devices_first && !timer.is_device, timer.due);
        };
        return *std::min_element(timers_.begin(), timers_.end(),
                                 [&](const Timer& a, const Timer& b) { return rank(a) < rank(b); });
    }

    void fire(const Timer& listed, Lock& lock) {
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the list may change.
        const Timer timer = listed;
        firing_thread_ = std::this_thread::get_id();
        lock.unlock();
        if (time_is_virtual()) advance_to(timer.due);
        const std::uint32_t next_ms = timer.callback(timer.interval_ms);
        lock.lock();
        firing_thread_ = {};
        reschedule(timer.id, next_ms);
        // The timers' thread has no need to hear of each virtual tick.
        if (!time_is_virtual() || waiting_for_callback_ > 0 || timers_.empty()) changed_.notify_all();
    }

    void reschedule(TimerId id, std::uint32_t interval_ms) {
        const auto timer =
            std::find_if(timers_.begin(), timers_.end(), [&](const Timer& t) { return t.id == id; });
        if (timer == timers_.end()) return;
        if (interval_ms == 0) {
            timers_.erase(timer);
            return;
        }
        timer->interval_ms = interval_ms;
        timer->due = (timer->is_device ? game_time() : timer->due) + milliseconds(interval_ms);
        // Real time that was lost is not made up for in a burst.
        if (!time_is_virtual()) timer->due = std::max(timer->due, game_time());
    }

    void serve() {
        block_process_signals();
        Lock lock(mutex_);
        while (!timers_.empty())
            if (time_is_virtual() ? wait_for_stall(lock) : wait_until_due(lock)) fire(earliest(), lock);
        serving_ = false;
    }

    bool wait_until_due(Lock& lock) {
        const Time left = earliest().due - game_time();
        if (left <= Time::zero()) return true;
        changed_.wait_for(lock, real_wait_for(left));
        return false;
    }

    // A game may wait for a timer where we cannot see it, such as by spinning on a variable. After the first
    // time, we wait only as long as the real clock would.
    bool wait_for_stall(Lock& lock) {
        const Time before = game_time();
        const Time work_before = cpu_time();
        if (before != standing_at_) work_at_standstill_ = work_before;
        standing_at_ = before;
        const Time patience =
            has_stalled_ ? std::max<Time>(earliest().due - before, milliseconds(1)) : kPatience;
        if (changed_.wait_for(lock, patience) != std::cv_status::timeout) return false;
        if (game_time() != before || timers_.empty() || firing() || is_paused()) return false;
        if (has_stalled_) return true;
        const Time work = cpu_time();
        const bool is_idle = work - work_before <= kIdleWork && other_threads_are_asleep();
        if (!is_idle && work - work_at_standstill_ < kLongestWork) return false;
        log::warn("The game left the virtual clock standing, so its timers and sound may not repeat exactly");
        has_stalled_ = true;
        return true;
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Timer> timers_;
    std::thread::id firing_thread_;
    TimerId last_id_ = 0;
    Time standing_at_ = Time::min();
    Time work_at_standstill_{};
    int waiting_for_callback_ = 0;
    bool serving_ = false;
    bool has_stalled_ = false;
};

TimerService& service() {
    static Lasting<TimerService> service;
    // A forked child has no timer thread, and must not wait for one.
    [[maybe_unused]] static const int registered =
        pthread_atfork(nullptr, nullptr, [] { std::construct_at(&service.object); });
    return service.object;
}

}  // namespace

TimerId add_timer(std::uint32_t interval_ms, TimerCallback callback) {
    if (!time_has_started()) start();
    return service().add(interval_ms, std::move(callback), false);
}

TimerId add_device_timer(std::uint32_t interval_ms, TimerCallback callback) {
    return service().add(interval_ms, std::move(callback), true);
}

bool remove_timer(TimerId id) {
    return service().remove_if([&](const Timer& timer) { return timer.id == id; });
}

void remove_all_timers() {
    service().remove_if([](const Timer& timer) { return !timer.is_device; });
}

void timers_follow_speed() { service().wake(); }

void wait_for_timer_callback() { service().wait_for_callback(); }

bool drives_timers() { return owns_virtual_time() && service().can_fire(false); }

bool drives_devices() { return owns_virtual_time() && service().can_fire(true); }

void run_timers_until(Time time) {
    service().fire_until(time, false);
    advance_to(time);
}

void run_devices_until(Time time) {
    service().fire_until(time, true);
    advance_to(time);
}

void run_next_timer() { service().fire_next(); }

}  // namespace hybrid::clock
