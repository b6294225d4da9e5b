#include "sdl2/virtual_time.h"

#include <atomic>

#include "clock/clock.h"
#include "clock/speed.h"
#include "clock/timers.h"
#include "clock/waits.h"
#include "sdl2/hooks.h"
#include "video/schedule/presenter_thread.h"

namespace hybrid::plugin {
namespace {

// Keeps our timers apart from those that SDL2 made before the clock started.
constexpr SDL_TimerID kFirstTimer = 1 << 30;

// Those that the program has made and not waited for.
constinit std::atomic<int> program_threads = 0;

// SDL2's count as it would be had it kept the game's speed. It is rounded up, so that it does not step back
// when the speed first changes.
template <auto Count>
Uint64 at_games_speed(Uint64 per_second) {
    const auto count_of = [&](clock::Time time) {
        return Uint64(std::chrono::duration<double>(time).count() * double(per_second));
    };
    if (!clock::speed_has_changed()) return (sdl2().*Count)();
    static const Uint64 origin = [&] {
        const Uint64 elapsed = count_of(clock::real_time());
        return (sdl2().*Count)() - elapsed + 1;
    }();
    return origin + count_of(clock::read_time());
}

Uint64 get_ticks64() {
    return clock::time_is_virtual() ? clock::ticks_ms() : at_games_speed<&Sdl2::GetTicks64>(1000);
}

Uint32 get_ticks() { return static_cast<Uint32>(get_ticks64()); }

Uint64 get_counter() {
    const Uint64 per_second = sdl2().GetPerformanceFrequency();
    if (!clock::time_is_virtual()) return at_games_speed<&Sdl2::GetPerformanceCounter>(per_second);
    return clock::ticks_ms() * (per_second / 1000);
}

void delay(Uint32 duration_ms) {
    if (duration_ms > 0) PresenterThread::game_pauses(Sign::slept);
    if (!clock::time_is_virtual() && !clock::speed_has_changed()) return sdl2().Delay(duration_ms);
    clock::sleep_ms(duration_ms);
}

// SDL2's own timers would follow neither virtual time nor a pause.
SDL_TimerID add_timer(Uint32 interval_ms, SDL_TimerCallback callback, void* data) {
    if (!clock::time_has_started() || !callback) return sdl2().AddTimer(interval_ms, callback, data);
    return kFirstTimer +
           clock::add_timer(interval_ms, [=](Uint32 passed_ms) { return callback(passed_ms, data); });
}

SDL_bool remove_timer(SDL_TimerID id) {
    if (id < kFirstTimer) return sdl2().RemoveTimer(id);
    return clock::remove_timer(id - kFirstTimer) ? SDL_TRUE : SDL_FALSE;
}

template <auto Create, typename... Arguments>
SDL_Thread* create_thread(Arguments... arguments) {
    SDL_Thread* thread = (sdl2().*Create)(arguments...);
    if (thread) ++program_threads;
    return thread;
}

void wait_for_thread(SDL_Thread* thread, int* status) {
    sdl2().WaitThread(thread, status);
    if (thread) --program_threads;
}

int wait_on_semaphore(SDL_sem* semaphore) {
    if (semaphore && program_threads == 0)
        clock::run_timers_while([=] { return sdl2().SemValue(semaphore) == 0; });
    return sdl2().SemWait(semaphore);
}

int wait_on_condition(SDL_cond* condition, SDL_mutex* mutex) {
    const bool has_waited =
        condition && mutex && program_threads == 0 &&
        clock::wait_for_signal(
            condition, [=] { sdl2().UnlockMutex(mutex); }, [=] { sdl2().LockMutex(mutex); });
    return has_waited ? 0 : sdl2().CondWait(condition, mutex);
}

template <auto Signal>
int wake(SDL_cond* condition) {
    clock::note_signal(condition);
    return (sdl2().*Signal)(condition);
}

}  // namespace

void stop_virtual_timers() {
    if (!clock::time_has_started()) return;
    clock::remove_all_timers();
    clock::wait_for_timer_callback();
}

void restamp(SDL_Event& event) {
    if (clock::time_is_virtual()) event.common.timestamp = clock::game_time() / std::chrono::milliseconds(1);
}

void hook_time(JumpTable table) {
    HYBRID_HOOK(table, GetTicks, get_ticks);
    HYBRID_HOOK(table, GetTicks64, get_ticks64);
    HYBRID_HOOK(table, GetPerformanceCounter, get_counter);
    HYBRID_HOOK(table, Delay, delay);
    HYBRID_HOOK(table, AddTimer, add_timer);
    HYBRID_HOOK(table, RemoveTimer, remove_timer);
    HYBRID_HOOK(table, CreateThread, create_thread<&Sdl2::CreateThread>);
    HYBRID_HOOK(table, CreateThreadWithStackSize, create_thread<&Sdl2::CreateThreadWithStackSize>);
    HYBRID_HOOK(table, WaitThread, wait_for_thread);
    HYBRID_HOOK(table, SemWait, wait_on_semaphore);
    HYBRID_HOOK(table, CondWait, wait_on_condition);
    HYBRID_HOOK(table, CondSignal, wake<&Sdl2::CondSignal>);
    HYBRID_HOOK(table, CondBroadcast, wake<&Sdl2::CondBroadcast>);
}

}  // namespace hybrid::plugin
