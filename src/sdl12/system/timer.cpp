#include <atomic>
#include <cstdint>
#include <optional>

#include "clock/clock.h"
#include "clock/timers.h"
#include "sdl12/abi.h"
#include "sdl12/subsystems.h"
#include "video/schedule/presenter_thread.h"

namespace sdl12 {
namespace {

namespace clock = hybrid::clock;

std::atomic<bool> running = false;

// Games have been tuned to timers that count in tens of milliseconds.
std::uint32_t rounded_up(std::uint32_t interval_ms) {
    constexpr std::uint32_t kStep = 10;
    return interval_ms > UINT32_MAX - kStep ? interval_ms : (interval_ms + kStep - 1) / kStep * kStep;
}

template <typename Callback, typename... Arguments>
clock::TimerId add_timer(std::uint32_t interval_ms, Callback callback, Arguments... arguments) {
    return clock::add_timer(rounded_up(interval_ms), [=](std::uint32_t passed_ms) {
        return rounded_up(callback(passed_ms, arguments...));
    });
}

}  // namespace

void start_timers() { running = true; }

void stop_timers() {
    running = false;
    clock::remove_all_timers();
    clock::wait_for_timer_callback();
    clock::remove_all_timers();  // That callback may have set another.
}

bool timers_running() { return running; }

SDL12_EXPORT(std::uint32_t, SDL_GetTicks, ()) { return guarded(0, clock::ticks_ms); }

SDL12_EXPORT(void, SDL_Delay, (std::uint32_t duration_ms)) {
    if (duration_ms > 0) guarded([] { hybrid::PresenterThread::game_pauses(hybrid::Sign::slept); });
    guarded([&] {
        // The owner of virtual time does not block, and runs the timers under their lock.
        std::optional<KillableWait> killable;
        if (!clock::owns_virtual_time()) killable.emplace();
        clock::sleep_ms(duration_ms);
    });
}

SDL12_EXPORT(void*, SDL_AddTimer,
             (std::uint32_t interval_ms, std::uint32_t (*callback)(std::uint32_t, void*), void* data)) {
    if (!running) return fail(nullptr, "You must call SDL_Init(SDL_INIT_TIMER) first");
    if (!callback) return fail(nullptr, "A timer needs a callback");
    return guarded(nullptr, [&] {
        return reinterpret_cast<void*>(std::uintptr_t{add_timer(interval_ms, callback, data)});
    });
}

SDL12_EXPORT(int, SDL_RemoveTimer, (void* timer)) {
    return guarded(false, [&] { return clock::remove_timer(reinterpret_cast<std::uintptr_t>(timer)); });
}

SDL12_EXPORT(int, SDL_SetTimer, (std::uint32_t interval_ms, std::uint32_t (*callback)(std::uint32_t))) {
    return guarded(-1, [&] {
        clock::remove_all_timers();
        if (interval_ms > 0 && callback) add_timer(interval_ms, callback);
        return 0;
    });
}

}  // namespace sdl12
