// The virtual clock, on which pacing and timers can be checked exactly.
#include <SDL/SDL.h>

#include <atomic>
#include <cstdlib>
#include <thread>
#include <vector>

#include "clock/clock.h"
#include "clock/timers.h"
#include "settings/settings.h"
#include "support/library.h"
#include "support/test.h"

namespace {

using namespace hybrid::clock;
using Times = std::vector<std::uint64_t>;

void set_max_fps(const char* value) {
    setenv("SDL_HYBRID_MAX_FPS", value, 1);
    hybrid::reload_settings();
    start();
}

// Long after any frame, with no update waiting.
int start_afresh(void**) {
    remove_all_timers();
    set_max_fps("off");
    events_polled();
    sleep_ms(1000);
    return 0;
}

// The time after each of four turns of a game's loop.
Times times_of(const std::function<void()>& turn) {
    const std::uint64_t first = ticks_ms();
    Times times;
    for (int i = 0; i < 4; ++i) {
        turn();
        times.push_back(ticks_ms() - first);
    }
    return times;
}

void sleeping_takes_exactly_its_time(void**) {
    assert_true(is_virtual());
    assert_true(times_of([] { sleep_ms(3600000); }) == (Times{3600000, 7200000, 10800000, 14400000}));
}

void a_game_that_spins_sees_every_millisecond(void**) {
    const auto spin_on = [](void (*call)()) {
        return times_of([&] {
            for (const std::uint64_t before = ticks_ms(); ticks_ms() == before;) call();
        });
    };
    assert_true(spin_on([] {}) == (Times{1, 2, 3, 4}));
    assert_true(spin_on([] { sleep_ms(0); }) == (Times{1, 2, 3, 4}));
}

void a_game_that_only_polls_gets_its_timer(void**) {
    bool fired = false;
    add_timer(50, [&](std::uint32_t) { return fired = true, 0; });
    for (int i = 0; i < 10000; ++i) events_polled();
    assert_true(fired);
}

void a_few_more_calls_change_nothing(void**) {
    test::Random random;
    const Times times = times_of([&] {
        for (int i = random.between(0, 20); i > 0; --i) events_polled(), ticks_ms();
        sleep_ms(5);
    });
    assert_true(times == (Times{5, 10, 15, 20}));
}

void a_game_that_only_flips_moves_on(void**) {
    assert_true(times_of([] { frame_submitted(true); }) == (Times{0, 10, 20, 30}));
}

void max_fps_gives_even_intervals_whatever_a_frame_costs(void**) {
    set_max_fps("25");
    frame_submitted(true);
    test::Random random;
    const Times times = times_of([&] {
        sleep_ms(random.between(0, 39));
        frame_submitted(true);
    });
    assert_true(times == (Times{40, 80, 120, 160}));
}

void a_late_frame_is_not_made_up_for(void**) {
    set_max_fps("25");
    frame_submitted(true);
    sleep_ms(500);
    assert_true(times_of([] { frame_submitted(true); }) == (Times{0, 40, 80, 120}));
}

void all_updates_between_two_polls_are_one_frame(void**) {
    set_max_fps("25");
    for (const bool with_flip : {false, true}) {
        sleep_ms(1000);
        const Times times = times_of([&] {
            if (with_flip) frame_submitted(true);
            for (int i = 0; i < 50; ++i) frame_submitted(false);
            for (int i = 0; i < 3; ++i) events_polled();
        });
        assert_true(times == (Times{0, 40, 80, 120}));
    }
}

void timers_fire_in_order_at_their_exact_times(void**) {
    const std::uint64_t first = ticks_ms();
    std::string log;
    const auto note = [&](char name) { log += name + std::to_string(ticks_ms() - first) + " "; };
    add_timer(20, [&](std::uint32_t interval) { return note('a'), interval; });
    add_timer(10, [&](std::uint32_t interval) { return note('b'), interval == 10 ? 30 : 0; });
    assert_true(remove_timer(add_timer(15, [&](std::uint32_t) { return note('c'), 0; })));
    sleep_ms(79);
    assert_string_equal(log.c_str(), "b10 a20 a40 b40 a60 ");
}

void other_threads_get_on_without_moving_the_time(void**) {
    const std::uint64_t before = ticks_ms();
    std::uint64_t seen = 0;
    std::thread([&] {
        seen = ticks_ms();
        while (ticks_ms() < seen + 3) events_polled();
        sleep_ms(2);
        frame_submitted(true);
    }).join();
    assert_int_equal(ticks_ms(), before);
    assert_true(seen >= before);
}

void a_game_that_waits_for_a_timer_on_a_semaphore_moves_on(void**) {
    static const test::Library& sdl = test::Library::ours();
    SDL_IN(sdl, SDL_Init)(SDL_INIT_TIMER);
    SDL_sem* semaphore = SDL_IN(sdl, SDL_CreateSemaphore)(0);
    assert_int_equal(SDL_IN(sdl, SDL_SemWaitTimeout)(semaphore, 5), SDL_MUTEX_TIMEDOUT);
    const SDL_NewTimerCallback post = [](Uint32 interval, void* posted) {
        SDL_IN(sdl, SDL_SemPost)(static_cast<SDL_sem*>(posted));
        return interval;
    };
    SDL_IN(sdl, SDL_AddTimer)(25, post, semaphore);
    for (const Uint32 expected : {35, 65, 95}) {
        assert_int_equal(SDL_IN(sdl, SDL_SemWait)(semaphore), 0);
        assert_int_equal(SDL_IN(sdl, SDL_GetTicks)(), expected);
    }
    SDL_IN(sdl, SDL_Quit)();
    SDL_IN(sdl, SDL_DestroySemaphore)(semaphore);
}

// The real clock's pace comes from the same arithmetic.
void sound_keeps_the_clocks_pace_at_any_buffer_size(void**) {
    static const test::Library& sdl = test::Library::ours();
    static std::atomic<int> calls;
    for (const Uint16 samples : {735, 1024, 21}) {
        SDL_AudioSpec spec{44100,  AUDIO_S16, 2, 0, samples, 0, 0, [](void*, Uint8*, int) { ++calls; },
                           nullptr};
        calls = 0;
        assert_int_equal(SDL_IN(sdl, SDL_OpenAudio)(&spec, nullptr), 0);
        SDL_IN(sdl, SDL_PauseAudio)(0);
        SDL_IN(sdl, SDL_Delay)(999);
        assert_int_equal(calls, (44100 + samples - 1) / samples);
        SDL_IN(sdl, SDL_LockAudio)();
        SDL_IN(sdl, SDL_Delay)(100);
        assert_int_equal(calls, (44100 + samples - 1) / samples);
        SDL_IN(sdl, SDL_CloseAudio)();
    }
}

void the_game_and_its_sound_may_wait_for_each_other(void**) {
    static const test::Library& sdl = test::Library::ours();
    static SDL_sem* const wanted = SDL_IN(sdl, SDL_CreateSemaphore)(0);
    static SDL_sem* const given = SDL_IN(sdl, SDL_CreateSemaphore)(0);
    SDL_AudioSpec spec{8000, AUDIO_U8, 1, 0, 800, 0, 0, nullptr, nullptr};
    spec.callback = [](void*, Uint8*, int) {
        SDL_IN(sdl, SDL_SemPost)(wanted);
        SDL_IN(sdl, SDL_SemWait)(given);
    };
    assert_int_equal(SDL_IN(sdl, SDL_OpenAudio)(&spec, nullptr), 0);
    SDL_IN(sdl, SDL_PauseAudio)(0);
    for (int buffer = 0; buffer < 3; ++buffer) {
        assert_int_equal(SDL_IN(sdl, SDL_SemWait)(wanted), 0);
        SDL_IN(sdl, SDL_SemPost)(given);
    }
    SDL_IN(sdl, SDL_CloseAudio)();
}

// Last, since the clock is less patient afterwards.
void a_game_that_waits_for_a_timer_unseen_does_not_hang(void**) {
    static std::atomic<int> calls;
    add_timer(10, [](std::uint32_t interval) { return ++calls < 20 ? interval : 0; });
    assert_true(test::eventually([] { return calls == 20; }));
}

}  // namespace

int main() {
    setenv("SDL_HYBRID_CLOCK", "virtual", 1);
    const CMUnitTest tests[] = {
        cmocka_unit_test_setup(sleeping_takes_exactly_its_time, start_afresh),
        cmocka_unit_test_setup(a_game_that_spins_sees_every_millisecond, start_afresh),
        cmocka_unit_test_setup(a_game_that_only_polls_gets_its_timer, start_afresh),
        cmocka_unit_test_setup(a_few_more_calls_change_nothing, start_afresh),
        cmocka_unit_test_setup(a_game_that_only_flips_moves_on, start_afresh),
        cmocka_unit_test_setup(max_fps_gives_even_intervals_whatever_a_frame_costs, start_afresh),
        cmocka_unit_test_setup(a_late_frame_is_not_made_up_for, start_afresh),
        cmocka_unit_test_setup(all_updates_between_two_polls_are_one_frame, start_afresh),
        cmocka_unit_test_setup(timers_fire_in_order_at_their_exact_times, start_afresh),
        cmocka_unit_test_setup(other_threads_get_on_without_moving_the_time, start_afresh),
        cmocka_unit_test_setup(a_game_that_waits_for_a_timer_on_a_semaphore_moves_on, start_afresh),
        cmocka_unit_test(sound_keeps_the_clocks_pace_at_any_buffer_size),
        cmocka_unit_test(the_game_and_its_sound_may_wait_for_each_other),
        cmocka_unit_test_setup(a_game_that_waits_for_a_timer_unseen_does_not_hang, start_afresh),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
