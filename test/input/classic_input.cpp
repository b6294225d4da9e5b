// The same calls and the same real input, on classic SDL 1.2 and on ours.
#include <array>
#include <optional>

#include "input/game.h"

// Last, for their macros.
#include <X11/Xlib.h>
#include <X11/extensions/XTest.h>

namespace {

using hybrid::Point;
using hybrid::Rect;
using test::take_events;
using Log = std::vector<std::string>;

std::optional<test::Desktop> desktop;

void compare(const char* driver, const std::function<void(Log&)>& play) {
    std::array<Log, 2> logs;
    setenv("SDL_VIDEODRIVER", driver, 1);
    for (const bool ours : {false, true}) {
        test::game_library = ours ? &test::Library::ours() : &test::Library::classic();
        play(logs[ours]);
        SDL(Quit)();
    }
    assert_false(logs[0].empty());
    assert_int_equal(logs[1].size(), logs[0].size());
    int differences = 0;
    for (std::size_t i = 0; i < logs[0].size(); ++i)
        if (logs[0][i] != logs[1][i] && ++differences < 20)
            print_error("step %zu\nclassic: %s\nours:    %s\n", i, logs[0][i].c_str(), logs[1][i].c_str());
    assert_int_equal(differences, 0);
}

template <typename... Numbers>
void note(Log& log, Numbers... numbers) {
    log.push_back((std::string() + ... + (std::to_string(numbers) + " ")));
}

int drop_odd_columns(const SDL_Event* event) {
    return event->type != SDL_MOUSEMOTION || event->motion.x % 2 == 0;
}

void use_queue_once(test::Random& random, Log& log) {
    std::array<SDL_Event, 40> events{};
    for (SDL_Event& event : events)
        event.user = {Uint8(random.between(SDL_USEREVENT, SDL_NUMEVENTS - 1)), int(random.bits()), nullptr,
                      nullptr};
    const int count = random.between(-1, events.size());
    const Uint32 mask = random.bits();
    const auto action = random.one_in(3) ? SDL_GETEVENT : SDL_PEEKEVENT;
    SDL_Event* const destination = random.one_in(5) ? nullptr : events.data();
    switch (random.between(0, random.one_in(10) ? 8 : 5)) {
        case 0: note(log, SDL(PushEvent)(events.data())); break;
        case 1: note(log, SDL(PeepEvents)(events.data(), count, SDL_ADDEVENT, mask)); break;
        case 2: note(log, SDL(PeepEvents)(destination, count, action, mask)); break;
        case 3: note(log, SDL(PollEvent)(destination)); break;
        case 4: SDL(WarpMouse)(random.between(0, 70), random.between(0, 50)); break;
        case 5: note(log, SDL(EventState)(random.between(0, 31), SDL_QUERY)); break;
        case 6:
            note(log,
                 SDL(EventState)(random.pick(std::array{0xff, int{SDL_MOUSEMOTION}, random.between(0, 31)}),
                                 random.between(0, 1)));
            break;
        case 7: SDL(SetEventFilter)(random.one_in(2) ? drop_odd_columns : nullptr); break;
        default: note(log, SDL(JoystickEventState)(random.between(-1, 1)), SDL(GetEventFilter)() != nullptr);
    }
    log.emplace_back();
    for (const SDL_Event& event : events) log.back() += test::describe(event);
}

void the_queue_agrees_under_random_calls(void**) {
    const test::Random seeded;
    compare("dummy", [&](Log& log) {
        test::Random random = seeded;
        assert_non_null(SDL(SetVideoMode)(64, 48, 32, 0));
        take_events();
        for (int step = 0; step < 3000; ++step) use_queue_once(random, log);
        log.push_back(take_events());
    });
}

void key_names_and_defaults_agree(void**) {
    compare("dummy", [](Log& log) {
        SDL(Init)(SDL_INIT_VIDEO);
        for (int key = 0; key < SDLK_LAST + 5; ++key) log.emplace_back(SDL(GetKeyName)(SDLKey(key)));
        int count = 0, delay = -1, interval = -1;
        SDL(GetKeyState)(&count);
        SDL(GetKeyRepeat)(&delay, &interval);
        note(log, count, delay, interval, SDL(GetAppState)(), SDL(GetModState)(),
             SDL(EnableKeyRepeat)(-1, 5));
        for (const int toggle : {-1, 0, -1, 7, 1})
            note(log, SDL(ShowCursor)(toggle), SDL(EnableUNICODE)(toggle));
    });
}

void cursors_and_captions_agree(void**) {
    compare("dummy", [](Log& log) {
        SDL(Init)(SDL_INIT_VIDEO);
        std::array<Uint8, 4> data{1, 2, 3, 4}, mask{8, 8, 0, 4};
        SDL_Cursor* const standard = SDL(GetCursor)();
        for (const Point hot : {Point{-1, 0}, {16, 0}, {0, 2}})
            note(log, SDL(CreateCursor)(data.data(), mask.data(), 9, 2, hot.x, hot.y) == nullptr);
        SDL_Cursor* cursor = SDL(CreateCursor)(data.data(), mask.data(), 9, 2, 15, 1);
        note(log, cursor->area.w, cursor->area.h, cursor->hot_x, cursor->hot_y, cursor->data[2],
             cursor->mask[1]);
        SDL(SetCursor)(cursor);
        SDL(SetCursor)(nullptr);
        note(log, SDL(GetCursor)() == cursor);
        SDL(FreeCursor)(cursor);
        SDL(FreeCursor)(standard);
        note(log, SDL(GetCursor)() == standard, standard->area.w);

        char* title = nullptr;
        char* icon = nullptr;
        SDL(WM_GetCaption)(&title, &icon);
        note(log, title == nullptr, icon == nullptr);
        SDL(WM_SetCaption)("one", "two");
        SDL(WM_SetCaption)(nullptr, "three");
        SDL(WM_GetCaption)(&title, &icon);
        log.push_back(std::string(title) + icon);
    });
}

void log_chords(Log& log, const std::string& chords) {
    std::istringstream words(chords);
    for (std::string chord; words >> chord;) {
        test::type(*desktop, chord);
        log.push_back(chord + ": " + take_events(*desktop, SDL_KEYEVENTMASK));
        const Uint8* held = SDL(GetKeyState)(nullptr);
        note(log, SDL(GetModState)(), held[SDLK_CAPSLOCK], held[SDLK_NUMLOCK]);
    }
}

void compare_chords(const std::string& chords) {
    compare("x11", [&](Log& log) {
        test::open_window(*desktop, {320, 200});
        log_chords(log, "a");
        SDL(EnableUNICODE)(1);
        log_chords(log, chords);
    });
}

void every_key_agrees(void**) {
    compare_chords(
        "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0 minus equal bracketleft "
        "bracketright "
        "backslash semicolon apostrophe grave comma period slash less space Return Escape BackSpace Tab "
        "Delete Insert "
        "Home End Prior Next Up Down Left Right F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Pause Menu Help "
        " "
        "Shift_L Shift_R Control_L Control_R Alt_L Alt_R Super_L Super_R KP_0 KP_1 KP_2 KP_3 KP_4 KP_5 KP_6 "
        "KP_7 KP_8 "
        "KP_9 KP_Delete KP_Add KP_Subtract KP_Multiply KP_Divide KP_Enter KP_Equal");
}

void modifiers_and_control_characters_agree(void**) {
    compare_chords(
        "Shift_L+a Shift_R+2 Control_L+c Control_R+Shift_L+z Control_L+bracketleft Control_L+space "
        "Control_L+1 "
        "Control_L+2 Control_L+6 Control_L+8 Control_L+slash Control_L+Return Alt_L+x Shift_L+Return "
        "Shift_L+Tab");
}

void lock_keys_agree_as_switches_and_as_plain_keys(void**) {
    for (const char* disabled : {"2", "0"}) {
        setenv("SDL_DISABLE_LOCK_KEYS", disabled, 1);
        compare_chords("Caps_Lock a Shift_L+a Caps_Lock a Num_Lock KP_1 KP_Delete Num_Lock KP_1");
    }
}

void use_layout(const std::string& layout) {
    assert_int_equal(std::system(("setxkbmap " + layout).c_str()), 0);
}

void other_layouts_agree(void**) {
    use_layout("fr");
    compare_chords("a q w m eacute ampersand Shift_L+eacute ugrave AltGr+agrave");
    use_layout("de");
    compare_chords("y z odiaeresis Shift_L+odiaeresis ssharp numbersign AltGr+q");
    use_layout("us");
}

void x11_key_to_unicode_agrees(void**) {
    compare("x11", [](Log& log) {
        SDL(Init)(SDL_INIT_VIDEO);
        const auto convert =
            reinterpret_cast<Uint16 (*)(SDLKey, SDLMod)>(test::game_library->address_of("X11_KeyToUnicode"));
        for (const SDLKey key : {SDLK_a, SDLK_2, SDLK_SLASH, SDLK_RETURN, SDLK_ESCAPE, SDLK_KP_PLUS, SDLK_F1})
            for (const SDLMod held : {KMOD_NONE, KMOD_LSHIFT, KMOD_CAPS, KMOD_RCTRL})
                note(log, key, held, convert(key, held));
    });
}

void log_mouse(Log& log) {
    log.push_back(take_events(*desktop, SDL_MOUSEEVENTMASK));
    Point place, moved;
    SDL(GetRelativeMouseState)(&moved.x, &moved.y);
    const int buttons = SDL(GetMouseState)(&place.x, &place.y);
    note(log, buttons, place.x, place.y, moved.x, moved.y);
}

void motion_buttons_wheel_and_warps_agree(void**) {
    compare("x11", [](Log& log) {
        const Rect area = test::open_window(*desktop, {320, 200});
        desktop->move_pointer({area.x + 50, area.y + 60});
        log_mouse(log);
        for (int button = 1; button <= 3; ++button) {
            test::press_button(*desktop, button);
            desktop->move_pointer({area.x + 50 * button + 7, area.y + 10});
            log_mouse(log);
            desktop->set_button(button, false);
        }
        for (int button = 4; button <= 9; ++button) {
            desktop->set_button(button, true);

            desktop->set_button(button, false);
            log_mouse(log);
        }
        for (const Point target : {Point{0, 0}, {319, 199}, {319, 199}, {10, 20}}) {
            SDL(WarpMouse)(target.x, target.y);
            log_mouse(log);
        }
        test::press_button(*desktop, 1);
        desktop->move_pointer({area.x - 30, area.y + 20});
        desktop->set_button(1, false);
        log_mouse(log);
    });
}

void a_hidden_grabbed_pointer_moves_on_past_the_edge(void**) {
    compare("x11", [](Log& log) {
        const Rect area = test::open_window(*desktop, {320, 200});
        desktop->move_pointer({area.x + 100, area.y + 100});
        log_mouse(log);
        SDL(ShowCursor)(0);
        note(log, SDL(WM_GrabInput)(SDL_GRAB_ON));
        log_mouse(log);
        for (int step = 0; step < 100; ++step) {
            XTestFakeRelativeMotionEvent(desktop->connection(), 4, 0, CurrentTime);
            log_mouse(log);
        }
        SDL(WarpMouse)(30, 40);
        log_mouse(log);
    });
}

void a_new_mode_releases_keys_and_buttons_and_keeps_the_grab(void**) {
    compare("x11", [](Log& log) {
        const Rect area = test::open_window(*desktop, {320, 200}, SDL_RESIZABLE);
        desktop->move_pointer({area.x + 100, area.y + 100});
        SDL(WM_GrabInput)(SDL_GRAB_ON);
        desktop->set_key("Shift_L", true);
        test::press_button(*desktop, 1);
        take_events(*desktop, 0);
        SDL(SetVideoMode)(330, 210, 32, SDL_RESIZABLE);
        note(log, SDL(GetModState)(), SDL(GetMouseState)(nullptr, nullptr),
             SDL(WM_GrabInput)(SDL_GRAB_QUERY));
        desktop->set_key("Shift_L", false);
        // There must be no resize. Classic reports the old size as one if the window manager is slow.
        const Uint32 resizes = test::game_library == &test::Library::ours() ? SDL_VIDEORESIZEMASK : 0;
        log.push_back(take_events(*desktop, SDL_KEYEVENTMASK | SDL_MOUSEBUTTONUPMASK | resizes));
        desktop->set_button(1, false);
    });
}

}  // namespace

int main() {
    setenv("SDL_HYBRID_WINDOW", "1", 1);
    setenv("SDL_VIDEO_X11_DGAMOUSE", "0", 1);
    const CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_queue_agrees_under_random_calls, test::quit_game),
        cmocka_unit_test_teardown(key_names_and_defaults_agree, test::quit_game),
        cmocka_unit_test_teardown(cursors_and_captions_agree, test::quit_game),
        cmocka_unit_test_teardown(every_key_agrees, test::quit_game),
        cmocka_unit_test_teardown(modifiers_and_control_characters_agree, test::quit_game),
        cmocka_unit_test_teardown(lock_keys_agree_as_switches_and_as_plain_keys, test::quit_game),
        cmocka_unit_test_teardown(other_layouts_agree, test::quit_game),
        cmocka_unit_test_teardown(x11_key_to_unicode_agrees, test::quit_game),
        cmocka_unit_test_teardown(motion_buttons_wheel_and_warps_agree, test::quit_game),
        cmocka_unit_test_teardown(a_hidden_grabbed_pointer_moves_on_past_the_edge, test::quit_game),
        cmocka_unit_test_teardown(a_new_mode_releases_keys_and_buttons_and_keeps_the_grab, test::quit_game),
    };
    desktop.emplace(hybrid::Size{800, 600}, test::Desktop::Manager::openbox);
    const int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    desktop.reset();
    return failures;
}
