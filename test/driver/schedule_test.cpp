// Games' timing, played to the frame schedule with no clock.
#include <algorithm>
#include <vector>

#include "support/test.h"
#include "video/schedule/frame_schedule.h"

namespace {

using namespace hybrid;
using namespace std::chrono_literals;
using Duration = FrameSchedule::Duration;
using Time = FrameSchedule::Time;

constexpr Duration kRefresh = Duration(1s) / 61;
constexpr Duration kPlayed = 10s;

// A game and a presenter that shows each frame the moment it is due.
class Simulation {
public:
    struct Shown {
        Time at;
        int frame;
        bool whole;
    };

    Simulation() { schedule_.set_refresh_period(kRefresh); }

    void work(Duration duration) {
        const Time end = now + duration;
        if (const std::optional due = schedule_.due(); due && *due < end) {
            now = std::max(now, *due);
            schedule_.taken(now);
            shown.push_back(state_);
            shown.back().at = now;
            if (state_.whole) latencies.push_back(now - state_.at);
        }
        now = end;
    }

    void update(Update update, bool completes_frame) {
        if (!state_.whole) wrong_on_classic += now - state_.at;
        state_ = {now, state_.frame + state_.whole, completes_frame};
        schedule_.updated(now, update, true);
    }

    void give(Sign sign) {
        work(10us);
        schedule_.paused(now, sign);
    }

    [[nodiscard]] Duration wrong() const {
        Duration total{};
        for (std::size_t i = 0; i + 1 < shown.size(); ++i)
            if (!shown[i].whole) total += shown[i + 1].at - shown[i].at;
        return total;
    }

    Time now = Time(1h);
    std::vector<Shown> shown;
    std::vector<Duration> latencies;
    Duration wrong_on_classic{};

private:
    FrameSchedule schedule_;
    Shown state_{{}, 0, true};
};

struct Step {
    Update update;
    Duration work_after{};
    Sign sign = Sign::none;
};
using Pattern = std::vector<Step>;

// How a frame ends: in SDL_Delay, in the C library's sleep after a poll, or with no call of ours at all.
constexpr std::array kEndings{Sign::slept, Sign::polled, Sign::none};

Duration jittered(Duration duration, test::Random& random) {
    return duration * random.between(85, 115) / 100;
}

void play_frame(Simulation& game, const Pattern& pattern, Duration period, Sign ending,
                test::Random& random) {
    const Time end = game.now + period;
    for (const Step& step : pattern) {
        game.update(step.update, &step == &pattern.back());
        game.give(step.sign);
        game.work(jittered(step.work_after, random));
    }
    game.give(ending);
    game.work(std::max<Duration>(end - game.now, 0s));
}

Simulation play(const Pattern& pattern, int fps, Sign ending, test::Random& random) {
    Simulation game;
    for (const Time end = game.now + kPlayed; game.now < end;)
        play_frame(game, pattern, jittered(Duration(1s) / fps, random), ending, random);
    return game;
}

void expect_frames_shown(const Simulation& game, int fps) {
    assert_in_range(game.shown.size(), std::min(fps, 60) * (kPlayed / 1s) * 85 / 100, 63 * (kPlayed / 1s));
}

void a_passing_state_is_shown_for_under_a_hundredth_of_the_time(void**) {
    using enum Update;
    const std::vector<Pattern> patterns{
        {{part, 1500us}, {part}},                         // A sprite erased, then drawn
        {{whole, 600us}, {part}},                         // A flip, then a cursor
        {{colours, 1500us}, {whole}},                     // A palette, then its picture
        {{whole, 1500us}, {whole}},                       // Erased and drawn with flips
        {{part, 1500us, Sign::polled}, {part}},           // Events read in between
        {{part, 1100us, Sign::slept}, {part}},            // SDL_Delay(1) in between
        {{whole, 600us, Sign::polled}, {part}},           // A flip, events, then a cursor
        {{part, 2ms}, {part, 2ms}, {part, 2ms}, {part}},  // Strips
        {{colours, 1ms}, {whole, 300us}, {part, 1ms}, {part}},
        Pattern(200, {part, 10us}),
    };
    test::Random random;
    for (const Pattern& pattern : patterns)
        for (const Sign ending : kEndings)
            for (const int fps : {30, 40, 50, 60, 70}) {
                const Simulation game = play(pattern, fps, ending, random);
                if (game.wrong() * 100 >= kPlayed)
                    fail_msg("pattern %d, ending %d, %d fps: wrong for %d ms",
                             int(&pattern - patterns.data()), int(ending), fps, int(game.wrong() / 1ms));
                expect_frames_shown(game, fps);
            }
}

void no_pattern_is_wrong_for_longer_than_on_classic(void**) {
    test::Random random;
    for (int round = 0; round < 300; ++round) {
        const int fps = random.between(30, 70);
        Pattern pattern(random.between(2, 6));
        for (Step& step : pattern)
            step = {random.pick(std::array{Update::part, Update::part, Update::colours}),
                    Duration(1s) / fps * random.between(5, 50) / 100 / int(pattern.size()),
                    random.pick(std::array{Sign::none, Sign::none, Sign::polled})};
        random.pick(std::array{&pattern.front(), &pattern.back()})->update = Update::whole;
        const Simulation game = play(pattern, fps, random.pick(kEndings), random);
        if (game.wrong() > game.wrong_on_classic)
            fail_msg("round %d: wrong for %d ms, on classic %d", round, int(game.wrong() / 1ms),
                     int(game.wrong_on_classic / 1ms));
        expect_frames_shown(game, fps);
    }
}

void a_rare_passing_state_lasts_about_as_long_as_on_classic(void**) {
    test::Random random;
    for (const Sign ending : kEndings) {
        Simulation game;
        for (int frame = 1; frame <= 400; ++frame)
            play_frame(game,
                       frame % 50 ? Pattern{{Update::whole}} : Pattern{{Update::whole, 1ms}, {Update::part}},
                       25ms, ending, random);
        assert_in_range(game.wrong().count(), 0, (game.wrong_on_classic + 8 * 4ms).count());
    }
}

void an_ordinary_games_frame_waits_a_millisecond_at_most(void**) {
    test::Random random;
    const std::vector<Pattern> patterns{{{Update::whole}},
                                        {{Update::whole, 5ms}},
                                        {{Update::part, 5ms}},
                                        {{Update::part, 20us}, {Update::part, 20us}, {Update::part, 5ms}}};
    for (const Pattern& pattern : patterns)
        for (const Sign ending : kEndings)
            for (const int fps : {5, 30, 50}) {
                const Simulation game = play(pattern, fps, ending, random);
                assert_true(game.latencies.size() > 2);
                assert_in_range(*std::max_element(game.latencies.begin() + 2, game.latencies.end()) / 1us, 0,
                                1000);
                expect_frames_shown(game, fps);
            }
}

void uneven_timers_lose_no_frame(void**) {
    test::Random random;
    Simulation game;
    for (int frame = 0; frame < 100; ++frame)
        play_frame(game, {{Update::whole}}, frame % 2 ? 40ms : 20ms, Sign::none, random);
    assert_int_equal(game.shown.size(), 100);
}

void a_lone_update_appears(void**) {
    for (const Update update : {Update::whole, Update::part, Update::colours}) {
        Simulation game;
        game.update(update, true);
        game.work(5ms);
        assert_int_equal(game.shown.size(), 1);
    }
}

void a_game_that_never_rests_is_still_shown(void**) {
    test::Random random;
    for (const Update update : {Update::whole, Update::part})
        for (const Sign ending : {Sign::none, Sign::polled})
            expect_frames_shown(play({{update}}, 3000, ending, random), 55);
}

void a_blinking_sprite_never_freezes(void**) {
    test::Random random;
    for (const int fps : {118, 120, 122, 125, 180, 240, 244}) {
        Simulation game;
        for (int frame = 0; frame < 5 * fps; ++frame)
            play_frame(game, {{Update::whole}}, Duration(1s) / fps, Sign::slept, random);
        assert_true(game.shown.size() > 5 * 50UL);
        Simulation::Shown since = game.shown.front();
        for (const Simulation::Shown& each : game.shown) {
            assert_in_range((each.at - since.at) / 1ms, 0, 120);
            if (each.frame % 2 != since.frame % 2) since = each;
        }
    }
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(a_passing_state_is_shown_for_under_a_hundredth_of_the_time),
        cmocka_unit_test(no_pattern_is_wrong_for_longer_than_on_classic),
        cmocka_unit_test(a_rare_passing_state_lasts_about_as_long_as_on_classic),
        cmocka_unit_test(an_ordinary_games_frame_waits_a_millisecond_at_most),
        cmocka_unit_test(uneven_timers_lose_no_frame),
        cmocka_unit_test(a_lone_update_appears),
        cmocka_unit_test(a_game_that_never_rests_is_still_shown),
        cmocka_unit_test(a_blinking_sprite_never_freezes),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
