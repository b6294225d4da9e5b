// Whole programs under the launcher's scripts, however they come by SDL2.
#include "launcher/shell.h"
#include "video/pixel/png.h"

namespace {

using hybrid::pixel::Image;
using test::Shell;

constexpr const char* kHeadless = "sdl-hybrid --headless --timeout 20 --script play.txt ";

void plays_the_script(Shell& shell, const std::string& options, const std::string& game,
                      const std::string& driver) {
    hybrid::save_png(Image({192, 144}, 0xffff0000), shell.file("red.png"));
    hybrid::save_png(Image({192, 144}, 0xff00ff00), shell.file("green.png"));
    shell.write("play.txt", "expect red.png\nkey a\nclick 60 7\nexpect green.png\nclose\nwait exit\n");
    shell.expect(kHeadless + options + " --window 3 --max-fps 20 \"$BUILD_DIR\"/test/plugin/" + game, 0,
                 "driver " + driver +
                     "\ntimer of 30000 at 30000\nslept 3600 s\n10 frames in 500 ms\nkey a held 1\nbuttons 1 "
                     "at 60,7\n");
}

void a_dynamic_program_is_scaled(void** state) {
    plays_the_script(Shell::of(state), "--driver hybrid-soft", "game-dynamic", "hybrid-soft");
}

// SDL2_gfx, for the prescale, brings the system's SDL2 in by name.
void a_static_program_is_scaled(void** state) {
    plays_the_script(Shell::of(state), "--prescale pot", "game-static", "hybrid");
}

void a_program_that_loads_sdl2_is_scaled(void** state) {
    plays_the_script(Shell::of(state), "", "game-dlopen", "hybrid");
}

void a_renderer_program_gets_a_scripts_keys(void** state) {
    Shell& shell = Shell::of(state);
    shell.write("play.txt", "key b\nclose\nwait exit\n");
    shell.expect(std::string(kHeadless) + "\"$BUILD_DIR\"/test/plugin/game-dynamic renderer", 0,
                 "key b held 1");
}

// A window this large is more than a mode may be.
void a_step_that_needs_a_picture_that_we_cannot_have_fails_at_once(void** state) {
    Shell& shell = Shell::of(state);
    for (const char* step : {"click 1 1", "save no.png", "wait 2 frames"}) {
        shell.write("play.txt", std::string("key b\n") + step + "\n");
        shell.expect(std::string(kHeadless) + "\"$BUILD_DIR\"/test/plugin/game-dynamic wide-renderer", 1,
                     "play.txt:2: this step needs the picture, but Invalid mode size");
    }
}

void our_sdl12_is_not_scaled_twice(void** state) {
    Shell& shell = Shell::of(state);
    hybrid::save_png(Image({128, 96}, 0xff0000ff), shell.file("blue.png"));
    shell.write("play.txt", "expect blue.png\nclick 60 7\nwait 5s\nkey t\n");
    shell.expect(std::string(kHeadless) +
                     "--window 2 env SDL_DYNAMIC_API=\"$BUILD_DIR\"/.libs/libSDL2-hybrid.so probe",
                 0, "date 946728000\nbutton 1 at 60 7\ndown t 116\nseconds 5\n");
}

void only_the_entry_is_exported(void** state) {
    Shell& shell = Shell::of(state);
    shell.run("nm -D --defined-only -j \"$BUILD_DIR\"/.libs/libSDL2-hybrid.so");
    assert_string_equal(shell.output().c_str(), "SDL_DYNAPI_entry\n");
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        SHELL_TEST(a_dynamic_program_is_scaled),
        SHELL_TEST(a_static_program_is_scaled),
        SHELL_TEST(a_program_that_loads_sdl2_is_scaled),
        SHELL_TEST(a_renderer_program_gets_a_scripts_keys),
        SHELL_TEST(our_sdl12_is_not_scaled_twice),
        SHELL_TEST(only_the_entry_is_exported),
        SHELL_TEST(a_step_that_needs_a_picture_that_we_cannot_have_fails_at_once),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
