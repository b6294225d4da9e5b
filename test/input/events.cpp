// Threads, signals, joysticks and misuse, on SDL2's dummy backend.
#include <dlfcn.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstring>
#include <thread>

#include "input/game.h"

namespace {

using test::eventually;
using test::take_events;

// SDL2's headers cannot stand beside SDL 1.2's, so the little that is needed of it is declared here.
namespace sdl2 {

constexpr Uint32 kJoysticks = 0x200;
constexpr int kUnknownType = 0;
constexpr int kGameController = 1;
enum : Uint32 {
    kWillEnterBackground = 0x103,
    kDidEnterForeground = 0x106,
    kKeyDown = 0x300,
    kKeyUp,
    kText = 0x303
};

template <typename Result = int, typename... Arguments>
Result call(const char* name, Arguments... arguments) {
    static void* const library = dlopen("libSDL2-2.0.so.0", RTLD_LAZY | RTLD_LOCAL);
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(library, name))(arguments...);
}

using Event = std::array<Uint32, 14>;

void push(Event event) { assert_int_equal(call("SDL_PushEvent", &event), 1); }

void push_key(Uint32 type, char letter) {
    push({type, 0, 0, type == kKeyDown, Uint32(letter - 'a' + 4), Uint32(letter)});
}

void push_text(const char* text) {
    // sdl2-compat crashes on a text event, so it goes straight to SDL3, where the text is a pointer.
    if (void* sdl3 = dlopen("libSDL3.so.0", RTLD_LAZY | RTLD_NOLOAD)) {
        const struct {
            std::array<Uint32, 5> head;
            const char* text;
            std::array<Uint32, 28> rest;
        } event{{kText}, text, {}};
        return assert_true(reinterpret_cast<bool (*)(const void*)>(dlsym(sdl3, "SDL_PushEvent"))(&event));
    }
    Event event{kText};
    std::memcpy(&event[3], text, std::strlen(text));
    push(event);
}

void* plug_in_joystick(int type = kGameController) {
    call("SDL_InitSubSystem", kJoysticks);
    return call<void*>("SDL_JoystickOpen", call("SDL_JoystickAttachVirtual", type, 2, 4, 1));
}

}  // namespace sdl2

void start(Uint32 flags = 0) {
    assert_int_equal(SDL(Init)(SDL_INIT_VIDEO | flags), 0);
    assert_non_null(SDL(SetVideoMode)(64, 48, 32, 0));
    take_events();
}

void calls_before_init_and_after_quit_fail_cleanly(void**) {
    for (int round = 0; round < 2; ++round) {
        SDL_Event event{SDL_USEREVENT};
        assert_int_equal(SDL(PushEvent)(&event), -1);
        assert_int_equal(SDL(PeepEvents)(&event, 1, SDL_GETEVENT, SDL_ALLEVENTS), -1);
        assert_int_equal(SDL(PollEvent)(&event) + SDL(WaitEvent)(&event) + SDL(WM_IconifyWindow)(), 0);
        assert_int_equal(SDL(WM_GrabInput)(SDL_GRAB_ON), SDL_GRAB_OFF);
        assert_int_equal(SDL(GetMouseState)(nullptr, nullptr) + SDL(NumJoysticks)() + SDL(JoystickOpened)(0),
                         0);
        assert_null(SDL(GetCursor)());
        assert_null(SDL(JoystickOpen)(0));
        SDL(SetCursor)(nullptr);
        SDL(JoystickUpdate)();
        SDL(WarpMouse)(1, 1);
        assert_non_null(std::strstr(SDL(GetError)(), "video mode"));
        start(SDL_INIT_JOYSTICK);
        SDL(Quit)();
    }
}

void absurd_arguments_are_refused(void**) {
    start();
    Uint8 byte = 0;
    assert_int_equal(SDL(PushEvent)(nullptr), -1);
    assert_null(SDL(CreateCursor)(nullptr, nullptr, 8, 1, 0, 0));
    for (const int side : {INT32_MIN, -8, 0, 100000, INT32_MAX})
        assert_null(SDL(CreateCursor)(&byte, &byte, side, side, 0, 0));
    assert_int_equal(SDL(EventState)(200, SDL_ENABLE), SDL_IGNORE);
    assert_int_equal(SDL(JoystickNumAxes)(nullptr), -1);
    SDL(WM_SetIcon)(nullptr, nullptr);
    SDL(WarpMouse)(65535, 65535);
    assert_gives(take_events(), "motion 0 63 47 63 47;");
}

void a_cursor_outlives_quit(void**) {
    start();
    Uint8 byte = 0x55;
    SDL_Cursor* cursor = SDL(CreateCursor)(&byte, &byte, 8, 1, 0, 0);
    SDL(Quit)();
    start();
    SDL(SetCursor)(cursor);
    assert_int_equal(SDL(GetCursor)()->data[0], byte);
    SDL(FreeCursor)(cursor);
    SDL(FreeCursor)(cursor);
    assert_ptr_not_equal(SDL(GetCursor)(), cursor);
}

void signals_ask_to_quit_unless_the_game_handles_them(void**) {
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_IGN);
    start();
    std::raise(SIGTERM);
    assert_gives(take_events(), "");
    std::raise(SIGINT);
    assert_gives(take_events(), "quit;");
    SDL(Quit)();
    assert_true(std::signal(SIGINT, SIG_DFL) == SIG_DFL);
    assert_true(std::signal(SIGTERM, SIG_DFL) == SIG_IGN);
}

void events_from_several_threads_all_arrive_in_order(void**) {
    constexpr int kEach = 3000;
    start();
    std::array<int, 3> next{};
    std::vector<std::thread> threads;
    threads.reserve(next.size());
    for (std::size_t sender = 0; sender < next.size(); ++sender)
        threads.emplace_back([sender] {
            for (SDL_Event event{.user = {Uint8(SDL_USEREVENT + sender), 0, nullptr, nullptr}};
                 event.user.code < kEach;) {
                event.user.code += SDL(PushEvent)(&event) == 0;
                SDL(PumpEvents)();
            }
        });
    int out_of_order = 0;
    for (std::size_t received = 0; received < kEach * next.size();) {
        if (received % 1000 == 999) SDL(SetVideoMode)(64 + received % 7, 48, 32, 0);
        SDL_Event event{};
        SDL(WaitEvent)(&event);
        if (event.type < SDL_USEREVENT) continue;
        out_of_order += event.user.code != next[event.type - SDL_USEREVENT]++;
        ++received;
    }
    for (std::thread& thread : threads) thread.join();
    assert_int_equal(out_of_order, 0);
}

void quitting_ends_a_wait_on_another_thread(void**) {
    start();
    int result = -1;
    std::thread waiter([&] { result = SDL(WaitEvent)(nullptr); });
    SDL(Delay)(5);
    SDL(Quit)();
    waiter.join();
    assert_int_equal(result, 0);
}

void the_event_thread_filters_although_the_game_never_pumps(void**) {
    static std::atomic<std::thread::id> filtered_on;
    start(SDL_INIT_EVENTTHREAD);
    SDL(SetEventFilter)([](const SDL_Event* event) {
        if (event->type == SDL_KEYDOWN) filtered_on = std::this_thread::get_id();
        return 1;
    });
    sdl2::push_key(sdl2::kKeyDown, 'q');
    SDL_Event event{};
    assert_true(eventually([&] { return SDL(PeepEvents)(&event, 1, SDL_GETEVENT, SDL_KEYDOWNMASK) == 1; }));
    assert_int_equal(event.key.keysym.sym, SDLK_q);
    assert_true(filtered_on != std::thread::id() && filtered_on != std::this_thread::get_id());
}

void a_filter_may_wait_for_a_thread_that_uses_video(void**) {
    start();
    SDL(SetEventFilter)([](const SDL_Event*) {
        std::thread([] { SDL(Flip)(SDL(GetVideoSurface)()); }).join();
        return 1;
    });
    sdl2::push_key(sdl2::kKeyDown, 'q');
    assert_gives(take_events(), "down 24 113 0 0;");
}

void state_follows_ignored_events(void**) {
    start();
    SDL(EventState)(SDL_KEYDOWN, SDL_IGNORE);
    sdl2::push_key(sdl2::kKeyDown, 'q');
    assert_gives(take_events(), "");
    assert_true(SDL(GetKeyState)(nullptr)[SDLK_q]);
}

void a_soft_keyboards_text_arrives_once_as_keys(void**) {
    start();
    SDL(EnableUNICODE)(1);
    for (const char letter : {'n', 'e'})
        for (const Uint32 type : {sdl2::kKeyDown, sdl2::kKeyUp}) sdl2::push_key(type, letter);
    sdl2::push_text("née");
    assert_gives(take_events(SDL_KEYDOWNMASK), "down 57 110 0 110;down 26 101 0 101;down 0 0 0 233;");
}

void going_to_the_background_releases_keys_and_is_reported(void**) {
    start();
    sdl2::push_key(sdl2::kKeyDown, 'q');
    take_events();
    sdl2::push({sdl2::kWillEnterBackground});
    assert_gives(take_events(), "active 0 6;up 0 113 0 0;");
    sdl2::push({sdl2::kDidEnterForeground});
    assert_gives(take_events(), "active 1 6;");
}

void a_joystick_has_raw_numbers_and_takes_over_from_the_keys(void**) {
    start();
    void* device = sdl2::plug_in_joystick();
    SDL(InitSubSystem)(SDL_INIT_JOYSTICK);
    take_events();
    sdl2::call("SDL_JoystickSetVirtualButton", device, 0, 1);
    assert_gives(take_events(), "down 36 13 0 0;");

    const int index = SDL(NumJoysticks)() - 1;
    SDL_Joystick* joystick = SDL(JoystickOpen)(index);
    assert_gives(take_events(), "up 36 13 0 0;");
    assert_int_equal(SDL(JoystickIndex)(joystick), index);
    assert_int_equal(SDL(JoystickNumAxes)(joystick), 2);
    assert_int_equal(SDL(JoystickNumButtons)(joystick), 4);
    sdl2::call("SDL_JoystickSetVirtualAxis", device, 1, -20000);
    sdl2::call("SDL_JoystickSetVirtualButton", device, 3, 1);
    sdl2::call("SDL_JoystickSetVirtualHat", device, 0, SDL_HAT_LEFT);
    const std::string which = " " + std::to_string(index);
    assert_true(
        take_events().ends_with("axis" + which + " 1 -20000;button" + which + " 3 1;hat" + which + " 0 8;"));
    assert_int_equal(SDL(JoystickGetAxis)(joystick, 1), -20000);
    assert_int_equal(SDL(JoystickGetHat)(joystick, 0), SDL_HAT_LEFT);
    assert_int_equal(SDL(JoystickGetButton)(joystick, -1) + SDL(JoystickGetAxis)(joystick, 2), 0);
    assert_int_equal(SDL(JoystickGetBall)(joystick, 0, nullptr, nullptr), -1);
    SDL(Quit)();
    sdl2::call<void>("SDL_Quit");
}

// The device's own numbers are nothing like the standard ones: its button 3 is A, and its hat is the D-pad.
void the_standard_layout_follows_the_controllers_mapping(void**) {
    setenv("SDL_HYBRID_JOYSTICK", "standard", 1);
    start();
    void* device = sdl2::plug_in_joystick(sdl2::kUnknownType);
    std::array<char, 33> guid{};
    using Guid = std::array<std::uint8_t, 16>;
    sdl2::call<void>("SDL_JoystickGetGUIDString", sdl2::call<Guid>("SDL_JoystickGetGUID", device),
                     guid.data(), int(guid.size()));
    std::fill_n(&guid[4], 4, '0');  // A mapping's GUID leaves out the checksum of the name.
    const std::string mapping =
        guid.data() + std::string(",Odd pad,a:b3,start:b0,rightx:a0,dpup:h0.1,dpleft:h0.8");
    assert_in_range(sdl2::call("SDL_GameControllerAddMapping", mapping.c_str()), 0, 1);
    SDL(InitSubSystem)(SDL_INIT_JOYSTICK);
    const int index = SDL(NumJoysticks)() - 1;
    SDL_Joystick* joystick = SDL(JoystickOpen)(index);
    unsetenv("SDL_HYBRID_JOYSTICK");
    assert_int_equal(SDL(JoystickNumAxes)(joystick), 6);
    assert_int_equal(SDL(JoystickNumButtons)(joystick), 15);
    assert_int_equal(SDL(JoystickNumHats)(joystick), 1);
    take_events();

    const std::string button = "button " + std::to_string(index);
    const std::string hat = "hat " + std::to_string(index);
    sdl2::call("SDL_JoystickSetVirtualButton", device, 3, 1);
    assert_gives(take_events(), (button + " 0 1;").c_str());
    sdl2::call("SDL_JoystickSetVirtualHat", device, 0, SDL_HAT_LEFTUP);
    assert_true(take_events().ends_with(hat + " 0 9;"));
    sdl2::call("SDL_JoystickSetVirtualHat", device, 0, SDL_HAT_LEFT);
    assert_gives(take_events(), (button + " 11 0;" + hat + " 0 8;").c_str());
    sdl2::call("SDL_JoystickSetVirtualAxis", device, 0, -20000);
    SDL(JoystickUpdate)();
    assert_true(take_events().ends_with(" 2 -20000;"));
    assert_int_equal(SDL(JoystickGetAxis)(joystick, 2), -20000);
    assert_int_equal(SDL(JoystickGetAxis)(joystick, 0), 0);
    assert_int_equal(SDL(JoystickGetButton)(joystick, 0), 1);
    assert_int_equal(SDL(JoystickGetButton)(joystick, 3), 0);
    assert_int_equal(SDL(JoystickGetHat)(joystick, 0), SDL_HAT_LEFT);
    SDL(Quit)();
    sdl2::call<void>("SDL_Quit");
}

void joysticks_are_counted_once_shared_and_work_without_video(void**) {
    void* device = sdl2::plug_in_joystick();
    SDL(Init)(SDL_INIT_JOYSTICK);
    const int index = SDL(NumJoysticks)() - 1;
    sdl2::plug_in_joystick();
    assert_int_equal(SDL(NumJoysticks)(), index + 1);
    assert_null(SDL(JoystickName)(index + 1));
    SDL_Joystick* joystick = SDL(JoystickOpen)(index);
    assert_ptr_equal(SDL(JoystickOpen)(index), joystick);
    SDL(JoystickClose)(joystick);
    sdl2::call("SDL_JoystickSetVirtualButton", device, 2, 1);
    SDL(JoystickUpdate)();
    assert_int_equal(SDL(JoystickGetButton)(joystick, 2), 1);
    sdl2::call("SDL_JoystickDetachVirtual", index);
    SDL(JoystickUpdate)();
    assert_int_equal(SDL(JoystickGetButton)(joystick, 2), 0);
    SDL(JoystickClose)(joystick);
    assert_false(SDL(JoystickOpened)(index));
    SDL(Quit)();
    sdl2::call<void>("SDL_Quit");
}

}  // namespace

int main() {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    const CMUnitTest tests[] = {
        cmocka_unit_test_teardown(calls_before_init_and_after_quit_fail_cleanly, test::quit_game),
        cmocka_unit_test_teardown(absurd_arguments_are_refused, test::quit_game),
        cmocka_unit_test_teardown(a_cursor_outlives_quit, test::quit_game),
        cmocka_unit_test_teardown(signals_ask_to_quit_unless_the_game_handles_them, test::quit_game),
        cmocka_unit_test_teardown(events_from_several_threads_all_arrive_in_order, test::quit_game),
        cmocka_unit_test_teardown(quitting_ends_a_wait_on_another_thread, test::quit_game),
        cmocka_unit_test_teardown(the_event_thread_filters_although_the_game_never_pumps, test::quit_game),
        cmocka_unit_test_teardown(a_filter_may_wait_for_a_thread_that_uses_video, test::quit_game),
        cmocka_unit_test_teardown(state_follows_ignored_events, test::quit_game),
        cmocka_unit_test_teardown(a_soft_keyboards_text_arrives_once_as_keys, test::quit_game),
        cmocka_unit_test_teardown(going_to_the_background_releases_keys_and_is_reported, test::quit_game),
        cmocka_unit_test_teardown(a_joystick_has_raw_numbers_and_takes_over_from_the_keys, test::quit_game),
        cmocka_unit_test_teardown(the_standard_layout_follows_the_controllers_mapping, test::quit_game),
        cmocka_unit_test_teardown(joysticks_are_counted_once_shared_and_work_without_video, test::quit_game),
    };
    return cmocka_run_group_tests(tests, test::use_ours, nullptr);
}
