// Games with and without a limiter, played to the governor on a made-up clock.
#include "clock/governor.h"

#include "support/test.h"

namespace {

using namespace hybrid::clock;
using namespace std::chrono_literals;

struct Game {
    Time refresh_period = Time(1s) / 60;
    Governor governor{};
    Time now{};
    Time cpu{};

    // Returns how long it was made to rest.
    Time frame(Time work, Time own_sleep = {}, Time other_threads = {}) {
        now += work + own_sleep;
        cpu += work + other_threads;
        governor.frame_ended();
        if (!governor.is_due(now)) return {};
        const Time rest = governor.rest(now, cpu, refresh_period);
        governor.rested(now += rest);
        return rest;
    }

    struct Rates {
        double fps;
        double share_of_core;
        Time rested;
    };

    Rates play(Time length, Time work, Time own_sleep = {}, Time other_threads = {}) {
        const Time start = now;
        const Time cpu_before = cpu;
        Time rested{};
        int frames = 0;
        for (; now - start < length; ++frames) rested += frame(work, own_sleep, other_threads);
        const double seconds = (now - start) / 1.0s;
        return {frames / seconds, double((cpu - cpu_before) / 1.0s) / seconds, rested};
    }
};

void a_game_with_no_limiter_comes_down_to_a_fifth_of_a_core(void**) {
    test::Random random;
    for (int round = 0; round < 50; ++round) {
        const Time work = random.between(5, 3300) * 1us;
        Game game;
        game.play(1100ms, work);
        const Game::Rates rates = game.play(2s, work);
        assert_float_equal(rates.share_of_core, 0.2, 0.01);
        assert_true(rates.fps >= 60);
    }
}

void a_burst_is_not_slowed_however_often_it_comes(void**) {
    Game game;
    for (int level = 0; level < 5; ++level) {
        assert_true(game.play(900ms, 50us).rested == 0s);
        assert_true(game.play(1s, 5ms, 15ms).rested == 0s);
    }
}

void a_game_that_paces_itself_is_left_alone(void**) {
    assert_true(Game().play(10s, 4ms, 1ms).rested == 0s);
    assert_true(Game().play(10s, 10ms).rested == 0s);
    Game flips_often;
    for (int frame = 0; frame < 500; ++frame) {
        for (int flip = 0; flip < 30; ++flip) assert_true(flips_often.frame(200us) == 0s);
        assert_true(flips_often.frame(200us, 14ms) == 0s);
    }
}

void a_game_in_step_with_a_fast_display_is_left_alone(void**) {
    Game game{Time(1s) / 360};
    assert_true(game.play(10s, game.refresh_period).rested == 0s);
}

void other_threads_work_cannot_slow_a_game_without_bound(void**) {
    Game slow;
    slow.play(2s, 3500us, {}, 9ms);
    assert_float_equal(slow.play(2s, 3500us, {}, 9ms).fps, 60, 0.1);
    Game loading;
    loading.play(2s, 100us, {}, 300us);
    assert_float_equal(loading.play(2s, 100us, {}, 300us).fps, 1000, 10);
}

void rests_end_when_the_game_calms_down(void**) {
    Game game;
    game.play(60s, 100us);
    game.play(1s, 8ms);
    assert_true(game.play(1s, 8ms).rested == 0s);
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(a_game_with_no_limiter_comes_down_to_a_fifth_of_a_core),
        cmocka_unit_test(a_burst_is_not_slowed_however_often_it_comes),
        cmocka_unit_test(a_game_that_paces_itself_is_left_alone),
        cmocka_unit_test(a_game_in_step_with_a_fast_display_is_left_alone),
        cmocka_unit_test(other_threads_work_cannot_slow_a_game_without_bound),
        cmocka_unit_test(rests_end_when_the_game_calms_down),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
