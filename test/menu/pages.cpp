// Each page of the menu, worked by each kind of input on both drivers.
#include <cstring>
#include <filesystem>

#include "clock/clock.h"
#include "clock/speed.h"
#include "controls/touch_layout.h"
#include "input/gate.h"
#include "menu/player.h"
#include "settings/choices.h"
#include "support/file.h"
#include "support/notice.h"
#include "support/text.h"
#include "video/pixel/png.h"

namespace {

using namespace hybrid;
using test::Hand;
using test::Player;

constexpr Uint16 kChord = KMOD_LCTRL | KMOD_LALT;

Driver driver = Driver::soft;
Hand hand = Hand::keys;

Player& in_menu(Player::Variables variables = {}) {
    Player& player = Player::fresh(driver, hand, std::move(variables));
    player.open();
    return player;
}

std::string setting(const char* name) { return current_choices().of(*find_setting(name)).value; }

// The window's pixels beside the panel.
std::vector<std::uint32_t> left_edge(Player& player) {
    const pixel::Image image = player.screen->capture();
    std::vector<std::uint32_t> strip;
    for (int y = 0; y < image.size.h; ++y)
        for (int x = 0; x < 8; ++x) strip.push_back(image.at(x, y));
    return strip;
}

void the_menu_shows_over_the_game_and_leaves_no_trace(void**) {
    Player& player = Player::fresh(driver, hand);
    const pixel::Image before = player.screen->capture();
    player.open();
    assert_true(player.router->holds_game());
    const pixel::Image during = player.screen->capture();
    const Rect panel = overlay::Panel(player.page()).area();
    int dark = 0, bright = 0;
    for (int y = panel.y; y < panel.bottom(); ++y)
        for (int x = panel.x; x < panel.right(); ++x)
            ++((during.at(x, y) >> 16 & 0xff) < 0x40 ? dark : bright);
    assert_in_range(bright, 1000, dark / 5);

    player.choose("Resume");
    assert_false(player.router->holds_game());
    assert_gives(player.take_input(), "");
    // A key puts the touch button away.
    player.tap_key(SDL_SCANCODE_Z);
    assert_true(player.screen->capture().pixels == before.pixels);
}

void the_picture_page_shows_each_change_at_once(void**) {
    Player& player = in_menu();
    player.choose("Picture");
    std::vector<std::uint32_t> shown = left_edge(player);
    const auto changes = [&](const char* row, int way, const char* value) {
        player.adjust(row, way);
        assert_gives(player.value_of(row), value);
        const std::vector<std::uint32_t> now = left_edge(player);
        assert_true(std::exchange(shown, now) != now);
    };
    changes("Aspect", 1, "4:3");
    player.adjust("Filter", 1);
    changes("Filter", 1, "linear");
    changes("Aspect", -1, "square");
    changes("Scale", -1, "stretch");
    changes("Window", -1, "4x");
    assert_true(player.screen->window().viewport().window == (Size{640, 400}));
    player.adjust("Rotate", 1);
    assert_true(player.screen->capture().size == (Size{400, 640}));
    player.adjust("Rotate", -1);
    assert_gives(setting("rotate"), "0");
}

void a_preset_is_picked_from_a_folder(void**) {
    Player& player = in_menu();
    std::filesystem::create_directories(player.folder.file("presets/plain"));
    replace_file(player.folder.file("presets/notes.txt"), "");
    replace_file(player.folder.file("presets/plain/tint.glsl"),
                 read_file(test::source_file("test/menu/tint.glsl"), 1 << 16));
    player.choose("Picture");
    if (driver == Driver::soft) {
        assert_gives(player.page().lines[1][0].label, "Parameters");
        return;
    }
    player.choose("Presets");
    assert_int_equal(player.page().lines.size(), 1);
    player.choose("plain");
    player.choose("tint");
    assert_int_equal(player.screen->capture().at(4, 180), 0xff00ff00);
    player.back();
    player.back();
    assert_gives(player.value_of("Filter"), "tint");
    player.choose("Parameters");
    player.adjust("Green", -1);
    assert_gives(setting("parameters"), "green=0.8");
    assert_int_equal(player.screen->capture().at(4, 180), 0xff00cc00);
    player.choose("Restore the defaults");
    assert_gives(player.value_of("Green"), "1");
}

void a_pad_button_is_pressed_and_given_a_key(void**) {
    Player& player = in_menu();
    player.choose("Controls");
    player.choose("Gamepad");
    player.choose("Change a button");
    player.tap_button(SDL_CONTROLLER_BUTTON_Y);
    assert_gives(player.page().title, "Pick a key for Y");
    player.choose("F5");
    assert_gives(player.value_of("Y"), "F5");
    player.choose("Right shoulder");
    player.choose("Right click");
    player.adjust("D-pad", 1);
    assert_gives(setting("gamepad"), "y=f5, rb=rightclick, dpad=wasd");
    player.close();
    for (const int button :
         {SDL_CONTROLLER_BUTTON_Y, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_CONTROLLER_BUTTON_DPAD_UP})
        player.tap_button(button);
    assert_gives(player.take_input(), "+F5 -F5 +3 -3 +W 'w' -W");
}

void touch_controls_are_moved_resized_faded_and_remapped(void**) {
    Player& player = in_menu({{"TOUCH_CONTROLS", "pad, fire=ctrl, enter"}});
    player.choose("Controls");
    player.choose("Touch controls");
    player.adjust("Touch size", 1);
    const pixel::Image strong = player.screen->capture();
    player.adjust("Touch opacity", -1);
    const auto layout = [&] {
        return controls::lay_out(controls::parse_touch_map(setting("touch-controls")),
                                 player.screen->window().viewport(), 110);
    };
    const Rect pad = layout().pad;
    assert_true(player.screen->capture().at(pad.x + 8, pad.y + pad.h / 2) !=
                strong.at(pad.x + 8, pad.y + pad.h / 2));

    const Rect before = layout().buttons[1];
    player.choose("Button", "Enter");
    player.choose("Key");
    player.choose("Z");
    player.adjust("Size", 1);
    player.adjust("Down", -1);
    if (hand > Hand::pad) {
        const Point grip{layout().buttons[1].right() - 5, layout().buttons[1].y + before.h / 2};
        player.drag(grip, {grip.x, grip.y - 100});
    }
    const Rect after = layout().buttons[1];
    assert_in_range(after.w, before.w + 2, before.w * 6 / 5);
    assert_in_range(before.y - after.y, hand > Hand::pad ? 100 : 5, hand > Hand::pad ? 120 : 15);
    player.back();
    player.choose("Button", "Ctrl");
    player.choose("Remove");
    player.choose("Add a button");
    player.choose("Tab");
    assert_true(setting("touch-controls").starts_with("pad=arrows, z@"));
    assert_true(setting("touch-controls").ends_with("/110, tab"));

    player.close();
    for (const Uint32 type : {SDL_FINGERDOWN, SDL_FINGERUP})
        player.finger(type, {after.x + after.w / 2, after.y + after.h / 2});
    assert_gives(player.take_input(), "+Z 'z' -Z");
}

void the_keyboard_types_a_name_into_the_running_game(void**) {
    Player& player = in_menu();
    player.choose("Keyboard");
    assert_false(player.router->holds_game());
    for (const char* key : {"Shift", "B", "o", "Enter", "Close"}) player.choose(key);
    assert_true(player.game_gets("+Left Shift +B 'B' -Left Shift -B +O 'o' -O +Return -Return"));
    assert_false(player.router->menu().is_open());
}

void a_hidden_joystick_leaves_the_pad_to_the_mapping(void**) {
    Player& player = Player::fresh(driver, hand);
    player.router->set_game_uses_joystick(player.game_has_joystick = true);
    player.tap_button(SDL_CONTROLLER_BUTTON_A);
    assert_gives(player.take_input(), "+joy0 -joy0");
    player.open();
    player.choose("Controls");
    player.close();
    assert_gives(player.take_input(), "");
    assert_false(input::joysticks_are_withheld());

    player.open();
    player.choose("Controls");
    player.adjust("Joystick", -1);
    player.close();
    player.tap_button(SDL_CONTROLLER_BUTTON_A);
    assert_gives(player.take_input(), "+Return -Return");
    assert_true(input::joysticks_are_withheld());
}

void the_speed_page_sets_the_clock_and_the_pause(void**) {
    clock::start();
    Player& player = in_menu();
    player.choose("Speed");
    player.adjust("Speed", 1);
    assert_gives(player.value_of("Speed"), "125%");
    assert_true(clock::speed() == 1.25);
    player.adjust("Max fps", 1);
    assert_false(settings().slows_runaway_game);
    player.adjust("Max fps", 1);
    assert_int_equal(settings().max_fps, 15);
    player.adjust("Pause", 1);
    player.close();
    assert_true(player.router->holds_game());
    if (hand > Hand::pad) player.drag({9, 9}, {9, 9});
    if (hand == Hand::pad) player.tap_button(SDL_CONTROLLER_BUTTON_A);
    if (hand == Hand::keys) player.tap_key(SDL_SCANCODE_Z);
    assert_false(player.router->holds_game());
    assert_gives(player.take_input(), "");
}

void changes_are_saved_for_this_game_or_for_all(void**) {
    Player& player = in_menu();
    const std::string profile = player.folder.file("config.ini");
    replace_file(profile, "# Mine\n\n[other]\nscale = stretch\n");
    change_setting("scale", "integer");
    player.choose("Save settings");
    player.choose("For this game");
    const std::string own = "\n[" + running_games_section() + "]\nscale = integer\n";
    assert_gives(read_file(profile, 999), ("# Mine\n\n[other]\nscale = stretch\n" + own).c_str());
    change_setting("scale", "fit");
    player.choose("For all games");
    assert_gives(read_file(profile, 999),
                 ("# Mine\n\nscale = fit\n[other]\nscale = stretch\n" + own).c_str());
    player.choose("Undo changes");
    assert_true(settings().scale == Scale::integer);
}

void a_screenshot_has_no_menu_and_quit_asks_first(void**) {
    Player& player = Player::fresh(driver, hand);
    const pixel::Image game = player.screen->capture();
    player.open();
    player.choose("Screenshot");
    player.choose("Screenshot");
    int count = 0;
    for (const auto& file : std::filesystem::directory_iterator(player.folder.path()))
        count += load_png(file.path()).pixels == game.pixels;
    assert_int_equal(count, 2);
    player.choose("Quit");
    player.choose("No");
    assert_gives(player.take_input(), "");
    player.choose("Quit");
    player.choose("Yes, quit");
    assert_gives(player.take_input(), "quit");
    assert_false(player.router->holds_game());
}

void held_input_is_released_and_none_comes_through(void**) {
    Player& player = Player::fresh(Driver::soft, Hand::keys);
    player.key(SDL_SCANCODE_Z, true);
    player.button(SDL_CONTROLLER_BUTTON_X, true);
    assert_gives(player.take_input(), "+Z +Left Ctrl");
    player.tap_key(SDL_SCANCODE_S, kChord);
    assert_gives(player.take_input(), "-Left Ctrl -Z");
    player.tap_key(SDL_SCANCODE_Q);
    player.tap_button(SDL_CONTROLLER_BUTTON_Y);
    player.key(SDL_SCANCODE_RETURN, true);
    assert_false(player.router->menu().is_open());
    player.key(SDL_SCANCODE_RETURN, false);
    player.key(SDL_SCANCODE_Z, false);
    player.button(SDL_CONTROLLER_BUTTON_X, false);
    assert_gives(player.take_input(), "");
}

void back_and_start_open_the_menu_and_alone_press_their_keys(void**) {
    Player& player = Player::fresh(Driver::soft, Hand::pad);
    player.tap_button(SDL_CONTROLLER_BUTTON_BACK);
    assert_true(player.game_gets("+Escape -Escape"));
    player.button(SDL_CONTROLLER_BUTTON_START, true);
    assert_true(player.game_gets("+P 'p'"));
    player.button(SDL_CONTROLLER_BUTTON_BACK, true);
    assert_true(player.router->menu().is_open());
    player.button(SDL_CONTROLLER_BUTTON_START, false);
    player.button(SDL_CONTROLLER_BUTTON_START, true);
    assert_false(player.router->menu().is_open());
    for (const int button : {SDL_CONTROLLER_BUTTON_BACK, SDL_CONTROLLER_BUTTON_START})
        player.button(button, false);
    assert_gives(player.take_input(), "-P");
}

void the_menu_can_be_turned_off(void**) {
    Player& player = Player::fresh(Driver::soft, Hand::pad, {{"MENU", "off"}});
    player.tap_key(SDL_SCANCODE_S, kChord);
    player.tap_button(SDL_CONTROLLER_BUTTON_GUIDE);
    player.button(SDL_CONTROLLER_BUTTON_BACK, true);
    assert_gives(player.take_input(), "+S -S +Escape");
}

void a_hotkeys_message_comes_and_goes(void**) {
    clock::start();
    Player& player = Player::fresh(Driver::soft, Hand::keys);
    const pixel::Image game = player.screen->capture();
    player.tap_key(SDL_SCANCODE_J, kChord);
    assert_true(clock::speed() == 0.9);
    assert_true(player.screen->capture().pixels != game.pixels);
    assert_true(
        test::eventually([&] { return player.pump(), player.screen->capture().pixels == game.pixels; }));
    player.tap_key(SDL_SCANCODE_SPACE, kChord);
    assert_true(player.router->holds_game());
    player.tap_key(SDL_SCANCODE_SPACE, kChord);
    assert_false(player.router->holds_game());
}

void a_closed_menu_presents_nothing(void**) {
    Player& player = Player::fresh(Driver::soft, Hand::keys);
    player.open();
    player.close();
    player.screen->capture();
    const FrameStatistics before = player.screen->statistics();
    for (int pump = 0; pump < 1000; ++pump) player.pump();
    player.screen->capture();
    assert_int_equal(player.screen->statistics().presented, before.presented);
}

void time_stands_still_in_a_pause_and_never_goes_back(void**) {
    clock::start();
    std::vector<clock::Time> readings;
    clock::pause_while([&] {
        readings.push_back(clock::read_time());
        clock::sleep_ms(1);
        return readings.size() < 3;
    });
    assert_true(readings.front() == readings.back());
    test::Random random;
    for (int round = 0; round < 200; ++round) {
        const double speed = random.between(10, 800) / 100.0;
        const clock::Time real_start = clock::real_time();
        clock::set_speed(speed);
        const clock::Time start = clock::read_time();
        clock::sleep(std::chrono::microseconds(50));
        const clock::Time passed = clock::read_time() - start;
        assert_true(start >= readings.back() && passed >= std::chrono::microseconds(50));
        assert_true(passed <= (clock::real_time() - real_start) * speed + clock::Time(2));
        readings.push_back(start + passed);
    }
}

void the_panel_lies_within_any_window_and_each_cell_can_be_hit(void**) {
    test::Random random;
    for (int round = 0; round < 100; ++round) {
        overlay::PanelContent content;
        content.window = {random.between(240, 3840), random.between(240, 2160)};
        content.for_fingers = random.one_in(2);
        content.dock = overlay::PanelContent::Dock(random.between(0, 2));
        content.lines.assign(random.between(1, 30), std::vector<overlay::Cell>(random.one_in(2) ? 1 : 14));
        const overlay::Panel panel(content);
        assert_true(intersection(panel.area(), Rect::of(content.window)) == panel.area());
        const overlay::Panel::Hit cell{overlay::Panel::Hit::Part::cell,
                                       {int(content.lines[0].size()) - 1, panel.visible_lines() - 1}};
        const Rect area = panel.area_of(cell);
        assert_true(panel.hit_at({area.x + area.w / 2, area.y + area.h / 2}) == cell);
    }
}

void mappings_read_back_as_they_were_written(void**) {
    Player::fresh(Driver::soft, Hand::keys);
    test::Random random;
    const auto action = [&] {
        return controls::parse_action(
            random.pick(std::array{"a", "comma", "slash", "equals", ";", "#", "\"", "'", "keypad 5",
                                   "right shift", "f12", "none", "wheelup", "keyboard", "esc", "\\"}));
    };
    for (int round = 0; round < 30; ++round) {
        controls::GamepadMap pad = controls::default_gamepad_map();
        controls::TouchMap touch;
        for (int change = random.between(0, 8); change > 0; --change) {
            pad.set_action(random.between(0, int(controls::PadControls().size()) - 1), action());
            touch.buttons.emplace_back().set_action(action());
            if (random.one_in(2))
                touch.buttons.back().placement = {random.between(0, 100), random.between(0, 100),
                                                  random.between(30, 300)};
        }
        assert_true(controls::parse_gamepad_map(controls::text_of(pad)) == pad);
        assert_true(controls::parse_touch_map(controls::text_of(touch)) == touch);
    }
}

// Last, since a process that has played a script keeps it.
void no_message_appears_under_a_script(void**) {
    const test::ScratchFolder folder;
    Player& player = Player::fresh(Driver::soft, Hand::keys, {{"RECORD", folder.file("play.txt")}});
    const pixel::Image game = player.screen->capture();
    notify("A fallback");
    player.pump();
    assert_true(player.screen->capture().pixels == game.pixels);
}

int stop(void** state) {
    Player::remove(state);
    sdl2().Quit();
    return 0;
}

}  // namespace

int main() {
    const CMUnitTest pages[] = {
        cmocka_unit_test(the_menu_shows_over_the_game_and_leaves_no_trace),
        cmocka_unit_test(the_picture_page_shows_each_change_at_once),
        cmocka_unit_test(a_preset_is_picked_from_a_folder),
        cmocka_unit_test(a_pad_button_is_pressed_and_given_a_key),
        cmocka_unit_test(touch_controls_are_moved_resized_faded_and_remapped),
        cmocka_unit_test(the_keyboard_types_a_name_into_the_running_game),
        cmocka_unit_test(a_hidden_joystick_leaves_the_pad_to_the_mapping),
        cmocka_unit_test(the_speed_page_sets_the_clock_and_the_pause),
        cmocka_unit_test(changes_are_saved_for_this_game_or_for_all),
        cmocka_unit_test(a_screenshot_has_no_menu_and_quit_asks_first),
    };
    const CMUnitTest others[] = {
        cmocka_unit_test(held_input_is_released_and_none_comes_through),
        cmocka_unit_test(back_and_start_open_the_menu_and_alone_press_their_keys),
        cmocka_unit_test(the_menu_can_be_turned_off),
        cmocka_unit_test(a_hotkeys_message_comes_and_goes),
        cmocka_unit_test(a_closed_menu_presents_nothing),
        cmocka_unit_test(time_stands_still_in_a_pause_and_never_goes_back),
        cmocka_unit_test(the_panel_lies_within_any_window_and_each_cell_can_be_hit),
        cmocka_unit_test(mappings_read_back_as_they_were_written),
        cmocka_unit_test(no_message_appears_under_a_script),
    };
    int failures = test::run_saving_tests();
    for (const Driver each : {Driver::soft, Driver::gles}) {
        for (const char* name : {"keys", "pad", "mouse", "finger"}) {
            driver = each;
            print_message("By %s, on %s\n", name, driver == Driver::soft ? "hybrid-soft" : "hybrid");
            failures += cmocka_run_group_tests(pages, nullptr, Player::remove);
            hand = Hand((int(hand) + 1) % 4);
        }
    }
    return failures + cmocka_run_group_tests(others, nullptr, stop);
}
