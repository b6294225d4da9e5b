#include "clock/waits.h"

#include <atomic>
#include <thread>

#include "clock/thread_states.h"
#include "clock/timers.h"

namespace hybrid::clock {
namespace {

constexpr std::chrono::microseconds kBetweenLooks{100};

// One is enough, since only one thread moves the clock. A signal empties it.
constinit std::atomic<const void*> awaited = nullptr;

bool can_move_time() { return drives_timers() || drives_devices(); }

}  // namespace

// A thread that we were not told of may yet end the wait, and its work must take no virtual time.
void run_timers_while(const std::function<bool()>& must_wait) {
    while (can_move_time() && must_wait()) {
        if (!other_threads_are_asleep())
            std::this_thread::sleep_for(kBetweenLooks);
        else if (must_wait())
            run_next_timer();
    }
}

bool wait_for_signal(const void* condition, const std::function<void()>& unlock,
                     const std::function<void()>& lock) {
    if (!can_move_time()) return false;
    awaited = condition;
    unlock();
    run_timers_while([] { return awaited != nullptr; });
    lock();
    return true;
}

void note_signal(const void* condition) {
    if (awaited == condition) awaited = nullptr;
}

}  // namespace hybrid::clock
