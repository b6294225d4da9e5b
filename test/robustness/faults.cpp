// What the machine lacks or loses, and the ways in which a game ends.

#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

#include "robustness/child.h"

// Last, for X11's macros.
#include <SDL/SDL_syswm.h>

namespace {

using namespace test;

std::string driver_in_use() {
    std::array<char, 32> name{};
    SDL_VideoDriverName(name.data(), name.size());
    return name.data();
}

bool has_loaded(const char* library) {
    std::ifstream maps("/proc/self/maps");
    for (std::string line; std::getline(maps, line);)
        if (line.contains(library)) return true;
    return false;
}

void draw_frames(int count) {
    for (int i = 0; i < count; ++i) {
        draw_frame();
        SDL_PumpEvents();
        SDL_Delay(1);
    }
}

void no_display_is_an_error_that_names_the_way_out(void** state) {
    expect_exit(0, [&] {
        setenv("SDL_VIDEODRIVER", static_cast<const char*>(*state), 1);
        assert_int_equal(SDL_Init(SDL_INIT_VIDEO), -1);
        assert_non_null(std::strstr(SDL_GetError(), "No available video device"));
        assert_null(SDL_SetVideoMode(320, 200, 0, 0));
        setenv("SDL_HYBRID_BACKEND", "offscreen", 1);
        start_game();
        SDL_Quit();
    });
}

void expect_fallback(const std::function<void()>& break_gl) {
    const Ending ending = expect_exit(0, [&] {
        break_gl();
        setenv("SDL_VIDEODRIVER", "hybrid", 1);
        start_game();
        expect_working_picture();
        assert_true(driver_in_use() == "hybrid-soft");
        assert_null(SDL_SetVideoMode(320, 200, 0, SDL_OPENGL));
        start_game();
        expect_working_picture();
        SDL_Quit();
    });
    assert_int_equal(ending.warnings(), 1);
}

void without_gl_libraries_the_cpu_takes_over(void**) {
    expect_fallback([] {
        open_desktop(nullptr);
        for (const char* variable : {"SDL_OPENGL_LIBRARY", "SDL_VIDEO_GL_DRIVER", "SDL_VIDEO_EGL_DRIVER"})
            setenv(variable, "/nonexistent", 1);
    });
}

void with_glx_but_no_driver_the_cpu_takes_over(void**) {
    expect_fallback([] {
        open_desktop(nullptr);
        setenv("LIBGL_DRIVERS_PATH", "/nonexistent", 1);
    });
}

void without_glx_the_cpu_takes_over(void**) {
    expect_fallback(
        [] { desktop = new Desktop(kDesktopSize, Desktop::Manager::none, {"-extension", "GLX"}); });
}

void only_hybrid_loads_gl(void** state) {
    expect_exit(0, [&] {
        prepare_desktop(state);
        start_game();
        expect_working_picture();
        assert_int_equal(has_loaded("/libGL") || has_loaded("/libEGL") || has_loaded("_dri.so"),
                         driver_in_use() == "hybrid");
        SDL_Quit();
    });
}

void a_damaged_shader_is_one_warning(void**) {
    const ScratchFolder folder;
    const std::array<std::string, 4> contents{"", std::string("VERTEX\0\xff", 8),
                                              "#if defined(VERTEX)\nvoid ma",
                                              "VERTEX" + std::string(2 << 20, '(')};
    const Ending ending = expect_exit(0, [&] {
        open_desktop(nullptr);
        setenv("SDL_HYBRID_FILTER", folder.file("damaged.glsl").c_str(), 1);
        for (const std::string& text : contents) {
            std::ofstream(folder.file("damaged.glsl")) << text;
            start_game();
            expect_working_picture();
            SDL_Quit();
        }
    });
    assert_int_equal(ending.warnings(), contents.size());
    assert_true(ending.count("damaged.glsl") >= ending.warnings());
}

void no_audio_device_fails_only_the_opening(void**) {
    expect_exit(0, [] {
        setenv("SDL_VIDEODRIVER", "dummy", 1);
        setenv("SDL_AUDIODRIVER", "disk", 1);
        setenv("SDL_DISKAUDIOFILE", "/nonexistent/sound", 1);
        assert_int_equal(SDL_Init(SDL_INIT_EVERYTHING), 0);
        SDL_AudioSpec spec{22050, AUDIO_S16SYS, 2, 0, 512, 0, 0, [](void*, Uint8*, int) {}, nullptr};
        assert_int_equal(SDL_OpenAudio(&spec, nullptr), -1);
        assert_non_null(std::strstr(SDL_GetError(), "audio device"));
        assert_int_equal(SDL_GetAudioStatus(), SDL_AUDIO_STOPPED);
        start_game();
        SDL_Quit();
    });
}

// Xlib ends the process, as it does under classic.
void losing_the_x_server_ends_the_game_without_a_hang(void** state) {
    for (const bool pumps : {true, false})
        expect_exit(1, [&] {
            prepare_desktop(state);
            start_game();
            std::atexit(SDL_Quit);
            expect_working_picture();
            close_desktop(nullptr);
            for (int frame = 0;; ++frame) {
                draw_frame();
                if (pumps || frame > 100) SDL_PumpEvents();
                SDL_Delay(1);
            }
        });
}

// Xlib calls exit() on the presenter's thread, while the game's has our lock, as it does in a pump.
void losing_the_x_server_under_the_lock_is_no_hang_either(void** state) {
    expect_exit(1, [&] {
        prepare_desktop(state);
        start_game();
        std::atexit([] {
            SDL_EnableKeyRepeat(0, 0);
            SDL_ShowCursor(SDL_QUERY);
            if (SDL_WasInit(0)) SDL_Quit();
        });
        expect_working_picture();
        SDL_SysWMinfo info{};
        SDL_VERSION(&info.version);
        assert_int_equal(SDL_GetWMInfo(&info), 1);
        info.info.x11.lock_func();
        close_desktop(nullptr);
        for (int frame = 0;; ++frame) {
            draw_frame();
            if (frame > 100) SDL_PumpEvents();
            SDL_Delay(1);
        }
    });
}

void sigterm_is_a_quit_event_until_sdl_quit(void** state) {
    const Ending ending = expect_exit(128 + SIGTERM, [&] {
        prepare_desktop(state);
        start_game();
        draw_frames(3);
        kill(getpid(), SIGTERM);
        for (SDL_Event event{}; event.type != SDL_QUIT;) assert_true(SDL_WaitEvent(&event));
        SDL_Quit();
        std::fputs("quit\n", stderr);
        kill(getpid(), SIGTERM);
        pause();
    });
    assert_int_equal(ending.count("quit\n"), 1);
}

void exit_with_work_in_flight(void** state, bool quits_at_exit) {
    expect_exit(7, [&] {
        prepare_desktop(state);
        if (quits_at_exit) std::atexit(SDL_Quit);
        assert_int_equal(SDL_Init(SDL_INIT_EVERYTHING | SDL_INIT_EVENTTHREAD), 0);
        start_game();
        SDL_AudioSpec spec{22050, AUDIO_S16SYS, 2, 0, 64, 0, 0, [](void*, Uint8*, int) {}, nullptr};
        assert_int_equal(SDL_OpenAudio(&spec, nullptr), 0);
        SDL_PauseAudio(0);
        const auto flip = [](Uint32 interval, void*) {
            SDL_Flip(SDL_GetVideoSurface());
            return interval;
        };
        draw_frames(2);
        SDL_AddTimer(1, flip, nullptr);
        SDL_Delay(15);
        SDL_SetGamma(2, 2, 2);
        std::exit(7);
    });
}

void a_game_may_exit_without_quitting(void** state) { exit_with_work_in_flight(state, false); }

void a_game_may_quit_from_an_exit_handler(void** state) { exit_with_work_in_flight(state, true); }

void a_forked_child_may_exit(void** state) {
    expect_exit(0, [&] {
        prepare_desktop(state);
        assert_int_equal(SDL_Init(SDL_INIT_EVERYTHING), 0);
        start_game();
        std::atexit(SDL_Quit);
        SDL_AudioSpec spec{22050,  AUDIO_S16SYS, 2, 0, 64, 0, 0, [](void*, Uint8*, int) { usleep(2000); },
                           nullptr};
        assert_int_equal(SDL_OpenAudio(&spec, nullptr), 0);
        SDL_PauseAudio(0);
        const auto dawdle = [](Uint32 interval, void*) { return usleep(20000) + interval; };
        SDL_AddTimer(1, dawdle, nullptr);
        for (int i = 0; i < 40; ++i) {
            draw_frames(3);
            expect_exit(0, [] { alarm(30); });
        }
        expect_working_picture();
    });
}

void starting_and_quitting_in_a_loop_keeps_no_thread_or_descriptor(void** state) {
    expect_exit(0, [&] {
        prepare_desktop(state);
        const auto cycle = [] {
            assert_int_equal(SDL_Init(SDL_INIT_EVERYTHING), 0);
            start_game();
            draw_frame();
            SDL_Quit();
        };
        cycle();
        const long descriptors = open_descriptors();
        const long threads = process_status("Threads");
        for (int i = 0; i < 5; ++i) cycle();
        assert_int_equal(open_descriptors(), descriptors);
        assert_true(eventually([&] { return process_status("Threads") <= threads; }));
    });
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        ON_BOTH_DRIVERS(no_display_is_an_error_that_names_the_way_out),
        cmocka_unit_test(without_gl_libraries_the_cpu_takes_over),
        cmocka_unit_test(with_glx_but_no_driver_the_cpu_takes_over),
        cmocka_unit_test(without_glx_the_cpu_takes_over),
        ON_BOTH_DRIVERS(only_hybrid_loads_gl),
        cmocka_unit_test(a_damaged_shader_is_one_warning),
        cmocka_unit_test(no_audio_device_fails_only_the_opening),
        ON_BOTH_DRIVERS(losing_the_x_server_ends_the_game_without_a_hang),
        ON_BOTH_DRIVERS(losing_the_x_server_under_the_lock_is_no_hang_either),
        ON_BOTH_DRIVERS(sigterm_is_a_quit_event_until_sdl_quit),
        ON_BOTH_DRIVERS(a_game_may_exit_without_quitting),
        ON_BOTH_DRIVERS(a_game_may_quit_from_an_exit_handler),
        ON_BOTH_DRIVERS(a_forked_child_may_exit),
        ON_BOTH_DRIVERS(starting_and_quitting_in_a_loop_keeps_no_thread_or_descriptor),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
