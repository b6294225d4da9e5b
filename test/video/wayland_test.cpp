// Both drivers on weston. It runs in an Xvfb, which shows its picture and gives it a keyboard and a mouse:
// SDL 2.26 crashes on a compositor that has no seat.
#include <unistd.h>

#include <array>

#include "video/on_desktop.h"

namespace {

using test::desktop;

void pump_until_shown(hybrid::Point point, std::uint32_t colour) {
    assert_true(test::eventually([&] {
        SDL_PumpEvents();
        return desktop->pixel_at(point) == (colour | 0xff000000);
    }));
}

// Weston follows the pointer only once it has seen it enter, which it may have missed while it started.
void show_weston_the_pointer() {
    SDL_SetVideoMode(640, 400, 16, SDL_NOFRAME);
    assert_true(test::eventually([] {
        for (const int x : {700, 300, 310}) desktop->move_pointer({x, 300});
        SDL_PumpEvents();
        hybrid::Point pointer;
        SDL_GetMouseState(&pointer.x, &pointer.y);
        return pointer.y > 250;
    }));
}

void a_fullscreen_game_is_scaled_and_takes_input(void**) {
    show_weston_the_pointer();
    SDL_Surface* screen = SDL_SetVideoMode(100, 100, 16, SDL_FULLSCREEN);
    assert_non_null(screen);
    std::array<char, 32> name{};
    assert_string_equal(SDL_VideoDriverName(name.data(), name.size()), std::getenv("SDL_VIDEODRIVER"));
    for (const Sint16 corner : {0, 99, 50}) {
        SDL_Rect dot{corner, corner, 1, 1};
        SDL_FillRect(screen, &dot, 0xf81f);
        SDL_UpdateRects(screen, 1, &dot);
        pump_until_shown({120 + corner * 4 + 3, corner * 4}, 0xff00ff);
        pump_until_shown({120, 3}, 0xff00ff);
        pump_until_shown({119, 3}, 0);
    }
    desktop->move_pointer({162, 82});
    desktop->set_key("a", true);
    assert_true(test::eventually([] {
        SDL_PumpEvents();
        hybrid::Point pointer;
        SDL_GetMouseState(&pointer.x, &pointer.y);
        return pointer == hybrid::Point{10, 20} && SDL_GetKeyState(nullptr)[SDLK_a];
    }));
    desktop->set_key("a", false);
}

}  // namespace

// Only the slow unwinder sees through SDL2 to Wayland, whose leaks are not ours.
extern "C" [[gnu::visibility("default")]] const char* __asan_default_options() {
    return "fast_unwind_on_malloc=0:malloc_context_size=12";
}

// With llvmpipe's shaders registered, GCC 12's unwinder allocates under its own lock, and so deadlocks.
extern "C" [[gnu::visibility("default")]] void __register_frame(void*) {}
extern "C" [[gnu::visibility("default")]] void __deregister_frame(void*) {}

int main() {
    const test::Desktop outer({800, 400});
    desktop = &outer;
    const test::ScratchFolder runtime;
    setenv("XDG_RUNTIME_DIR", runtime.path().c_str(), 1);
    const test::BackgroundProcess weston({"weston", "--backend=x11-backend.so", "--use-pixman", "--no-config",
                                          "--socket=test", "--width=640", "--height=400"});
    assert_true(test::eventually([&] { return access(runtime.file("test").c_str(), F_OK) == 0; }));
    setenv("WAYLAND_DISPLAY", "test", 1);
    unsetenv("DISPLAY");

    const CMUnitTest tests[] = {VIDEO_TEST(a_fullscreen_game_is_scaled_and_takes_input)};
    int failed = 0;
    for (const char* driver : {"hybrid", "hybrid-soft"}) {
        setenv("SDL_VIDEODRIVER", driver, 1);
        failed += cmocka_run_group_tests_name(driver, tests, nullptr, nullptr);
    }
    return failed;
}
