#include "launcher/shell.h"

namespace {

using test::Shell;

// The first run saves the picture that the others must match, and that a run without the input must not.
void play(void** state, const std::string& game, int runs = 10) {
    Shell& shell = Shell::of(state);
    const std::string script = " \"$SOURCE_DIR/test/automation/scripts/" + game + ".txt\" >play.txt\n";
    const std::string run = "sdl-hybrid --headless --script play.txt " + game;
    shell.expect("cat" + script + run, 0);
    const std::string again = "sed 's/^save/expect/'" + script + run;
    for (int round = 2; round <= runs; ++round) shell.expect(again, 0);
    shell.expect("sed 's/^save/expect/; s/^key .*/wait 200/; s/^click.*/wait 300/; /^key/d'" + script + run,
                 1, "pixels differ");
}

void vectoroids_plays_the_same_every_time(void** state) { play(state, "vectoroids"); }
void vor_plays_the_same_every_time(void** state) { play(state, "vor"); }
void circuslinux_plays_the_same_every_time(void** state) { play(state, "circuslinux"); }

void an_sdl2_game_of_each_kind_plays_the_same_every_time(void** state) {
    // A streaming texture, a renderer's own drawing, and OpenGL.
    for (const char* game : {"sopwith", "vonsh", "chromium-bsu"}) play(state, game, 2);
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        SHELL_TEST(vectoroids_plays_the_same_every_time),
        SHELL_TEST(vor_plays_the_same_every_time),
        SHELL_TEST(circuslinux_plays_the_same_every_time),
        SHELL_TEST(an_sdl2_game_of_each_kind_plays_the_same_every_time),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
