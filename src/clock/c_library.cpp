#include "clock/c_library.h"

#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>

#include "clock/clock.h"
#include "clock/timers.h"

namespace hybrid::clock {
namespace {

using std::chrono::milliseconds;

std::atomic<TimerId> alarm_timer = 0;
std::atomic<unsigned> alarms_raised = 0;

std::uint32_t whole_ms(Time duration) {
    return std::clamp<std::int64_t>(std::chrono::round<milliseconds>(duration).count(), 1, UINT32_MAX);
}

bool sleep_ns(std::int64_t duration) noexcept {
    if (owns_virtual_time()) sleep(Time(duration));
    return owns_virtual_time();
}

void set_alarm_ns(std::int64_t first, std::int64_t interval) noexcept {
    remove_timer(alarm_timer.exchange(0));
    if (first <= 0) return;
    alarm_timer = add_device_timer(whole_ms(Time(first)), [=](std::uint32_t) -> std::uint32_t {
        if (interval <= 0) alarm_timer = 0;
        ++alarms_raised;
        // Our own threads block it.
        owns_virtual_time() ? std::raise(SIGALRM) : kill(getpid(), SIGALRM);
        return interval > 0 ? whole_ms(Time(interval)) : 0;
    });
}

bool await_alarm() noexcept {
    if (alarm_timer == 0 || !drives_devices()) return false;
    for (const unsigned before = alarms_raised; alarms_raised == before && alarm_timer != 0;) sleep_ms(1);
    return true;
}

}  // namespace

void drive_c_library() {
    static constexpr VirtualClock kClock{[]() -> std::int64_t { return read_for_c_library().count(); },
                                         sleep_ns, set_alarm_ns, await_alarm};
    if (void* attach = dlsym(RTLD_DEFAULT, ATTACH_VIRTUAL_CLOCK))
        reinterpret_cast<void (*)(const VirtualClock*)>(attach)(&kClock);
}

}  // namespace hybrid::clock
