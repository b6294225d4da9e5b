// Real input and a real window, where we differ from classic on purpose or it cannot be compared.
#include <SDL/SDL_syswm.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xfixes.h>
#include <dlfcn.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <optional>
#include <thread>
#include <utility>

#include "input/game.h"

namespace {

using hybrid::Point;
using hybrid::Rect;
using hybrid::Size;
using test::eventually;
using test::open_window;
using test::take_events;

constexpr Size kDisplay{1000, 600};
std::optional<test::Desktop> desktop;

Point mouse_position() {
    Point position;
    SDL(GetMouseState)(&position.x, &position.y);
    return position;
}

SDL_SysWMinfo wm_info() {
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version);
    assert_int_equal(SDL(GetWMInfo)(&info), 1);
    return info;
}

void send_message(const char* type, long datum) {
    Display* display = desktop->connection();
    XEvent event{.xclient = {ClientMessage,
                             0,
                             True,
                             display,
                             wm_info().info.x11.wmwindow,
                             XInternAtom(display, type, False),
                             32,
                             {}}};
    event.xclient.data.l[0] = datum;
    XSendEvent(display, event.xclient.window, False, 0, &event);
}

void keys_and_scaled_clicks_arrive(void**) {
    const Rect area = open_window(*desktop, {400, 250});
    assert_int_equal(area.w, 800);
    desktop->move_pointer({area.x + area.w / 2, area.bottom() - 1});
    test::press_button(*desktop, 1);
    desktop->set_button(1, false);
    test::type(*desktop, "a");
    assert_gives(take_events(*desktop, SDL_MOUSEBUTTONDOWNMASK | SDL_KEYDOWNMASK),
                 "press 1 200 249;down 38 97 0 0;");
}

void a_warp_in_fullscreen_gives_exactly_that_pixel(void**) {
    test::Random random;
    for (const Size mode : {Size{320, 200}, {640, 480}, {1600, 1200}}) {
        open_window(*desktop, mode, SDL_FULLSCREEN);
        for (const int cursor : {SDL_ENABLE, SDL_DISABLE}) {
            SDL(ShowCursor)(cursor);
            std::vector<Point> targets{
                {mode.w - 1, mode.h - 1}, {0, 0}, {1, 0}, {0, mode.h - 1}, {mode.w - 1, 0}};
            while (targets.size() < 20)
                targets.push_back({random.between(1, mode.w - 2), int(targets.size())});
            for (const Point target : targets) {
                const Point from = mouse_position();
                SDL(WarpMouse)(target.x, target.y);
                const SDL_Event expected{.motion = {SDL_MOUSEMOTION, 0, 0, Uint16(target.x), Uint16(target.y),
                                                    Sint16(target.x - from.x), Sint16(target.y - from.y)}};
                assert_gives(take_events(*desktop, SDL_MOUSEMOTIONMASK),
                             (test::describe(expected) + ";").c_str());
                assert_true(mouse_position() == target);
            }
        }
        SDL(Quit)();
    }
}

void relative_motion_is_scaled_and_the_cursor_returns_in_place(void**) {
    for (const char* raw : {"1", "0"}) {
        setenv("SDL_VIDEO_X11_DGAMOUSE", raw, 1);
        open_window(*desktop, {320, 200}, SDL_FULLSCREEN);
        SDL(WarpMouse)(100, 100);
        SDL(ShowCursor)(SDL_DISABLE);
        take_events(*desktop, 0);
        SDL(GetRelativeMouseState)(nullptr, nullptr);
        for (int step = 0; step < 120; ++step) {
            // SDL2 drops a raw step that equals the one before within a millisecond.
            XTestFakeRelativeMotionEvent(desktop->connection(), 0, 4 + step % 3, CurrentTime);
            take_events(*desktop, 0);
        }
        Point moved;
        SDL(GetRelativeMouseState)(&moved.x, &moved.y);
        assert_int_equal(moved.y, 200);
        SDL(ShowCursor)(SDL_ENABLE);
        assert_gives(take_events(*desktop, SDL_MOUSEMOTIONMASK), "");
        assert_true(mouse_position() == (Point{100, 199}));
        assert_true((Rect{320, 597, 3, 3}).contains(desktop->pointer()));
        assert_int_equal(SDL(WM_GrabInput)(SDL_GRAB_QUERY), SDL_GRAB_OFF);
        SDL(Quit)();
    }
}

void hiding_the_cursor_for_a_frame_does_not_hold_the_pointer_back(void**) {
    for (const bool raw : {true, false}) {
        setenv("SDL_VIDEO_X11_DGAMOUSE", raw ? "1" : "0", 1);
        open_window(*desktop, {320, 200}, SDL_FULLSCREEN);
        SDL(WarpMouse)(10, 10);
        take_events(*desktop, 0);
        SDL(ShowCursor)(SDL_DISABLE);
        if (!raw) SDL(PumpEvents)();
        desktop->move_pointer({320, 300});
        SDL(ShowCursor)(SDL_ENABLE);
        assert_gives(take_events(*desktop, SDL_MOUSEMOTIONMASK), "motion 0 100 100 90 90;");
        SDL(Quit)();
    }
}

void only_an_opengl_screen_hears_of_exposure(void**) {
    for (const Uint32 flags : {0U, Uint32{SDL_OPENGL}}) {
        open_window(*desktop, {320, 200}, flags);
        XClearArea(desktop->connection(), wm_info().info.x11.window, 0, 0, 0, 0, True);
        assert_gives(take_events(*desktop, SDL_VIDEOEXPOSEMASK), flags ? "expose;" : "");
        SDL(Quit)();
    }
}

void a_held_key_repeats_only_when_asked(void**) {
    open_window(*desktop, {320, 200});
    SDL(EnableUNICODE)(1);
    SDL(EnableKeyRepeat)(5, 1);
    desktop->set_key("a", true);
    desktop->set_key("Shift_L", true);
    std::string events;
    const std::string expected = "down 38 97 0 97;down 50 304 0 0;down 38 97 0 97;down 38 97 0 97;";
    assert_true(
        eventually([&] { return (events += take_events(SDL_KEYEVENTMASK)).ends_with(expected.substr(16)); }));
    SDL(EnableKeyRepeat)(0, 0);
    take_events();
    SDL(Delay)(20);
    desktop->set_key("Shift_L", false);
    desktop->set_key("a", false);
    assert_gives(take_events(*desktop, SDL_KEYEVENTMASK), "up 50 304 0 0;up 38 97 0 0;");
}

void dead_keys_compose_and_other_alphabets_keep_latin_syms(void**) {
    setenv("LC_ALL", "C.UTF-8", 1);
    // SDL3, under sdl2-compat, reports none of the keys that are composed, but only their text.
    const bool on_sdl3 = dlopen("libSDL3.so.0", RTLD_LAZY | RTLD_NOLOAD);
    const char* composed = on_sdl3 ? "down 0 0 0 233;" : "down 21 314 0 0;down 26 101 0 233;";
    for (const auto& [layout, keys, expected] : {std::tuple{"setxkbmap de", "dead_acute e", composed},
                                                 {"setxkbmap ru", "Cyrillic_tse", "down 25 119 0 1094;"}}) {
        assert_int_equal(std::system(layout), 0);
        open_window(*desktop, {320, 200});
        SDL(EnableUNICODE)(1);
        test::type(*desktop, keys);
        assert_gives(take_events(*desktop, SDL_KEYDOWNMASK), expected);
        SDL(Quit)();
    }
    assert_int_equal(std::system("setxkbmap us"), 0);
}

bool cursor_becomes(int side, int hot_spot) {
    return eventually([&] {
        take_events();
        XFixesCursorImage* image = XFixesGetCursorImage(desktop->connection());
        const bool right = image->width == side && image->xhot == hot_spot &&
                           Uint32(image->pixels[0]) == 0xff000000 &&
                           Uint32(image->pixels[side / 8]) == 0xffffffff && image->pixels[side / 4] == 0;
        XFree(image);
        return right;
    });
}

void the_cursor_is_scaled_with_the_picture(void**) {
    const Rect area = open_window(*desktop, {400, 250});
    desktop->move_pointer({area.x + 50, area.y + 50});
    std::array<Uint8, 8> data{0x80}, mask{0xc0};
    SDL(SetCursor)(SDL(CreateCursor)(data.data(), mask.data(), 8, 8, 3, 3));
    assert_true(cursor_becomes(16, 7));
    desktop->resize_window(test::kTitle, {400, 250});
    assert_true(cursor_becomes(8, 3));
}

void only_a_resizable_mode_hears_of_a_resize(void**) {
    for (const Uint32 flags : {0U, Uint32{SDL_RESIZABLE}}) {
        open_window(*desktop, {320, 200}, flags);
        desktop->resize_window(test::kTitle, {500, 300});
        assert_true(eventually([] { return desktop->window_area(test::kTitle).w == 500; }));
        assert_gives(take_events(*desktop, SDL_VIDEORESIZEMASK | SDL_VIDEOEXPOSEMASK),
                     flags ? "resize 500 300;" : "");
        SDL(SetVideoMode)(400, 300, 32, flags);
        assert_gives(take_events(*desktop, SDL_VIDEORESIZEMASK), "");
        SDL(Quit)();
    }
}

void window_information_comes_before_a_mode_and_closing_quits_once(void**) {
    SDL(Init)(SDL_INIT_VIDEO);
    const SDL_SysWMinfo early = wm_info();
    open_window(*desktop, {320, 200});
    early.info.x11.lock_func();
    XWindowAttributes attributes{};
    assert_true(XGetWindowAttributes(early.info.x11.display, early.info.x11.wmwindow, &attributes));
    assert_true(XGetWindowAttributes(early.info.x11.display, wm_info().info.x11.window, &attributes));
    early.info.x11.unlock_func();
    assert_int_equal(attributes.map_state, IsViewable);
    send_message("WM_PROTOCOLS", long(XInternAtom(desktop->connection(), "WM_DELETE_WINDOW", False)));
    assert_gives(take_events(*desktop, SDL_QUITMASK), "quit;");
}

void window_manager_messages_come_once_enabled_and_pass_the_filter(void**) {
    open_window(*desktop, {320, 200});
    send_message("GREETING", 1);
    assert_gives(take_events(*desktop, SDL_SYSWMEVENTMASK), "");
    SDL(EventState)(SDL_SYSWMEVENT, SDL_ENABLE);
    SDL(SetEventFilter)([](const SDL_Event* event) {
        return int{event->type == SDL_SYSWMEVENT && event->syswm.msg->event.xevent.type == ClientMessage};
    });
    send_message("GREETING", 42);
    XFlush(desktop->connection());
    SDL_Event event;
    assert_int_equal(SDL(WaitEvent)(&event), 1);
    assert_int_equal(event.syswm.msg->event.xevent.xclient.data.l[0], 42);
}

void raw_motion_is_no_window_manager_message(void**) {
    open_window(*desktop, {320, 200});
    SDL(EventState)(SDL_SYSWMEVENT, SDL_ENABLE);
    XTestFakeRelativeMotionEvent(desktop->connection(), 3, 3, CurrentTime);
    send_message("LAST", 1);
    XFlush(desktop->connection());
    for (int type = 0; type != ClientMessage;) {
        SDL_Event event;
        assert_int_equal(SDL(WaitEvent)(&event), 1);
        if (event.type == SDL_SYSWMEVENT) type = event.syswm.msg->event.xevent.type;
        assert_int_not_equal(type, GenericEvent);
    }
}

void an_icon_set_before_the_mode_keeps_its_colour_key(void**) {
    SDL(Init)(SDL_INIT_VIDEO);
    SDL_Surface* icon = SDL(CreateRGBSurface)(0, 2, 1, 16, 0, 0, 0, 0);
    static_cast<Uint16*>(icon->pixels)[0] = 0xf800;
    SDL(SetColorKey)(icon, SDL_SRCCOLORKEY, 0);
    SDL(WM_SetIcon)(icon, nullptr);
    SDL(FreeSurface)(icon);
    open_window(*desktop, {320, 200});
    Display* display = desktop->connection();
    Atom type = None;
    int format = 0;
    unsigned long count = 0, left = 0;
    unsigned char* bytes = nullptr;
    XGetWindowProperty(display, wm_info().info.x11.wmwindow, XInternAtom(display, "_NET_WM_ICON", False), 0,
                       4, False, AnyPropertyType, &type, &format, &count, &left, &bytes);
    assert_int_equal(count, 4);
    const auto* words = reinterpret_cast<const unsigned long*>(bytes);
    assert_int_equal(Uint32(words[2]), 0xffff0000);
    assert_int_equal(Uint32(words[3]) >> 24, 0);
    XFree(bytes);
}

void iconifying_deactivates_and_releases_keys(void**) {
    open_window(*desktop, {320, 200});
    desktop->set_key("Shift_L", true);
    take_events(*desktop, 0);
    assert_int_equal(SDL(WM_IconifyWindow)(), 1);
    assert_true(eventually(
        [] { return take_events(), !(SDL(GetAppState)() & (SDL_APPACTIVE | SDL_APPINPUTFOCUS)); }));
    assert_false(SDL(GetKeyState)(nullptr)[SDLK_LSHIFT]);
    desktop->set_key("Shift_L", false);
    XMapRaised(desktop->connection(), wm_info().info.x11.wmwindow);
    XFlush(desktop->connection());
    assert_true(eventually([] { return take_events(), SDL(GetAppState)() & SDL_APPACTIVE; }));
}

void the_fullscreen_hotkey_is_hidden_from_the_game(void**) {
    open_window(*desktop, {320, 200});
    test::type(*desktop, "Control_L+Alt_L+Return");
    std::string keys;
    assert_true(eventually([&] {
        keys += take_events(SDL_KEYDOWNMASK);
        return desktop->window_area(test::kTitle).size() == kDisplay;
    }));
    assert_false(keys.contains("down 36"));
    assert_false(SDL(GetVideoSurface)()->flags & SDL_FULLSCREEN);
}

// The player is on another thread, since the game's own stays in its poll.
void the_menu_holds_the_game_and_its_clock(void**) {
    const Rect area = open_window(*desktop, {320, 200});
    const auto shows_menu = [&] {
        return desktop->pixel_at({area.x + area.w / 2, area.y + area.h / 2}) != 0xff000000;
    };
    std::atomic<int> frames = 0;
    std::atomic<bool> done = false;
    bool stood_still = false;
    std::thread player([&] {
        test::type(*desktop, "Control_L+Alt_L+s");
        Uint32 ticks = 0;
        stood_still = eventually(shows_menu) && eventually([&] {
                          const Uint32 now = SDL(GetTicks)();
                          return std::exchange(ticks, now) == now;
                      });
        const int frames_before = frames;
        const std::vector<std::uint32_t> first_row = desktop->screenshot(area).pixels;
        test::type(*desktop, "q Down");
        stood_still &= eventually([&] { return desktop->screenshot(area).pixels != first_row; }) &&
                       frames == frames_before && SDL(GetTicks)() == ticks;
        test::type(*desktop, "Escape");
        done = true;
    });
    std::string keys;
    for (; !done; ++frames) {
        keys += take_events(SDL_KEYDOWNMASK);
        usleep(1000);
    }
    player.join();
    keys += take_events(*desktop, SDL_KEYDOWNMASK);
    assert_true(stood_still);
    assert_int_equal(std::count(keys.begin(), keys.end(), ';'), 2);
    assert_int_equal(SDL(GetModState)(), KMOD_NONE);
}

template <test::Desktop::Manager Manager>
int start_desktop(void** state) {
    desktop.emplace(kDisplay, Manager);
    return test::use_ours(state);
}

int stop_desktop(void**) {
    desktop.reset();
    return 0;
}

}  // namespace

#define GAME_TEST(name) cmocka_unit_test_teardown(name, test::quit_game)

int main() {
    const CMUnitTest bare[] = {
        GAME_TEST(keys_and_scaled_clicks_arrive),
        GAME_TEST(a_warp_in_fullscreen_gives_exactly_that_pixel),
        GAME_TEST(relative_motion_is_scaled_and_the_cursor_returns_in_place),
        GAME_TEST(hiding_the_cursor_for_a_frame_does_not_hold_the_pointer_back),
        GAME_TEST(only_an_opengl_screen_hears_of_exposure),
        GAME_TEST(a_held_key_repeats_only_when_asked),
        GAME_TEST(dead_keys_compose_and_other_alphabets_keep_latin_syms),
        GAME_TEST(the_cursor_is_scaled_with_the_picture),
        GAME_TEST(only_a_resizable_mode_hears_of_a_resize),
        GAME_TEST(window_information_comes_before_a_mode_and_closing_quits_once),
        GAME_TEST(window_manager_messages_come_once_enabled_and_pass_the_filter),
        GAME_TEST(raw_motion_is_no_window_manager_message),
        GAME_TEST(the_menu_holds_the_game_and_its_clock),
        GAME_TEST(an_icon_set_before_the_mode_keeps_its_colour_key),
        GAME_TEST(the_fullscreen_hotkey_is_hidden_from_the_game),
    };
    const CMUnitTest managed[] = {
        GAME_TEST(keys_and_scaled_clicks_arrive),
        GAME_TEST(a_warp_in_fullscreen_gives_exactly_that_pixel),
        GAME_TEST(only_a_resizable_mode_hears_of_a_resize),
        GAME_TEST(iconifying_deactivates_and_releases_keys),
        GAME_TEST(the_fullscreen_hotkey_is_hidden_from_the_game),
    };
    using enum test::Desktop::Manager;
    return cmocka_run_group_tests(bare, start_desktop<none>, stop_desktop) +
           cmocka_run_group_tests(managed, start_desktop<openbox>, stop_desktop);
}
