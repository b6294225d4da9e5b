#include <linux/input-event-codes.h>

#include <cstring>

#include "input/gamepads.h"
#include "input/rig.h"
#include "support/file.h"
#include "support/text.h"

namespace test {
namespace {

using namespace hybrid;

// SDL2's virtual controller, plugged in while the game runs.
class Controller {
public:
    explicit Controller(Rig& rig) : rig_(rig) {
        assert_int_equal(sdl2().InitSubSystem(SDL_INIT_JOYSTICK), 0);
        index_ = sdl2().JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                              SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
        joystick_ = sdl2().JoystickOpen(index_);
        assert_non_null(joystick_);
        rig.pump();
        assert_gives(rig.pump(), "");
    }

    std::string button(int button, bool down) {
        sdl2().JoystickSetVirtualButton(joystick_, button, down);
        return rig_.pump();
    }

    std::string axis(int axis, double share) {
        sdl2().JoystickSetVirtualAxis(joystick_, axis, Sint16(share * SDL_JOYSTICK_AXIS_MAX));
        return rig_.pump();
    }

    std::string unplug() {
        sdl2().JoystickDetachVirtual(index_);
        return rig_.pump();
    }

private:
    Rig& rig_;
    int index_;
    SDL_Joystick* joystick_;
};

Rig& rig_with(const char* mapping) { return Rig::fresh({320, 200}, {640, 400}, {{"GAMEPAD", mapping}}); }

void joysticks_are_not_started_while_turned_off(void**) {
    Rig& rig = rig_with(" OFF ");
    assert_false(sdl2().WasInit(SDL_INIT_JOYSTICK));
    assert_gives(Controller(rig).button(SDL_CONTROLLER_BUTTON_A, true), "");
}

void buttons_and_triggers_press_keys_and_click(void**) {
    Controller pad(rig_with(""));
    assert_gives(pad.button(SDL_CONTROLLER_BUTTON_A, true), "+Return");
    assert_gives(pad.button(SDL_CONTROLLER_BUTTON_B, true), "+Space ' '");
    assert_gives(pad.button(SDL_CONTROLLER_BUTTON_A, false), "-Return");
    assert_gives(pad.axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1), "+1");
    assert_gives(pad.axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1), "-1");
}

void a_stick_has_diagonals_and_does_not_chatter(void**) {
    Controller pad(rig_with(""));
    assert_gives(pad.axis(SDL_CONTROLLER_AXIS_LEFTX, 0.45), "");
    assert_gives(pad.axis(SDL_CONTROLLER_AXIS_LEFTX, 0.55), "+Right");
    assert_gives(pad.axis(SDL_CONTROLLER_AXIS_LEFTX, 0.45), "");
    assert_gives(pad.axis(SDL_CONTROLLER_AXIS_LEFTY, -0.5), "+Up");
    assert_gives(pad.axis(SDL_CONTROLLER_AXIS_LEFTX, 0), "-Right");
}

void a_key_stays_down_while_anything_holds_it(void**) {
    Controller pad(rig_with(""));
    assert_gives(pad.button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true), "+Left");
    assert_gives(pad.axis(SDL_CONTROLLER_AXIS_LEFTX, -1), "");
    assert_gives(pad.button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, false), "");
    assert_gives(pad.axis(SDL_CONTROLLER_AXIS_LEFTX, 0), "-Left");
}

void the_right_stick_moves_the_pointer(void**) {
    Rig& rig = rig_with("");
    Controller(rig).axis(SDL_CONTROLLER_AXIS_RIGHTX, 1);
    assert_true(eventually([&] { return rig.pump(), rig.pointer().position().x > 10; }));
    assert_int_equal(rig.pointer().position().y, 0);
}

void unplugging_releases_and_plugging_in_again_works(void**) {
    Rig& rig = rig_with("");
    for (int round = 0; round < 2; ++round) {
        Controller pad(rig);
        assert_gives(pad.button(SDL_CONTROLLER_BUTTON_A, true), "+Return");
        assert_gives(pad.unplug(), "-Return");
    }
}

void a_game_with_a_joystick_gets_no_keys(void**) {
    Rig& rig = rig_with("");
    Controller pad(rig);
    assert_gives(pad.button(SDL_CONTROLLER_BUTTON_A, true), "+Return");
    rig.router.set_game_uses_joystick(true);
    assert_gives(rig.pump(), "-Return");
    assert_gives(pad.button(SDL_CONTROLLER_BUTTON_X, true), "controller");
}

void a_game_in_the_background_gets_no_keys(void**) {
    Rig& rig = rig_with("");
    Controller pad(rig);
    pad.button(SDL_CONTROLLER_BUTTON_A, true);
    assert_gives(rig.route({SDL_APP_WILLENTERBACKGROUND}), "-Return");
    assert_gives(pad.button(SDL_CONTROLLER_BUTTON_A, false) + pad.button(SDL_CONTROLLER_BUTTON_X, true), "");
    rig.route({SDL_APP_DIDENTERFOREGROUND});
    assert_gives(rig.pump(), "+Left Ctrl");
}

void a_mapping_changes_the_default_in_any_case_and_spacing(void**) {
    Controller pad(rig_with(" A = Right Shift,, y=NONE , DPad = f1/f2/f3/f4, R B=wheel up,"));
    assert_gives(pad.button(SDL_CONTROLLER_BUTTON_A, true), "+Right Shift");
    assert_gives(pad.button(SDL_CONTROLLER_BUTTON_Y, true), "");
    assert_gives(pad.button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true), "+F3");
    assert_gives(pad.button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, true), "wheel+1");
    assert_gives(pad.button(SDL_CONTROLLER_BUTTON_X, true), "+Left Ctrl");
    assert_true(warnings().empty());
}

void a_mistake_gets_one_warning_with_the_choices_and_then_the_default(void**) {
    for (const auto& [mapping, choice] : {std::pair{"a=f1, z=space, q=1", "leftstick"},
                                          {"a=spice", "leftclick"},
                                          {"dpad=w/s/a", "wasd"},
                                          {"a", "CONTROL=ACTION"},
                                          {"a=", "leftclick"}}) {
        Controller pad(rig_with(mapping));
        assert_int_equal(warnings().size(), 1);
        assert_non_null(std::strstr(warnings()[0].c_str(), choice));
        assert_gives(pad.button(SDL_CONTROLLER_BUTTON_A, true), "+Return");
    }
}

// A device as the kernel lists it, with an event handler only.
std::string listed(const std::string& name, std::initializer_list<unsigned> keys) {
    constexpr unsigned kBits = 8 * sizeof(long);
    std::vector<unsigned long> words(std::max(keys) / kBits + 1);
    for (const unsigned key : keys) words[key / kBits] |= 1UL << key % kBits;
    std::string bitmap;
    for (const unsigned long word : words) bitmap.insert(0, format(" %lx", word));
    return "I: Bus=0019 Vendor=0001 Product=0001 Version=0100\nN: Name=\"" + name +
           "\"\nP: Phys=\nH: Handlers=kbd event3 \nB: EV=b\nB: KEY=" + bitmap.substr(1) + "\nB: ABS=3\n\n";
}

void only_a_joysticks_buttons_make_a_joystick(void**) {
    const std::string others = listed("Keyboard", {KEY_ESC, KEY_A, KEY_MICMUTE, KEY_FN}) +
                               listed("Mouse", {BTN_LEFT, BTN_TASK}) +
                               listed("Touch screen", {BTN_TOOL_PEN, BTN_TOUCH});
    assert_false(input::devices_in(others).has_joystick);
    assert_false(input::devices_in("B: KEY=zz\nN: Name=\nB: KEY=").has_joystick);
    for (const unsigned button : {BTN_1, BTN_TRIGGER, BTN_SOUTH, BTN_THUMBR, BTN_DPAD_UP, BTN_TRIGGER_HAPPY1})
        assert_true(
            input::devices_in((others + listed("Pad", {KEY_VOLUMEUP, button})).append(others)).has_joystick);
}

void a_pad_with_no_js_device_starts_the_joysticks(void**) {
    Rig& rig = rig_with("off");
    const ScratchFolder folder;
    for (const unsigned key : {KEY_A, BTN_SOUTH}) {
        replace_file(folder.file("devices"), listed("gpio-keys", {key}));
        input::Gamepads gamepads("", folder.file("devices"));
        gamepads.advance(true, rig.pointer(), rig.out);
        assert_int_equal(sdl2().WasInit(SDL_INIT_GAMECONTROLLER) != 0, key == BTN_SOUTH);
    }
}

void the_default_mapping_leaves_the_keys_to_a_mapper_while_that_runs(void**) {
    const ScratchFolder folder;
    const std::string list = folder.file("devices");
    const std::string mapper = listed("Fake Keyboard Mouse", {KEY_A});
    Rig& rig = rig_with("off");
    const Controller pad(rig);
    const auto hold_a = [&](input::Gamepads& gamepads) {
        rig.out.clear();
        gamepads.advance(true, rig.pointer(), rig.out);
        SDL_Event event{};
        event.cbutton = {SDL_CONTROLLERBUTTONDOWN,
                         0,
                         sdl2().JoystickGetDeviceInstanceID(sdl2().NumJoysticks() - 1),
                         SDL_CONTROLLER_BUTTON_A,
                         SDL_PRESSED,
                         0,
                         0};
        assert_true(gamepads.observe(event));
        gamepads.press(true, rig.pointer(), rig.out);
        return rig.describe();
    };
    replace_file(list, mapper);
    input::Gamepads asked_for("on", list);
    assert_gives(hold_a(asked_for), "+Return");

    input::Gamepads by_default("", list);
    assert_gives(hold_a(by_default), "");
    replace_file(list, listed("AT Translated Set 2 keyboard", {KEY_A}));
    assert_true(eventually([&] { return hold_a(by_default) == "+Return"; }));
    replace_file(list, mapper);
    assert_true(eventually([&] { return hold_a(by_default) == "-Return"; }));
}

}  // namespace

int run_gamepad_tests() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(joysticks_are_not_started_while_turned_off),
        cmocka_unit_test(only_a_joysticks_buttons_make_a_joystick),
        cmocka_unit_test(a_pad_with_no_js_device_starts_the_joysticks),
        cmocka_unit_test(the_default_mapping_leaves_the_keys_to_a_mapper_while_that_runs),
        cmocka_unit_test(buttons_and_triggers_press_keys_and_click),
        cmocka_unit_test(a_stick_has_diagonals_and_does_not_chatter),
        cmocka_unit_test(a_key_stays_down_while_anything_holds_it),
        cmocka_unit_test(the_right_stick_moves_the_pointer),
        cmocka_unit_test(unplugging_releases_and_plugging_in_again_works),
        cmocka_unit_test(a_game_with_a_joystick_gets_no_keys),
        cmocka_unit_test(a_game_in_the_background_gets_no_keys),
        cmocka_unit_test(a_mapping_changes_the_default_in_any_case_and_spacing),
        cmocka_unit_test(a_mistake_gets_one_warning_with_the_choices_and_then_the_default),
    };
    return cmocka_run_group_tests(tests, nullptr, Rig::remove);
}

}  // namespace test
