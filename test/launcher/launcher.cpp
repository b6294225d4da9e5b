#include "launcher/shell.h"
#include "settings/table.h"
#include "support/desktop.h"

namespace {

using test::Shell;

void arguments_pass_untouched(void** state) {
    Shell::of(state).expect(
        R"(sdl-hybrid --scale integer printf '<%s>' --help '' 'a b' '[x,y]' -- ++ '$(x)')", 0,
        "<--help><><a b><[x,y]><--><++><$(x)>");
    Shell::of(state).expect("cp /bin/echo ./-e; PATH=.:$PATH sdl-hybrid --vsync=off -- -e fine", 0, "fine");
}

void the_game_takes_the_launchers_process(void** state) {
    Shell::of(state).expect("sdl-hybrid sh -c 'exit 42'", 42);
    Shell::of(state).expect(
        "sdl-hybrid sh -c 'echo $$ >pid; kill -USR1 $$' & wait $!; echo $? $(($! - $(<pid)))", 0, "138 0");
}

void signals_and_status_pass_while_recording(void** state) {
    Shell::of(state).expect(R"(
        sdl-hybrid --record r.txt sh -c "trap 'exit 33' TERM; touch $PWD/up; while :; do sleep 0.01; done" &
        until [ -e up ]; do sleep 0.01; done; kill $!; wait $!)",
                            33);
}

void a_script_finds_what_is_in_the_games_folders(void** state) {
    Shell::of(state).expect("PATH=$BUILD_DIR:/bin sdl-hybrid sh -c 'echo $PATH'", 0,
                            ":/bin:/usr/local/games:/usr/games\n");
}

void what_cannot_run_is_explained(void** state) {
    Shell& shell = Shell::of(state);
    shell.expect("sdl-hybrid", 2, "A game is required");
    shell.expect("sdl-hybrid --nonsense true", 2, "--nonsense");
    shell.expect("sdl-hybrid no-such-game", 127, "cannot find the game \"no-such-game\"");
    shell.expect("touch plain; sdl-hybrid ./plain", 126, "Permission denied");
    shell.expect("echo '#!/no/shell' >s; chmod +x s; sdl-hybrid ./s", 126, "interpreter");
    shell.expect(R"(printf '\177ELF\1\1\1\0\0\0\0\0\0\0\0\0\2\0\50\0' >arm; sdl-hybrid ./arm)", 126,
                 "is a 32-bit ARM program, and there is no such build");
    shell.expect("cp /bin/true old; echo No video mode large enough >>old; sdl-hybrid ./old", 126,
                 "has SDL 1.2 built into it");
}

void a_truncated_program_is_inspected_safely(void** state) {
    Shell::of(state).expect(R"sh(for size in 5 40 64 200; do
        head -c $size "$(type -P probe)" >cut; sdl-hybrid ./cut
        status=$?; [ $status = 126 ] || exit $status; done)sh",
                            0);
}

void the_driver_is_ours_whether_named_or_not(void** state) {
    Shell& shell = Shell::of(state);
    shell.expect("sdl-hybrid --headless probe once", 0, "driver hybrid,");
    shell.expect("sdl-hybrid --headless --driver HYBRID-SOFT probe once", 0, "driver hybrid-soft,");
    shell.expect("SDL_VIDEODRIVER=dummy sdl-hybrid probe once", 0, "driver hybrid-soft,");
}

void ours_wins_over_a_bundled_sdl(void** state) {
    Shell& shell = Shell::of(state);
    shell.write("start", "#!/bin/sh\ncd /; LD_LIBRARY_PATH=$HOME/bundled probe once\n");
    shell.expect("mkdir bundled; touch bundled/libSDL-1.2.so.0; chmod +x start; ./start", 127, "too short");
    shell.expect("sdl-hybrid --backend dummy ./start", 0, "driver hybrid");
    shell.expect("cp \"$(type -P probe-rpath)\" game; ./game once", 127, "too short");
    shell.expect("sdl-hybrid --backend dummy ./game once", 0, "driver hybrid");
}

void a_library_with_much_thread_local_storage_still_loads(void** state) {
    Shell& shell = Shell::of(state);
    shell.write("big.c", "__thread char big[4000]; int main() { return big[1]; }");
    shell.expect(
        "cc -shared -fPIC -ftls-model=initial-exec big.c -o big.so && cc ./big.so -o game && "
        "sdl-hybrid sh -c ./game",
        0);
}

void a_headless_gl_game_has_a_back_buffer(void** state) {
    Shell::of(state).expect("PROBE_GL=1 sdl-hybrid --headless \"$BUILD_DIR\"/test/launcher/probe once", 0,
                            "back buffer 1");
}

void glew_needs_no_glx_when_headless(void** state) {
    Shell& shell = Shell::of(state);
    // GLEW's result is 4 with no GLX display, and 1 with no GL.
    shell.write("glew.c", "#include <stdlib.h>\nint glewInit() { return atoi(getenv(\"RESULT\")); }");
    shell.write("game.c", "int glewInit(); int main() { return glewInit(); }");
    shell.write("host.c", R"(#include <dlfcn.h>
        int main() { return ((int (*)())dlsym(dlopen("./game.so", RTLD_NOW), "main"))(); })");
    shell.expect(
        "cc -shared -fPIC glew.c -o glew.so && cc game.c ./glew.so -o game && "
        "cc -shared -fPIC game.c ./glew.so -o game.so && cc host.c -o host",
        0);
    for (const std::string game : {"./game", "./host"}) {
        shell.expect("RESULT=4 sdl-hybrid --headless --clock virtual " + game, 0);
        shell.expect("RESULT=1 sdl-hybrid --headless --clock virtual " + game, 1);
        shell.expect("RESULT=4 sdl-hybrid --clock virtual " + game, 4);
    }
}

void a_setgid_game_runs_without_its_group(void** state) {
    // Only root can give the file a group that is not its own; for others, the games test has a real one.
    Shell::of(state).expect(R"sh(cp "$(type -P probe)" game; [ $UID != 0 ] || chgrp 60 game; chmod g+s game
        sdl-hybrid --backend dummy ./game once)sh",
                            0, "driver hybrid");
    Shell::of(state).expect("sdl-hybrid sh -c 'grep NoNewPrivs /proc/self/status'", 0, "1");
}

// A setgid game that adds a line to its scores, as a user who is not in its group. Root has to become one.
void a_setgid_game_keeps_its_scores_and_spares_the_shared_ones(void** state) {
    Shell& shell = Shell::of(state);
    shell.write("game.c", R"(#include <fcntl.h>
        #include <stdio.h>
        #include <unistd.h>
        int main() {
            FILE* scores = fopen("shared/scores", "a+");
            if (!scores || fputs("mine\n", scores) < 0) return 1;
            rewind(scores);
            for (int letter; (letter = fgetc(scores)) != EOF;) putchar(letter);
            if (access("shared/new", F_OK) == 0) puts("and a new file");
            return chdir("shared") || creat("draft", 0644) < 0 || rename("draft", "new");
        })");
    shell.expect(R"sh(
        cc game.c -o game; mkdir -p shared me bin/.libs; echo theirs >shared/scores
        cp "$BUILD_DIR/sdl-hybrid" bin; cp "$BUILD_DIR"/.libs/{libSDL-1.2.so.0,libsdl-hybrid-hooks.so} bin/.libs
        if [ $UID = 0 ]; then
            chown 65534 me; chgrp -R 60 game shared; chmod -R g+w shared; chmod g+s game; chmod 755 .
            play() { HOME=$PWD/me setpriv --reuid=65534 --regid=65534 --clear-groups bin/sdl-hybrid ./game; }
        else
            chmod -R g+w shared
            play() { SDL_HYBRID_SHARED_GROUP=$(id -g) SDL_HYBRID_PRIVATE_COPIES=$PWD/me \
                LD_PRELOAD=bin/.libs/libsdl-hybrid-hooks.so ./game; }
        fi
        play >/dev/null && play && ls shared && cat shared/scores)sh",
                 0, "theirs\nmine\nmine\nand a new file\nscores\ntheirs\n");
}

void a_program_that_the_game_starts_gets_its_video(void** state) {
    Shell& shell = Shell::of(state);
    shell.write("child.c", R"(int SDL_Init(unsigned), puts(const char*);
        int main() { return SDL_Init(0x20) == 0 ? !puts("video") : 1; })");
    shell.expect("cc child.c -o sdl2 -l:libSDL2-2.0.so.0", 0);
    const test::Desktop desktop({128, 96});
    // Without these variables, a program is as far out of our reach as a setgid or static one.
    for (const std::string child : {"./sdl2", "env -u LD_LIBRARY_PATH -u SDL_DYNAMIC_API ./sdl2"})
        for (const std::string launcher :
             {"sdl-hybrid", "SDL_VIDEODRIVER=hybrid-soft sdl-hybrid", "sdl-hybrid --headless"})
            shell.expect(std::string(launcher).append(" probe run '").append(child).append("'"), 0, "video");
}

void a_game_for_sdl_1_1_runs_and_finds_xlib(void** state) {
    Shell& shell = Shell::of(state);
    shell.expect(R"sh(sed s/libSDL-1.2.so.0/libSDL-1.1.so.0/ "$(type -P probe)" >old; chmod +x old
        sdl-hybrid --backend dummy ./old once)sh",
                 0, "driver hybrid");
    shell.expect("touch libSDL-1.1.so.0; sdl-hybrid --backend dummy sh -c 'LD_LIBRARY_PATH=. ./old once'", 0,
                 "driver hybrid");
    // The libraries that it lists are those in which the game's names are sought.
    shell.expect("sdl-hybrid ldd ./old", 0, "libX11.so.6 => /");
}

void a_recording_keeps_the_players_saves_and_says_where(void** state) {
    Shell& shell = Shell::of(state);
    for (const std::string home : {"/recordings/r", "/recordings/r-2"}) {
        shell.expect("sdl-hybrid --record r.txt sh -c '[ ! -e ~/save ] && echo level 2 >~/save'", 0,
                     home + "\n");
        shell.expect("cat .local/share/sdl-hybrid" + home + "/save", 0, "level 2");
    }
}

void a_recorded_wrapper_may_read_the_terminal_and_leave_the_game_running(void** state) {
    Shell& shell = Shell::of(state);
    shell.write("start",
                "read name; (until [ -e gone ]; do sleep 0.01; done; echo $name >played) >/dev/null 2>&1 &");
    shell.expect(
        R"(echo Ada | script -qec 'trap "" HUP; sdl-hybrid --record r.txt sh start' /dev/null; touch gone
        timeout 30 sh -c 'until [ -s played ]; do sleep 0.01; done'; echo "<$(cat played)>")",
        0, "<Ada>");
}

void flags_beat_the_environment_which_beats_the_profile(void** state) {
    Shell& shell = Shell::of(state);
    shell.expect("mkdir -p .config/sdl-hybrid", 0);
    shell.write(".config/sdl-hybrid/config.ini", "backend = dummy\ndepth = 8\n[start]\ndepth = 15\n");
    shell.write("start", "#!/bin/sh\nexec probe once\n");
    shell.expect("LD_LIBRARY_PATH=$BUILD_DIR/.libs probe once", 0, "depth 8");
    shell.expect("chmod +x start; sdl-hybrid ./start", 0, "depth 15");
    shell.expect("SDL_HYBRID_DEPTH=24 sdl-hybrid ./start", 0, "depth 24");
    shell.expect("SDL_HYBRID_DEPTH=24 sdl-hybrid --depth 32 ./start", 0, "depth 32");
}

void each_mistake_is_reported_once(void** state) {
    Shell& shell = Shell::of(state);
    shell.write("my.ini", "scale = huge\n");
    shell.expect(
        "SDL_HYBRID_VSYNC=maybe sdl-hybrid --backend dummy --config my.ini --depth 7 probe once 2>log\n"
        "echo $(grep -c my.ini:1 log) $(grep -c SDL_HYBRID_VSYNC log) $(grep -c -e --depth log)",
        0, "1 1 1");
}

void info_names_the_display_the_sdl_and_the_sources(void** state) {
    Shell& shell = Shell::of(state);
    shell.write("my.ini", "[probe]\nfilter = crt\n");
    shell.expect(
        "SDL_HYBRID_ASPECT=4:3 sdl-hybrid --headless --config my.ini --scale integer --info probe | tr -s ' "
        "'",
        0);
    for (const char* part : {"Presenter: hybrid\n", "llvmpipe", "Links: SDL 1.2", "scale integer (--scale)",
                             "aspect 4:3 (SDL_HYBRID_ASPECT)", "my.ini:2)", "vsync auto (default)"})
        if (!shell.output().contains(part)) fail_msg("no %s in %s", part, shell.output().c_str());
}

void it_works_when_moved_with_a_private_libdir(void** state) {
    Shell::of(state).expect(R"sh(
        prefix="$PWD/a prefix"; mkdir -p "$prefix/bin"
        cp "$BUILD_DIR/sdl-hybrid" "$prefix/bin"; ln -s "$prefix/bin/sdl-hybrid" link
        lib=$(./link probe once 2>&1 | sed -n 's/.*libraries are not in \(.*\);.*/\1/p')
        [[ $lib == "$prefix"/* ]] && lib+=/sdl-hybrid && mkdir -p "$lib" || exit
        cp "$BUILD_DIR"/.libs/{libSDL-1.2.so.0,libSDL2-hybrid.so,libsdl-hybrid-hooks.so} "$lib"; echo wait 50 >play.txt
        ./link --backend dummy --script play.txt sh -c probe)sh",
                            0, "date 946728000");
}

void help_manual_and_completion_know_every_setting(void** state) {
    Shell& shell = Shell::of(state);
    const std::string complete = R"(. "$BUILD_DIR/src/launcher/sdl-hybrid"
        try() { COMP_WORDS=(sdl-hybrid "$@") COMP_CWORD=$# COMPREPLY=(); _sdl_hybrid sdl-hybrid; echo "<${COMPREPLY[*]}>"; }
        try )";
    for (const std::string& source : {std::string("sdl-hybrid --help"), complete + "--",
                                      std::string(R"(tr -d '\\' <"$BUILD_DIR/sdl-hybrid.1")")}) {
        shell.expect(source, 0);
        for (const hybrid::Setting& setting : hybrid::setting_table())
            assert_true(shell.output().contains(std::string("--") + setting.name));
    }
    shell.expect(complete + "--headless --filter s", 0, "<sharp smooth>");
    shell.expect(complete + "--scale = i", 0, "<integer>");
    shell.expect(complete + "--scale fit probe-r", 0, "<probe-rpath>");
    shell.expect(complete + "probe --sc", 0, "<>");
    shell.expect("sdl-hybrid --version", 0, "sdl-hybrid " PACKAGE_VERSION);
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        SHELL_TEST(arguments_pass_untouched),
        SHELL_TEST(the_game_takes_the_launchers_process),
        SHELL_TEST(signals_and_status_pass_while_recording),
        SHELL_TEST(a_script_finds_what_is_in_the_games_folders),
        SHELL_TEST(what_cannot_run_is_explained),
        SHELL_TEST(a_truncated_program_is_inspected_safely),
        SHELL_TEST(the_driver_is_ours_whether_named_or_not),
        SHELL_TEST(ours_wins_over_a_bundled_sdl),
        SHELL_TEST(a_library_with_much_thread_local_storage_still_loads),
        SHELL_TEST(a_headless_gl_game_has_a_back_buffer),
        SHELL_TEST(glew_needs_no_glx_when_headless),
        SHELL_TEST(a_setgid_game_runs_without_its_group),
        SHELL_TEST(a_setgid_game_keeps_its_scores_and_spares_the_shared_ones),
        SHELL_TEST(a_program_that_the_game_starts_gets_its_video),
        SHELL_TEST(a_game_for_sdl_1_1_runs_and_finds_xlib),
        SHELL_TEST(a_recording_keeps_the_players_saves_and_says_where),
        SHELL_TEST(a_recorded_wrapper_may_read_the_terminal_and_leave_the_game_running),
        SHELL_TEST(flags_beat_the_environment_which_beats_the_profile),
        SHELL_TEST(each_mistake_is_reported_once),
        SHELL_TEST(info_names_the_display_the_sdl_and_the_sources),
        SHELL_TEST(it_works_when_moved_with_a_private_libdir),
        SHELL_TEST(help_manual_and_completion_know_every_setting),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
