// Real input reaches the program in its own coordinates, by every route.
#include <atomic>
#include <thread>
#include <utility>

#include "plugin/rig.h"

// Last, for their macros.
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xfixes.h>

namespace {

using namespace test;

Point on_desktop(SDL_Window* window, Point game_point) {
    const Rect area = area_of(window);
    return {area.x + game_point.x * kZoom + 1, area.y + game_point.y * kZoom + 1};
}

void click(SDL_Window* window, Point game_point) {
    desktop().move_pointer(on_desktop(window, game_point));
    for (const bool down : {true, false}) desktop().set_button(1, down);
}

Point position_of(const SDL_Event& button) { return {button.button.x, button.button.y}; }

Point mouse_position() {
    Point position;
    SDL_GetMouseState(&position.x, &position.y);
    return position;
}

SDL_Window* open_focused_window() {
    SDL_Window* window = open_painted_window();
    assert_true(pumping_until([&] { return SDL_GetKeyboardFocus() == window; }));
    return window;
}

void poll_wait_and_peep_give_game_coordinates(void**) {
    SDL_Window* window = open_focused_window();
    click(window, {10, 20});
    assert_true(position_of(poll_for(SDL_MOUSEBUTTONUP)) == (Point{10, 20}));

    const Point target = on_desktop(window, {319, 239});
    std::thread player([&] { desktop().move_pointer(target); });
    SDL_Event event{};
    while (SDL_WaitEventTimeout(&event, 10'000) && event.type != SDL_MOUSEMOTION) continue;
    player.join();
    assert_true((Point{event.motion.x, event.motion.y}) == (Point{319, 239}));
    assert_true((Point{event.motion.xrel, event.motion.yrel}) == (Point{309, 219}));

    click(window, {7, 0});
    assert_true(pumping_until(
        [&] { return SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_MOUSEBUTTONUP, SDL_MOUSEBUTTONUP) == 1; }));
    assert_true(position_of(event) == (Point{7, 0}));
}

void a_pointer_that_lies_still_is_found_after_the_window_has_grown(void**) {
    desktop().move_pointer({kDesktop.w / 2 + 40, kDesktop.h / 2 + 20});
    SDL_Window* window = open_focused_window();
    for (const Size size : {kGame, Size{400, 300}}) {
        SDL_SetWindowSize(window, size.w, size.h);
        assert_true(comes_to_have_real_size(window, {size.w * kZoom, size.h * kZoom}));
        const Rect area = area_of(window);
        for (const bool down : {true, false}) desktop().set_button(1, down);
        const Point wanted{(kDesktop.w / 2 + 40 - area.x) / kZoom, (kDesktop.h / 2 + 20 - area.y) / kZoom};
        assert_true(position_of(poll_for(SDL_MOUSEBUTTONUP)) == wanted);
    }
}

void the_first_motion_in_a_window_has_no_travel(void**) {
    SDL_Window* window = open_focused_window();
    desktop().move_pointer(on_desktop(window, {100, 50}));
    const SDL_MouseMotionEvent motion = poll_for(SDL_MOUSEMOTION).motion;
    assert_true(motion.x == 100 && motion.y == 50 && motion.xrel == 0 && motion.yrel == 0);
}

struct Seen {
    int presses = 0;
    Point position;
};

// As a filter, it refuses releases.
int note_press(void* seen, SDL_Event* event) {
    if (event->type == SDL_MOUSEBUTTONDOWN && mouse_position() == position_of(*event))
        *static_cast<Seen*>(seen) = {static_cast<Seen*>(seen)->presses + 1, position_of(*event)};
    return event->type != SDL_MOUSEBUTTONUP;
}

void filter_and_watch_see_each_event_once(void**) {
    static Seen by_filter;
    static Seen by_watch;
    SDL_Init(SDL_INIT_VIDEO);
    SDL_SetEventFilter(note_press, &by_filter);
    SDL_AddEventWatch(note_press, &by_watch);
    SDL_Window* window = open_focused_window();
    click(window, {30, 40});
    assert_true(pumping_until(
        [] { return SDL_HasEvent(SDL_MOUSEBUTTONDOWN) && !SDL_GetMouseState(nullptr, nullptr); }));
    assert_false(SDL_HasEvent(SDL_MOUSEBUTTONUP));
    for (const Seen& seen : {by_filter, by_watch})
        assert_true(seen.presses == 1 && seen.position == (Point{30, 40}));

    SDL_EventFilter filter = nullptr;
    assert_true(SDL_GetEventFilter(&filter, nullptr) && filter == note_press);
    SDL_SetEventFilter(nullptr, nullptr);
    click(window, {50, 60});
    assert_true(position_of(poll_for(SDL_MOUSEBUTTONUP)) == (Point{50, 60}));
}

void the_state_follows_ignored_events(void**) {
    SDL_Window* window = open_focused_window();
    SDL_EventState(SDL_MOUSEMOTION, SDL_IGNORE);
    desktop().move_pointer(on_desktop(window, {100, 50}));
    assert_true(pumping_until([] { return mouse_position() == Point{100, 50}; }));
    assert_false(SDL_HasEvent(SDL_MOUSEMOTION));
    assert_int_equal(SDL_EventState(SDL_MOUSEMOTION, SDL_QUERY), SDL_IGNORE);
}

void a_warp_moves_the_real_pointer(void**) {
    SDL_Window* window = open_focused_window();
    SDL_WarpMouseInWindow(window, 200, 100);
    assert_true(mouse_position() == (Point{200, 100}));
    assert_true(pumping_until([&] { return desktop().pointer() == on_desktop(window, {200, 100}); }));
    assert_true(mouse_position() == (Point{200, 100}));
}

void relative_motion_is_in_game_pixels(void**) {
    SDL_Window* window = open_focused_window();
    click(window, {160, 120});
    poll_for(SDL_MOUSEBUTTONUP);
    assert_int_equal(SDL_SetRelativeMouseMode(SDL_TRUE), 0);
    SDL_PumpEvents();
    SDL_GetRelativeMouseState(nullptr, nullptr);
    XTestFakeRelativeMotionEvent(desktop().connection(), 40, -20, CurrentTime);
    XSync(desktop().connection(), False);
    Point travel;
    assert_true(pumping_until([&] {
        SDL_GetRelativeMouseState(&travel.x, &travel.y);
        return travel != Point{};
    }));
    assert_true(travel == (Point{40 / kZoom, -20 / kZoom}));
}

void pushed_events_pass_unchanged_and_a_run_of_polls_ends(void**) {
    SDL_Event pushed{};
    pushed.button = {
        SDL_MOUSEBUTTONDOWN, 0, SDL_GetWindowID(open_focused_window()), 0, 1, SDL_PRESSED, 1, 0, 300, 200};
    SDL_PushEvent(&pushed);
    int seen = 0;
    for (SDL_Event event; SDL_PollEvent(&event) && seen < 2;) {
        if (event.type != pushed.type) continue;
        assert_true(position_of(event) == position_of(pushed));
        ++seen;
        SDL_PushEvent(&pushed);
    }
    assert_int_equal(seen, 1);
}

void a_hotkey_goes_fullscreen_unnoticed(void**) {
    SDL_Window* window = open_focused_window();
    for (const bool down : {true, false})
        for (const char* key : {"Control_L", "Alt_L", "Return"}) desktop().set_key(key, down);
    assert_true(comes_to_show(window, {kDesktop.w - 1, kDesktop.h - 1}, kRed));
    assert_true(size_of(window) == kGame && !(SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN));
    for (SDL_Event event; SDL_PollEvent(&event);)
        assert_false(event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_RETURN);
}

void a_gamepad_presses_keys_until_the_program_opens_it(void**) {
    SDL_Init(SDL_INIT_JOYSTICK);
    open_focused_window();
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    poll_for(SDL_JOYDEVICEADDED);
    SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, SDL_PRESSED);
    assert_int_equal(poll_for(SDL_KEYDOWN).key.keysym.sym, SDLK_SPACE);
    assert_true(SDL_GetKeyboardState(nullptr)[SDL_SCANCODE_SPACE]);

    assert_false(SDL_WasInit(SDL_INIT_GAMECONTROLLER));
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    assert_non_null(SDL_GameControllerOpen(poll_for(SDL_CONTROLLERDEVICEADDED).cdevice.which));
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    poll_for(SDL_CONTROLLERBUTTONDOWN);
    assert_false(SDL_GetKeyboardState(nullptr)[SDL_SCANCODE_SPACE] ||
                 SDL_GetKeyboardState(nullptr)[SDL_SCANCODE_RETURN]);
}

// The player is on another thread, since the program's own stays in its poll.
void the_menu_holds_the_program_and_can_quit_it(void**) {
    open_focused_window();
    // On a busy machine a key may stay down long enough to repeat, and so pick the wrong row.
    XAutoRepeatOff(desktop().connection());
    std::atomic<bool> has_quit = false;
    const auto type = [](std::initializer_list<const char*> keys) {
        for (const bool down : {true, false})
            for (const char* key : keys) desktop().set_key(key, down);
    };
    bool stood_still = false;
    std::thread player([&] {
        type({"Control_L", "Alt_L", "s"});
        Uint64 count = 0;
        stood_still = eventually([&] {
            const Uint64 now = SDL_GetPerformanceCounter();
            return std::exchange(count, now) == now;
        });
        // SDL2 would take a second Return within 2 ms for a repeat.
        for (const char* key : {"Up", "Return", "Down", "space"}) type({key});
        if (!eventually([&] { return has_quit.load(); }))
            for (int page = 0; page < 3; ++page) type({"Escape"});
    });
    int keys = 0;
    Uint32 ticks = 0;
    bool steady = true;
    poll_for([&](const SDL_Event& event) {
        keys += event.type == SDL_KEYDOWN;
        const Uint32 now = SDL_GetTicks();
        steady &= std::exchange(ticks, now) <= now;
        return has_quit = event.type == SDL_QUIT;
    });
    player.join();
    assert_true(stood_still && steady);
    assert_int_equal(keys, 2);
}

void the_programs_cursor_grows_with_the_picture(void**) {
    SDL_Window* window = open_focused_window();
    click(window, {10, 10});
    const Uint8 bits[8] = {0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff};
    SDL_Cursor* cursor = SDL_CreateCursor(bits, bits, 8, 8, 0, 0);
    SDL_SetCursor(cursor);
    assert_true(pumping_until([] {
        XFixesCursorImage* shown = XFixesGetCursorImage(desktop().connection());
        const int width = shown ? shown->width : 0;
        XFree(shown);
        return width == 8 * kZoom;
    }));
    assert_ptr_equal(SDL_GetCursor(), cursor);
    SDL_FreeCursor(cursor);
    assert_ptr_equal(SDL_GetCursor(), SDL_GetDefaultCursor());
}

void cursors_work_with_no_display(void**) {
    setenv("SDL_HYBRID_BACKEND", "offscreen", 1);
    SDL_Surface* surface = SDL_GetWindowSurface(open_window());
    const std::array<Uint8, 8> bits{};
    assert_null(SDL_CreateColorCursor(surface, kGame.w, 0));
    for (SDL_Cursor* cursor :
         {SDL_CreateCursor(bits.data(), bits.data(), 8, 8, 0, 0), SDL_CreateColorCursor(surface, 0, 0)}) {
        assert_non_null(cursor);
        SDL_SetCursor(cursor);
        SDL_PumpEvents();
        assert_ptr_equal(SDL_GetCursor(), cursor);
        SDL_FreeCursor(cursor);
        assert_ptr_equal(SDL_GetCursor(), SDL_GetDefaultCursor());
    }
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        PLUGIN_TEST(a_pointer_that_lies_still_is_found_after_the_window_has_grown),
        PLUGIN_TEST(the_first_motion_in_a_window_has_no_travel),
        PLUGIN_TEST(poll_wait_and_peep_give_game_coordinates),
        PLUGIN_TEST(filter_and_watch_see_each_event_once),
        PLUGIN_TEST(the_state_follows_ignored_events),
        PLUGIN_TEST(a_warp_moves_the_real_pointer),
        PLUGIN_TEST(relative_motion_is_in_game_pixels),
        PLUGIN_TEST(pushed_events_pass_unchanged_and_a_run_of_polls_ends),
        PLUGIN_TEST(a_hotkey_goes_fullscreen_unnoticed),
        PLUGIN_TEST(a_gamepad_presses_keys_until_the_program_opens_it),
        PLUGIN_TEST(the_menu_holds_the_program_and_can_quit_it),
        PLUGIN_TEST(the_programs_cursor_grows_with_the_picture),
        PLUGIN_TEST(cursors_work_with_no_display),
    };
    return run_under_plugin(tests, {"hybrid"}, Desktop::Manager::openbox);
}
