// Threads and timers in real time, and bad input to the system calls.
#include <SDL/SDL.h>

#include <array>
#include <atomic>
#include <climits>
#include <csignal>

#include "support/desktop.h"
#include "support/test.h"

namespace {

std::atomic<int> count;

bool count_reaches(int least) {
    return test::eventually([&] { return count >= least; });
}

bool count_stands_still() {
    const int before = count;
    SDL_Delay(30);
    return count == before;
}

int reset(void**) {
    SDL_Quit();
    count = 0;
    return 0;
}

void a_thread_has_its_own_id_and_gives_its_status(void**) {
    Uint32 id = 0;
    SDL_Thread* thread = SDL_CreateThread(
        [](void* out) {
            *static_cast<Uint32*>(out) = SDL_ThreadID();
            return 42;
        },
        &id);
    const Uint32 expected = SDL_GetThreadID(thread);
    int status = 0;
    SDL_WaitThread(thread, &status);
    assert_int_equal(status, 42);
    assert_int_equal(id, expected);
    assert_int_not_equal(id, SDL_ThreadID());
}

void a_condition_wakes_the_thread_that_waits(void**) {
    static SDL_mutex* mutex = SDL_CreateMutex();
    static SDL_cond* condition = SDL_CreateCond();
    SDL_mutexP(mutex);
    SDL_Thread* thread = SDL_CreateThread(
        [](void*) {
            SDL_mutexP(mutex);
            ++count;
            SDL_CondBroadcast(condition);
            return SDL_mutexV(mutex);
        },
        nullptr);
    while (count == 0) assert_int_equal(SDL_CondWait(condition, mutex), 0);
    SDL_mutexV(mutex);
    SDL_WaitThread(thread, nullptr);
}

// Classic gives -1, against its own manual.
void a_semaphore_reports_a_timeout_as_such(void**) {
    SDL_sem* semaphore = SDL_CreateSemaphore(1);
    assert_int_equal(SDL_SemWaitTimeout(semaphore, 1), 0);
    assert_int_equal(SDL_SemWaitTimeout(semaphore, 1), SDL_MUTEX_TIMEDOUT);
    SDL_DestroySemaphore(semaphore);
}

void kill_while(void (*activity)()) {
    count = 0;
    SDL_Thread* thread = SDL_CreateThread(
        [](void* step) -> int {
            for (;;) {
                ++count;
                reinterpret_cast<void (*)()>(step)();
            }
        },
        reinterpret_cast<void*>(activity));
    assert_true(count_reaches(1));
    SDL_KillThread(thread);
    assert_true(count_stands_still());
}

void a_sleeping_thread_is_killed(void**) {
    kill_while([] { SDL_Delay(UINT32_MAX); });
}

void a_waiting_thread_is_killed(void**) {
    static SDL_sem* semaphore = SDL_CreateSemaphore(0);
    kill_while([] { SDL_SemWait(semaphore); });
}

void a_spinning_thread_is_killed_and_no_handler_stays(void**) {
    kill_while([] { SDL_GetTicks(); });
    kill_while([] { SDL_ThreadID(); });
    for (int signal = SIGRTMIN; signal <= SIGRTMAX; ++signal) {
        struct sigaction action{};
        sigaction(signal, nullptr, &action);
        assert_true(action.sa_handler == SIG_DFL);
    }
}

void a_thread_that_waits_for_a_mutex_is_killed(void**) {
    static SDL_mutex* mutex = SDL_CreateMutex();
    SDL_mutexP(mutex);
    kill_while([] { SDL_mutexP(mutex); });
    SDL_mutexV(mutex);
}

// A lock that stayed held, ours or Xlib's, would hang one of the later calls.
void a_thread_is_killed_in_any_call_and_leaves_no_lock_held(void**) {
    const test::Desktop desktop({320, 200});
    static SDL_Event event{SDL_USEREVENT};
    SDL_Init(SDL_INIT_VIDEO);
    assert_non_null(SDL_SetVideoMode(64, 48, 0, 0));
    const std::array<void (*)(), 5> activities{
        [] { SDL_WaitEvent(nullptr); }, [] { SDL_PumpEvents(); }, [] { SDL_Flip(SDL_GetVideoSurface()); },
        [] { SDL_WarpMouse(count % 64, 1), SDL_WM_SetCaption("a", "b"); }, [] { SDL_PushEvent(&event); }};
    for (int round = 0; round < 4; ++round) {
        for (const auto activity : activities) {
            kill_while(activity);
            SDL_WM_SetCaption("still", "alive");
            assert_int_equal(SDL_Flip(SDL_GetVideoSurface()), 0);
            for (SDL_Event old; SDL_PollEvent(&old);) continue;
        }
    }
    SDL_Quit();
}

Uint32 tick(Uint32 interval, void*) {
    ++count;
    return interval;
}

void quit_ends_the_timers(void**) {
    SDL_Init(SDL_INIT_TIMER);
    SDL_TimerID timer = SDL_AddTimer(10, tick, nullptr);
    assert_true(count_reaches(2));
    SDL_Quit();
    assert_true(count_stands_still());
    assert_false(SDL_RemoveTimer(timer));
}

void the_old_timer_cancels_the_others(void**) {
    SDL_Init(SDL_INIT_TIMER);
    SDL_TimerID timer = SDL_AddTimer(UINT32_MAX, tick, nullptr);
    assert_int_equal(SDL_SetTimer(10, [](Uint32 interval) { return tick(interval, nullptr); }), 0);
    assert_false(SDL_RemoveTimer(timer));
    assert_true(count_reaches(2));
}

void a_callback_may_add_timers_and_quit(void**) {
    SDL_Init(SDL_INIT_TIMER);
    static const SDL_NewTimerCallback quit = [](Uint32 interval, void*) {
        SDL_Quit();
        return tick(interval, nullptr);
    };
    SDL_AddTimer(
        0, [](Uint32, void*) { return Uint32{SDL_AddTimer(10, quit, nullptr) == nullptr}; }, nullptr);
    assert_true(count_reaches(1));
    assert_true(count_stands_still());
}

void null_and_absurd_arguments_are_refused(void**) {
    SDL_Init(SDL_INIT_TIMER);
    assert_null(SDL_AddTimer(10, nullptr, nullptr));
    assert_null(SDL_CreateThread(nullptr, nullptr));
    assert_null(SDL_RWFromFile(nullptr, "r"));
    assert_null(SDL_RWFromFP(nullptr, 1));
    assert_null(SDL_RWFromMem(nullptr, 1));
    assert_null(SDL_LoadFunction(nullptr, nullptr));
    assert_int_equal(SDL_ReadLE32(nullptr), 0);
    assert_int_equal(SDL_WriteBE16(nullptr, 1), -1);
    char memory[4] = "abc", copy[4] = "";
    assert_null(SDL_RWFromMem(memory, -1));
    SDL_RWops* stream = SDL_RWFromMem(memory, sizeof memory);
    assert_int_equal(SDL_RWwrite(stream, "x", INT_MAX, INT_MAX), 0);
    assert_int_equal(SDL_RWread(stream, copy, 1, -1), 0);
    assert_int_equal(SDL_RWseek(stream, INT_MAX, RW_SEEK_END), sizeof memory);
    assert_int_equal(SDL_RWseek(stream, INT_MIN, RW_SEEK_CUR), 0);
    assert_int_equal(SDL_RWseek(stream, 0, 7), -1);
    SDL_RWclose(stream);
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_thread_has_its_own_id_and_gives_its_status, reset),
        cmocka_unit_test_teardown(a_condition_wakes_the_thread_that_waits, reset),
        cmocka_unit_test(a_semaphore_reports_a_timeout_as_such),
        cmocka_unit_test_teardown(a_sleeping_thread_is_killed, reset),
        cmocka_unit_test_teardown(a_waiting_thread_is_killed, reset),
        cmocka_unit_test_teardown(a_spinning_thread_is_killed_and_no_handler_stays, reset),
        cmocka_unit_test_teardown(a_thread_that_waits_for_a_mutex_is_killed, reset),
        cmocka_unit_test_teardown(a_thread_is_killed_in_any_call_and_leaves_no_lock_held, reset),
        cmocka_unit_test_teardown(quit_ends_the_timers, reset),
        cmocka_unit_test_teardown(the_old_timer_cancels_the_others, reset),
        cmocka_unit_test_teardown(a_callback_may_add_timers_and_quit, reset),
        cmocka_unit_test_teardown(null_and_absurd_arguments_are_refused, reset),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
