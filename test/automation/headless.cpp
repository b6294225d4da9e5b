#include "launcher/shell.h"
#include "support/desktop.h"
#include "support/file.h"
#include "video/pixel/png.h"

namespace {

using hybrid::load_png;
using hybrid::Size;
using hybrid::pixel::Image;
using test::Shell;

constexpr Size kProbeSize{64, 48};
constexpr std::uint32_t kBlue = 0xff0000ff;
constexpr std::uint32_t kRed = 0xffff0000;

void play(Shell& shell, const std::string& script, int status, const std::string& part = "",
          const std::string& command = "--driver hybrid-soft probe") {
    shell.write("play.txt", script);
    shell.expect("sdl-hybrid --headless --script play.txt " + command, status, part);
}

void input_shows_in_the_picture_on_both_presenters(void** state) {
    Shell& shell = Shell::of(state);
    Image wanted(kProbeSize, kRed);
    wanted.at(10, 20) = 0xffffffff;
    for (const std::string driver : {"hybrid", "hybrid-soft"}) {
        play(shell, "key r\nclick 10 20\nsave " + driver + ".png", 0, "driver " + driver + ",",
             "--driver " + driver + " probe");
        assert_true(load_png(shell.file(driver + ".png")).pixels == wanted.pixels);
    }
}

void an_sdl2_game_is_played_likewise(void** state) {
    Shell& shell = Shell::of(state);
    Image wanted(kProbeSize, kRed);
    wanted.at(10, 20) = 0xffffffff;
    hybrid::save_png(wanted, shell.file("wanted.png"));
    const std::string script = "wait 100s\ntype R\nclick 10 20\nexpect wanted.png";
    play(shell, script, 0, "mode 1024x768\ndriver hybrid\ntext R at second 100\n", "probe-sdl2");
    play(shell, script, 0, "driver hybrid-soft\n", "--driver auto --backend dummy sh -c probe-sdl2");
}

void positions_are_the_games_in_an_enlarged_window(void** state) {
    play(Shell::of(state), "click 63 47 right\nsave a.png", 0, "button 3 at 63 47", "--window 3 probe");
    assert_int_equal(load_png(Shell::of(state).file("a.png")).at(189, 141), 0xffffffff);
}

void typed_text_arrives_as_unicode(void** state) {
    play(Shell::of(state), "type aB!", 0,
         "down a 97\ndown left shift 0\ndown b 66\ndown left shift 0\ndown 1 33\n");
}

void a_mismatch_fails_with_a_difference_image(void** state) {
    Shell& shell = Shell::of(state);
    Image near(kProbeSize, kBlue);
    near.at(1, 2) -= 5;
    hybrid::save_png(near, shell.file("near.png"));
    play(shell, "wait 50\nexpect near.png tolerance 5\nexpect near.png pixels 1", 0);
    play(shell, "wait 50\nexpect near.png tolerance 4", 1, "1 pixels differ, by up to 5");
    assert_int_equal(load_png(shell.file("near.diff.png")).at(1, 2), kRed);
    assert_int_equal(load_png(shell.file("near.actual.png")).at(1, 2), kBlue);
    play(shell, "key r\nexpect near.png", 1, "play.txt:2:", "sh -c 'probe; true'");
}

void await_and_frame_waits_follow_the_game(void** state) {
    Shell& shell = Shell::of(state);
    hybrid::save_png(Image(kProbeSize, kRed), shell.file("red.png"));
    play(shell, "keydown r\nawait red.png\nwait 110 frames\nkey t", 0, "seconds 2\n");
}

void ten_minutes_of_game_time_pass_within_the_timeout(void** state) {
    // Behind a shell, the SDL2 plugin is loaded too, and must keep out of the way.
    play(Shell::of(state), "wait 600s\nkey t", 0, "seconds 600\n", "--driver hybrid-soft sh -c probe");
}

void a_script_carries_on_when_the_game_restarts_sdl(void** state) {
    play(Shell::of(state), "wait 5s\nkey m\nkey z", 0, "down z");
}

void ending_before_the_script_is_a_failure(void** state) {
    Shell& shell = Shell::of(state);
    play(shell, "key q\nwait 5s", 1, "play.txt:1: the game ended before the script");
    play(shell, "key q\nsave a.png", 1, "the game ended before the script");
    play(shell, "key c\nwait 5s", 137, "the game was killed");
    play(shell, "wait 10", 1, "the game ended before the script", "true");
}

void the_game_sees_a_scripts_last_event(void** state) { play(Shell::of(state), "keydown z", 0, "down z"); }

void a_script_may_end_the_game(void** state) {
    play(Shell::of(state), "key q\nquit", 0);
    play(Shell::of(state), "close\nwait exit", 7);
}

void a_hang_times_out_and_leaves_no_process(void** state) {
    play(Shell::of(state), "wait 10\nkey h", 124, "timed out after 1 s",
         "--timeout 1 --driver hybrid-soft probe");
    // The output's pipe stays open for as long as any of these lives.
    play(Shell::of(state), "wait 10", 124, "timed out",
         "--timeout 1 sh -c 'trap \"\" TERM; sleep 900 & sleep 900'");
}

void mistakes_show_before_the_game_starts(void** state) {
    Shell& shell = Shell::of(state);
    for (const char* script : {"wait 1\njump", "wait 1\nexpect none.png", "wait 1\nsave none/a.png"}) {
        play(shell, script, 2, "play.txt:2: ");
        assert_false(shell.output().contains("driver"));
    }
}

void a_run_has_a_fresh_home_and_a_fixed_date(void** state) {
    Shell& shell = Shell::of(state);
    play(shell, "quit", 0, "date 946728000", "sh -c 'touch ~/score; echo ~ >home; probe'");
    shell.expect("[ ! -e score ] && [ ! -e \"$(<home)\" ]", 0);
    play(shell, "quit", 0, "", "--no-isolation sh -c 'touch ~/score; probe'");
    assert_false(shell.output().contains("date 946728000"));
    shell.expect("[ -e score ]", 0);
}

void the_environment_alone_plays_a_script(void** state) {
    Shell& shell = Shell::of(state);
    const std::string command =
        "LD_LIBRARY_PATH=$BUILD_DIR/.libs SDL_VIDEODRIVER=dummy SDL_HYBRID_SCRIPT=s probe";
    shell.expect("echo key z >s; " + command, 0, "down z");
    shell.expect("echo key z >s; " + command + " once", 1, "ended before the script");
    shell.expect("echo jump >s; " + command, 2, "s:1: expected");
}

void real_play_is_recorded_and_replays_headless(void** state) {
    Shell& shell = Shell::of(state);
    shell.write("user", R"(
        until grep -q driver log; do sleep 0.02; done
        until grep -q button log; do xdotool mousemove 21 41 click 1 sleep 0.2; done
        xdotool key r q)");
    {
        const test::Desktop desktop({128, 96});
        shell.expect(
            "touch log; timeout 30 sh user & sdl-hybrid --window fullscreen --record real.txt timeout 30 "
            "probe >log",
            0);
    }
    const std::string recording = hybrid::read_file(shell.file("real.txt"), 1 << 20);
    play(shell, recording, 0, "button 1 at 10 20\ndown r 114\n");
    shell.expect("sdl-hybrid --headless --record real.txt probe", 2, "will not record over");
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        SHELL_TEST(input_shows_in_the_picture_on_both_presenters),
        SHELL_TEST(an_sdl2_game_is_played_likewise),
        SHELL_TEST(positions_are_the_games_in_an_enlarged_window),
        SHELL_TEST(typed_text_arrives_as_unicode),
        SHELL_TEST(a_mismatch_fails_with_a_difference_image),
        SHELL_TEST(await_and_frame_waits_follow_the_game),
        SHELL_TEST(ten_minutes_of_game_time_pass_within_the_timeout),
        SHELL_TEST(a_script_carries_on_when_the_game_restarts_sdl),
        SHELL_TEST(ending_before_the_script_is_a_failure),
        SHELL_TEST(the_game_sees_a_scripts_last_event),
        SHELL_TEST(a_script_may_end_the_game),
        SHELL_TEST(a_hang_times_out_and_leaves_no_process),
        SHELL_TEST(mistakes_show_before_the_game_starts),
        SHELL_TEST(a_run_has_a_fresh_home_and_a_fixed_date),
        SHELL_TEST(the_environment_alone_plays_a_script),
        SHELL_TEST(real_play_is_recorded_and_replays_headless),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
