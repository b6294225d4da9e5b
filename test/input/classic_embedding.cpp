// SDL_WINDOWID. The test is the host: its window is a widget inside a larger one, as a toolkit would have it.
#include <cstring>
#include <optional>

#include "input/game.h"

// Last, for its macros.
#include <X11/Xlib.h>

namespace {

using hybrid::Point;
using hybrid::Rect;
using test::eventually;
using test::take_events;

constexpr Rect kWidget{40, 30, 160, 120};
constexpr std::uint32_t kFrameColour = 0xff336699;
constexpr std::uint32_t kRed = 0xffff0000;
constexpr std::uint32_t kGreen = 0xff00ff00;

std::optional<test::Desktop> desktop;
Window frame = 0;
Window widget = 0;

Display* host() { return desktop->connection(); }

int open_host(void** state) {
    frame = XCreateSimpleWindow(host(), DefaultRootWindow(host()), 0, 0, 500, 400, 0, 0, kFrameColour);
    widget = XCreateSimpleWindow(host(), frame, kWidget.x, kWidget.y, kWidget.w, kWidget.h, 0, 0, 0);
    XMapSubwindows(host(), frame);
    XMapWindow(host(), frame);
    XSetInputFocus(host(), frame, RevertToPointerRoot, CurrentTime);
    XSync(host(), True);
    setenv("SDL_WINDOWID", std::to_string(widget).c_str(), 1);
    desktop->move_pointer({0, 0});
    return test::use_ours(state);
}

int close_host(void** state) {
    test::quit_game(state);
    XDestroyWindow(host(), frame);
    unsetenv("SDL_VIDEODRIVER");
    return 0;
}

// Red, with a green bottom right quarter.
SDL_Surface* show_mode(int width, int height, Uint32 flags = 0) {
    assert_int_equal(SDL(Init)(SDL_INIT_VIDEO), 0);
    SDL_Surface* screen = SDL(SetVideoMode)(width, height, 32, flags);
    assert_non_null(screen);
    SDL_Rect quarter{Sint16(width / 2), Sint16(height / 2), Uint16(width), Uint16(height)};
    SDL(FillRect)(screen, nullptr, kRed);
    SDL(FillRect)(screen, &quarter, kGreen);
    SDL(Flip)(screen);
    return screen;
}

void await(Point in_widget, std::uint32_t colour) {
    assert_true(eventually([&] {
        SDL(PumpEvents)();
        return desktop->pixel_at({kWidget.x + in_widget.x, kWidget.y + in_widget.y}) == colour;
    }));
}

XWindowAttributes attributes() {
    XWindowAttributes found{};
    assert_true(XGetWindowAttributes(host(), widget, &found));
    return found;
}

void the_desktop_looks_as_on_classic_and_the_window_outlives_the_game(void**) {
    std::vector<std::uint32_t> on_classic;
    for (const std::string driver : {"x11", "hybrid", "hybrid-soft"}) {
        test::game_library = driver == "x11" ? &test::Library::classic() : &test::Library::ours();
        setenv("SDL_VIDEODRIVER", driver.c_str(), 1);
        XClearWindow(host(), widget);
        XSync(host(), False);
        SDL_Surface* screen = show_mode(kWidget.w, kWidget.h, SDL_FULLSCREEN | SDL_NOFRAME);
        assert_false(screen->flags & SDL_FULLSCREEN);
        assert_int_equal(SDL(WM_ToggleFullScreen)(screen), 0);
        await({kWidget.w - 1, kWidget.h - 1}, kGreen);
        if (driver == "x11") on_classic = desktop->screenshot().pixels;
        assert_true(desktop->screenshot().pixels == on_classic);
        SDL(Quit)();
        const XWindowAttributes left = attributes();
        assert_int_equal(left.map_state, IsViewable);
        assert_true((Rect{left.x, left.y, left.width, left.height} == kWidget));
        assert_int_equal(left.all_event_masks, 0);
    }
}

void keys_and_clicks_arrive_in_the_games_pixels(void**) {
    show_mode(kWidget.w / 2, kWidget.h / 2);
    await({kWidget.w - 1, kWidget.h - 1}, kGreen);
    desktop->move_pointer({kWidget.x + 100, kWidget.y + 50});
    desktop->set_button(1, true);
    desktop->set_button(1, false);
    test::type(*desktop, "a");
    const std::string events = take_events(*desktop, SDL_MOUSEBUTTONDOWNMASK | SDL_KEYDOWNMASK);
    assert_true(events.starts_with("press 1 50 25;down 38 97 "));
}

void a_host_that_takes_input_keeps_it(void**) {
    XSelectInput(host(), widget, ButtonPressMask | KeyPressMask);
    XSync(host(), False);
    show_mode(kWidget.w, kWidget.h);
    desktop->move_pointer({kWidget.x + 5, kWidget.y + 5});
    desktop->set_button(1, true);
    desktop->set_button(1, false);
    test::type(*desktop, "a");
    assert_true(take_events(*desktop, SDL_MOUSEBUTTONDOWNMASK | SDL_KEYDOWNMASK).starts_with("down 38 97 "));
    XEvent event;
    XSync(host(), False);
    assert_true(XCheckTypedWindowEvent(host(), widget, ButtonPress, &event));
    assert_true(XCheckTypedWindowEvent(host(), widget, KeyPress, &event));
}

void the_picture_follows_the_hosts_size_and_a_new_mode_does_not_change_it(void**) {
    show_mode(kWidget.w, kWidget.h);
    XResizeWindow(host(), widget, 2 * kWidget.w, 2 * kWidget.h);
    XSync(host(), False);
    await({2 * kWidget.w - 1, 2 * kWidget.h - 1}, kGreen);
    await({kWidget.w - 2, kWidget.h - 2}, kRed);
    show_mode(640, 480);
    assert_int_equal(attributes().width, 2 * kWidget.w);
}

void an_opengl_mode_draws_there_too(void**) {
    show_mode(kWidget.w, kWidget.h);
    assert_non_null(SDL(SetVideoMode)(kWidget.w, kWidget.h, 0, SDL_OPENGL));
    constexpr unsigned kColourBuffer = 0x4000;
    reinterpret_cast<void (*)(float, float, float, float)>(SDL(GL_GetProcAddress)("glClearColor"))(0, 0, 1,
                                                                                                   1);
    reinterpret_cast<void (*)(unsigned)>(SDL(GL_GetProcAddress)("glClear"))(kColourBuffer);
    SDL(GL_SwapBuffers)();
    await({0, 0}, 0xff0000ff);
    await({-1, 0}, kFrameColour);
}

void the_host_may_destroy_its_window_first(void**) {
    SDL_Surface* screen = show_mode(kWidget.w, kWidget.h);
    await({0, 0}, kRed);
    XDestroyWindow(host(), widget);
    XSync(host(), False);
    SDL(FillRect)(screen, nullptr, kGreen);
    assert_int_equal(SDL(Flip)(screen), 0);
    SDL(PumpEvents)();
    SDL(Quit)();
    unsetenv("SDL_WINDOWID");
    show_mode(64, 48);
}

void a_wrong_number_is_an_error_that_names_the_variable(void**) {
    assert_int_equal(SDL(Init)(SDL_INIT_VIDEO), 0);
    for (const char* id : {"0x7fffff", "main", "12 monkeys", "0"}) {
        setenv("SDL_WINDOWID", id, 1);
        assert_null(SDL(SetVideoMode)(64, 48, 32, 0));
        assert_non_null(std::strstr(SDL(GetError)(), "SDL_WINDOWID"));
    }
}

}  // namespace

#define HOST_TEST(name) cmocka_unit_test_setup_teardown(name, open_host, close_host)

int main() {
    const CMUnitTest tests[] = {
        HOST_TEST(the_desktop_looks_as_on_classic_and_the_window_outlives_the_game),
        HOST_TEST(keys_and_clicks_arrive_in_the_games_pixels),
        HOST_TEST(a_host_that_takes_input_keeps_it),
        HOST_TEST(the_picture_follows_the_hosts_size_and_a_new_mode_does_not_change_it),
        HOST_TEST(an_opengl_mode_draws_there_too),
        HOST_TEST(the_host_may_destroy_its_window_first),
        HOST_TEST(a_wrong_number_is_an_error_that_names_the_variable),
    };
    desktop.emplace(hybrid::Size{640, 480});
    const int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    desktop.reset();
    return failures;
}
