// What a game's maintainer does with scripts: golden files, evidence, reports, time, sound, video and the
// monkey.
#include <algorithm>
#include <array>

#include "launcher/shell.h"
#include "sound/wav.h"
#include "support/desktop.h"
#include "video/pixel/png.h"

namespace {

using hybrid::load_png;
using hybrid::pixel::Image;
using test::Shell;

constexpr std::uint32_t kBlue = 0xff0000ff;
constexpr std::uint32_t kRed = 0xffff0000;
constexpr std::array kGames{"game", "game-sdl2"};

const std::string kLauncher =
    "PATH=$BUILD_DIR/test/automation:$PATH sdl-hybrid --headless --driver hybrid-soft ";

void play(Shell& shell, const std::string& script, int status, const std::string& part = "",
          const std::string& command = "game") {
    shell.write("play.txt", script);
    shell.expect(kLauncher + "--script play.txt " + command, status, part);
}

void update_writes_what_is_missing_or_differs_and_keeps_masks(void** state) {
    Shell& shell = Shell::of(state);
    const std::string script = "wait 50\nexpect a/b/same.png\nkey g\nexpect a/part.png at 4 4 size 8 6";
    play(shell, script, 2, "run with --update");
    play(shell, script, 0, "a/part.png\n", "--update game");
    play(shell, script, 0, "no golden file has changed", "--update game");

    Image masked({8, 6}, kRed);
    masked.at(7, 5) = 0;
    hybrid::save_png_with_alpha(masked, shell.file("a/part.png"));
    play(shell, script, 1, "47 pixels differ");
    play(shell, script, 0, "a/part.png\n", "--update game");
    assert_false(shell.output().contains("same.png"));
    const Image updated = load_png(shell.file("a/part.png"));
    assert_true(updated.at(3, 3) == 0xff00ff00 && updated.at(4, 4) == kBlue && updated.at(7, 5) >> 24 == 0);
    shell.expect("ls a", 0, "b\npart.png\n");
    play(shell, "expect one.png\nkey g\nexpect one.png", 1, "play.txt:3:", "--update game");
}

void every_failure_leaves_the_last_picture_and_a_pass_removes_it(void** state) {
    Shell& shell = Shell::of(state);
    const auto last_colour = [&] { return load_png(shell.file("play.last.png")).at(0, 0); };
    for (const std::string game : kGames) {
        play(shell, "key x\nwait 5s", 139, "Segmentation fault", game);
        assert_int_equal(last_colour(), kRed);
        play(shell, "key e\nwait 5s", 1, "the game ended before the script", game);
        assert_int_equal(last_colour(), kRed);
    }
    play(shell, "key h\nwait 5s", 124, "timed out", "--timeout 2 game");
    assert_int_equal(last_colour(), kRed);
    play(shell, "wait 1s\nkey c\nwait 5s", 137, "the last picture is in", "probe");
    assert_int_equal(last_colour(), kBlue);

    hybrid::save_png(Image({64, 48}, kRed), shell.file("red.png"));
    play(shell, "await red.png", 124, "pixels differ", "--timeout 2 game");
    shell.expect("ls *.png", 0, "play.last.png\nred.actual.png\nred.diff.png\n");
    play(shell, "keydown r\nawait red.png", 0, "", "probe");
    shell.expect("echo [*.png] *.png", 0, "] red.png\n");
}

void the_end_of_a_script_loses_no_file(void** state) {
    Shell& shell = Shell::of(state);
    for (const std::string game : kGames) {
        play(shell, "key u", 0, "saved on quitting", game);
        shell.expect("cat unflushed at-exit && rm unflushed at-exit", 0, "never flushed\nsaved at exit\n");
        play(shell, "key u\nkey s\nwait 50\nexpect sound", 1, "expected sound", game);
        shell.expect("cat unflushed at-exit && rm unflushed at-exit", 0, "never flushed\nsaved at exit\n");
    }
}

void a_wrapper_may_leave_the_game_in_the_background(void** state) {
    play(Shell::of(state), "wait 10s\nkey z", 0, "key 122", "sh -c 'game &'");
    play(Shell::of(state), "key x\nwait 5s", 139, "Segmentation fault", "sh -c 'game &'");
}

void the_c_librarys_time_is_virtual_and_seeds_repeat(void** state) {
    Shell& shell = Shell::of(state);
    for (const std::string game : kGames) {
        play(shell, "key l", 0, "slept 120000 120 120 120 120\nthe date has changed\n", game);
        play(shell, "key a", 0, "5 alarms in 100000 ms", game);
        play(shell, "key a", 0, "5 alarms in 99990 ms", "env EARLY_ALARM=1 " + game);
        play(shell, "key d\nkey d", 0, "one home", game);
        const std::string first = shell.output();
        play(shell, "key d\nkey d", 0, first, game);
        play(shell, "key d\nkey d", 0, "dice", "--no-isolation " + game);
        assert_true(shell.output() != first);
    }
}

void sound_follows_the_clock_and_can_be_checked(void** state) {
    Shell& shell = Shell::of(state);
    const std::string script =
        "wait 1s\nexpect silence\nkey b\nexpect sound\nexpect beep.wav\n"
        "wait 50\nlisten\nwait 500\nexpect silence";
    for (const std::string game : kGames) {
        play(shell, script, 0, "the beep took 50 waits", "--update " + game);
        play(shell, script, 0, "the beep took 50 waits", game);
        const hybrid::sound::Samples beep = hybrid::sound::load_wav(shell.file("beep.wav"));
        assert_int_equal(std::count_if(beep.begin(), beep.end(), [](int level) { return level != 0; }),
                         2 * 22050);
    }
    play(shell, "key b\nexpect silence", 1, "expected silence");
    play(shell, "wait 1s\nlisten\nwait 100\nkey b\nexpect beep.wav", 1, "beep.actual.wav");
    play(shell, "wait 1s\nsave quiet.wav", 0);
    // The first frame takes 10 ms, before the script begins.
    assert_true(hybrid::sound::load_wav(shell.file("quiet.wav")) ==
                hybrid::sound::Samples(2 * 44100 * 101 / 100));
    shell.expect(
        "SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=raw " + kLauncher + "--script play.txt game && ls raw", 0);
}

void a_wait_for_sound_or_a_timer_moves_the_clock_and_one_for_a_thread_does_not(void** state) {
    Shell& shell = Shell::of(state);
    for (const std::string game : kGames) {
        // The second time, the game has had a thread.
        play(shell, "key w\nkey w", 0, "100 buffers in 1000 ms\na timer in 500 ms\na thread in 0 ms\n", game);
        assert_false(shell.output().contains("standing"));
    }
}

void a_video_has_every_frame_and_the_sound_even_after_a_crash(void** state) {
    Shell& shell = Shell::of(state);
    // The game flashes red 15 times, with no pump in between.
    play(shell, "key b\nkey f\nkey x\nwait 1s", 139, "", "--video '-a b.mkv' game");
    shell.expect(
        "ffmpeg -v error -i './-a b.mkv' -an -vsync passthrough -vf scale=2:2 -pix_fmt rgb24 -f rawvideo - |"
        "od -An -v -tu1 -w12 | awk '{ print ($1 > 99) }' | uniq | grep -c 1",
        0, "15\n");
    shell.expect("ffmpeg -i './-a b.mkv' -af volumedetect -f null - 2>&1 | grep -E 'max_volume: -1?[0-9][.]'",
                 0);
    shell.expect("PATH=$BUILD_DIR sdl-hybrid --video a.mp4 /bin/true", 2, "needs ffmpeg");
}

void a_script_finds_a_picture_wherever_it_is(void** state) {
    Shell& shell = Shell::of(state);
    play(shell, "wait 50\nsave button.png at 10 20 size 8 6\nexpect button.png at 10 20", 0);
    play(shell, "click button.png", 0, "click 44 23", "--window 3 env BUTTON_X=40 game");
    play(shell, "click 50% 25%\nexpect button.png anywhere", 0, "click 32 12", "game-sdl2");
    play(shell, "expect button.png anywhere", 1, "is nowhere", "env BUTTON_X=60 game");
    play(shell, "expect button.png at 60 20", 1, "does not lie within");
}

void scripts_run_side_by_side_into_one_report(void** state) {
    Shell& shell = Shell::of(state);
    hybrid::save_png(Image({64, 48}, kRed), shell.file("red.png"));
    shell.write("a <&>.txt", "key m\nwait 1s");
    shell.write("b.txt", "key g\nexpect red.png");
    shell.write("c.txt", "jump");
    // Each game waits for the other to start, and has a home of its own, with the usual folders.
    shell.write("start",
                "mkdir ~/.config/mine ~/.local/share/mine && echo >>started && until [ $(wc -l <started) = 2 "
                "]; do sleep 0.01; done && "
                "exec game");
    shell.expect(kLauncher + "--jobs 2 --report out/new --script *.txt sh start", 1, "1 passed, 2 failed");
    const std::string query = "xmllint out/new/junit.xml --xpath ";
    shell.expect(query + "'concat(count(//testcase), count(//failure), count(//error), //testcase/@name)'", 0,
                 "311a <&>.txt");
    shell.expect(query + "'string(//system-out)'", 0, "<b>&amp; ]]> </pre><script>\u241b[0m\ufffd é");
    shell.expect("grep -c -e '<script>' -e '<b>' out/new/index.html", 0, "1\n");
    shell.expect(
        "grep -oE 'alt=\"?(Expected|Actual|Difference|Last picture|Replay)' out/new/index.html | tr -d '\"' "
        "| uniq | xargs",
        0, "alt=Expected alt=Actual alt=Difference alt=Replay alt=Last picture alt=Replay");
}

void the_monkey_leaves_a_script_that_repeats_its_crash(void** state) {
    Shell& shell = Shell::of(state);
    shell.expect(kLauncher + "--monkey 9 --timeout 30 game >first", 139, "use --script monkey-9.txt");
    shell.expect(
        kLauncher + "--script monkey-9.txt game >again; echo $?; cmp first again && ls monkey-9.last.png", 0,
        "139\n");
    shell.expect(kLauncher + "--monkey 9 --monkey-time 5 probe-sdl2 && ! ls monkey-9-2.txt", 0,
                 "the game stood it");
}

void a_recording_replays_frame_for_frame_with_its_checks(void** state) {
    Shell& shell = Shell::of(state);
    shell.write("user", R"(
        until grep -q ready log; do sleep 0.02; done
        until grep -q click log; do xdotool mousemove 21 41 click 1 sleep 0.2; done
        xdotool key --delay 7 1 2 3 g 4 5 6 sleep 0.3 key ctrl+alt+c ctrl+alt+v sleep 0.3 click 1 key ctrl+alt+v e)");
    {
        const test::Desktop desktop({128, 96});
        shell.expect(
            "touch log; timeout 50 sh user & timeout 50 sdl-hybrid --window fullscreen --screenshots . "
            "--record real.txt $BUILD_DIR/test/automation/game >log",
            0, "Added a check");
    }
    shell.expect("grep expect real.txt && ffprobe -v error video-*.mp4", 0, "real-1.png");
    shell.expect(kLauncher + "--script real.txt game >again && diff log again", 0);
}

void a_script_and_picture_of_the_first_release_still_pass(void** state) {
    Shell::of(state).expect(R"(cp "$SOURCE_DIR"/test/automation/format1/* .
        sdl-hybrid --headless --script play.txt probe)",
                            0);
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        SHELL_TEST(update_writes_what_is_missing_or_differs_and_keeps_masks),
        SHELL_TEST(every_failure_leaves_the_last_picture_and_a_pass_removes_it),
        SHELL_TEST(the_end_of_a_script_loses_no_file),
        SHELL_TEST(a_wrapper_may_leave_the_game_in_the_background),
        SHELL_TEST(the_c_librarys_time_is_virtual_and_seeds_repeat),
        SHELL_TEST(sound_follows_the_clock_and_can_be_checked),
        SHELL_TEST(a_wait_for_sound_or_a_timer_moves_the_clock_and_one_for_a_thread_does_not),
        SHELL_TEST(a_video_has_every_frame_and_the_sound_even_after_a_crash),
        SHELL_TEST(a_script_finds_a_picture_wherever_it_is),
        SHELL_TEST(scripts_run_side_by_side_into_one_report),
        SHELL_TEST(the_monkey_leaves_a_script_that_repeats_its_crash),
        SHELL_TEST(a_recording_replays_frame_for_frame_with_its_checks),
        SHELL_TEST(a_script_and_picture_of_the_first_release_still_pass),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
