#include <cstring>

#include "controls/touch_layout.h"
#include "input/rig.h"

namespace test {
namespace {

using namespace hybrid;

constexpr std::array<Size, 4> kDisplays{{{2400, 1080}, {1080, 2400}, {2048, 1536}, {1536, 2048}}};

std::string finger(Rig& rig, Uint32 type, SDL_FingerID id, Point place, Uint32 age_ms = 0) {
    const Size window = rig.screen.window().viewport().window;
    return rig.route({.tfinger = {type, sdl2().GetTicks() - age_ms, 1, id, (place.x + 0.5F) / window.w,
                                  (place.y + 0.5F) / window.h, 0, 0, 1, rig.window_id()}});
}

Point centre_of(Rect area) { return {area.x + area.w / 2, area.y + area.h / 2}; }

const std::vector<Decal>& shown(Rig& rig) { return rig.screen.decals[DecalLayer::touch_controls]; }

void a_tap_is_a_click_that_lasts(void**) {
    for (const Size display : kDisplays) {
        Rig& rig = Rig::fresh({320, 240}, display);
        const Point place = rig.screen.window().viewport().to_window({100, 50});
        assert_gives(finger(rig, SDL_FINGERDOWN, 1, place), "@100,50");
        assert_gives(finger(rig, SDL_FINGERMOTION, 1, {place.x + 8, place.y}), "");
        assert_gives(finger(rig, SDL_FINGERUP, 1, place), "+1");
        assert_true(eventually([&] { return rig.advance() == "-1"; }));
    }
}

void moving_drags_from_where_the_finger_came_down(void**) {
    Rig& rig = Rig::fresh({320, 200}, {640, 400});
    assert_gives(finger(rig, SDL_FINGERDOWN, 1, {100, 100}), "@50,50");
    assert_gives(finger(rig, SDL_FINGERDOWN, 2, {300, 300}), "");
    assert_gives(finger(rig, SDL_FINGERMOTION, 1, {200, 100}), "+1 @100,50");
    assert_gives(finger(rig, SDL_FINGERUP, 1, {200, 100}), "-1");
}

void a_long_press_holds_the_right_button(void**) {
    Rig& rig = Rig::fresh({320, 200}, {640, 400});
    finger(rig, SDL_FINGERDOWN, 1, {100, 100}, 600);
    assert_gives(rig.advance(), "+3");
    assert_gives(finger(rig, SDL_FINGERUP, 1, {100, 100}), "-3");
}

void a_trackpad_moves_the_pointer_and_a_second_finger_drags(void**) {
    Rig& rig = Rig::fresh({320, 200}, {640, 400}, {{"TOUCH", "trackpad"}, {"MENU", "off"}});
    assert_gives(finger(rig, SDL_FINGERDOWN, 1, {300, 300}), "");
    assert_gives(finger(rig, SDL_FINGERMOTION, 1, {340, 320}), "@20,10");
    rig.advance();
    assert_true(centre_of(shown(rig).at(0).area()) == rig.screen.window().viewport().to_window({20, 10}));
    assert_gives(finger(rig, SDL_FINGERDOWN, 2, {50, 50}), "+1");
    assert_gives(finger(rig, SDL_FINGERMOTION, 1, {360, 320}), "@30,10");
    assert_gives(finger(rig, SDL_FINGERUP, 1, {360, 320}), "");
    assert_gives(finger(rig, SDL_FINGERUP, 2, {50, 50}), "-1");
    rig.advance();
    assert_true(shown(rig).empty());
}

void touch_can_be_turned_off_and_sdl2s_own_mouse_is_ignored(void**) {
    Rig& rig = Rig::fresh({320, 200}, {640, 400}, {{"TOUCH", "off"}});
    assert_gives(finger(rig, SDL_FINGERDOWN, 1, {100, 100}), "");
    assert_gives(
        rig.route({.motion = {SDL_MOUSEMOTION, 0, rig.window_id(), SDL_TOUCH_MOUSEID, 0, 100, 100, 0, 0}}),
        "");
}

void two_thumbs_work_the_pad_and_the_buttons(void**) {
    for (const Size display : kDisplays) {
        Rig& rig =
            Rig::fresh({320, 240}, display, {{"TOUCH_CONTROLS", "Pad, FIRE = ctrl, enter"}, {"MENU", "off"}});
        assert_int_equal(shown(rig).size(), 3);
        const std::vector<Decal> idle = shown(rig);
        const Rect pad = idle[2].area();
        assert_gives(finger(rig, SDL_FINGERDOWN, 1, {pad.right() - 20, centre_of(pad).y}), "+Right");
        assert_gives(finger(rig, SDL_FINGERDOWN, 2, centre_of(idle[0].area())), "+Left Ctrl");
        rig.advance();
        assert_true(shown(rig)[0].image->pixels != idle[0].image->pixels);
        assert_true(shown(rig)[1] == idle[1]);
        assert_gives(finger(rig, SDL_FINGERMOTION, 1, {pad.right() + 50, pad.y - 50}), "+Up");
        assert_gives(finger(rig, SDL_FINGERMOTION, 2, centre_of(idle[1].area())), "-Left Ctrl +Return");
        assert_gives(finger(rig, SDL_FINGERUP, 1, {}), "-Right -Up");
        assert_gives(rig.route({SDL_APP_WILLENTERBACKGROUND}), "-Return");
    }
}

void the_keyboard_button_starts_text_input(void**) {
    Rig& rig = Rig::fresh({320, 240}, kDisplays[0], {{"TOUCH_CONTROLS", "keyboard"}});
    sdl2().StopTextInput();
    assert_gives(finger(rig, SDL_FINGERDOWN, 1, centre_of(shown(rig).at(0).area())), "");
    assert_true(sdl2().IsTextInputActive());
}

void on_a_phone_the_controls_stay_off_the_picture_through_a_rotation(void**) {
    Rig& rig = Rig::fresh({320, 240}, kDisplays[0], {{"TOUCH_CONTROLS", "on"}});
    for (const Size display : {kDisplays[1], kDisplays[0]}) {
        rig.screen.resize(display);
        rig.advance();
        assert_int_equal(shown(rig).size(), 5);
        for (const Decal& decal : shown(rig))
            assert_true(intersection(decal.area(), rig.screen.window().viewport().picture).empty());
    }
}

void controls_lie_within_any_window_and_never_overlap(void**) {
    Random random;
    for (int round = 0; round < 500; ++round) {
        std::string setting = "pad, escape, keyboard";
        for (int more = random.between(0, 6); more > 0; --more) setting += ", a";
        const Size window{random.between(200, 3000), random.between(200, 3000)};
        const Size game{random.between(100, 1000), random.between(100, 1000)};
        auto [pad, areas] = controls::lay_out(controls::parse_touch_map(setting),
                                              place_picture(game, window, Scale::fit, {}));
        areas.push_back(pad);
        for (const Rect& area : areas) {
            assert_true(intersection(area, Rect::of(window)) == area);
            for (const Rect& other : areas) assert_true(&other == &area || intersection(area, other).empty());
        }
    }
}

void a_mistake_gets_one_warning_and_no_controls(void**) {
    for (const auto& [setting, hint] : {std::pair{"space, fire=trigger", "leftclick"},
                                        {"pad=pointer", "arrows"},
                                        {"1,2,3,4,5,6,7,8,9", "8 buttons"}}) {
        Rig& rig = Rig::fresh({320, 200}, {640, 400}, {{"TOUCH_CONTROLS", setting}});
        assert_int_equal(warnings().size(), 1);
        assert_non_null(std::strstr(warnings()[0].c_str(), hint));
        assert_true(shown(rig).empty());
    }
}

}  // namespace

int run_touch_tests() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_is_a_click_that_lasts),
        cmocka_unit_test(moving_drags_from_where_the_finger_came_down),
        cmocka_unit_test(a_long_press_holds_the_right_button),
        cmocka_unit_test(a_trackpad_moves_the_pointer_and_a_second_finger_drags),
        cmocka_unit_test(touch_can_be_turned_off_and_sdl2s_own_mouse_is_ignored),
        cmocka_unit_test(two_thumbs_work_the_pad_and_the_buttons),
        cmocka_unit_test(the_keyboard_button_starts_text_input),
        cmocka_unit_test(on_a_phone_the_controls_stay_off_the_picture_through_a_rotation),
        cmocka_unit_test(controls_lie_within_any_window_and_never_overlap),
        cmocka_unit_test(a_mistake_gets_one_warning_and_no_controls),
    };
    return cmocka_run_group_tests(tests, nullptr, Rig::remove);
}

}  // namespace test
