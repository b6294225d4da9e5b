#include <glob.h>

#include <cstring>

#include "input/rig.h"
#include "settings/choices.h"
#include "video/pixel/png.h"

namespace {

using namespace hybrid;
using input::PointerMode;
using test::Rig;

SDL_Event motion(Uint32 window_id, Point to, Point by = {}) {
    return {.motion = {SDL_MOUSEMOTION, 0, window_id, 0, 0, to.x, to.y, by.x, by.y}};
}

std::string key(Rig& rig, Uint32 type, SDL_Scancode scancode, Uint16 modifiers, Uint8 repeat = 0) {
    const SDL_Keysym keysym{scancode, sdl2().GetKeyFromScancode(scancode), modifiers, 0};
    return rig.route({.key = {type, 0, rig.window_id(), type == SDL_KEYDOWN, repeat, 0, 0, keysym}});
}

void chord(Rig& rig, SDL_Scancode scancode) {
    assert_gives(key(rig, SDL_KEYDOWN, scancode, KMOD_LCTRL | KMOD_LALT), "");
    assert_gives(key(rig, SDL_KEYDOWN, scancode, KMOD_LCTRL | KMOD_LALT, 1), "");
    assert_gives(rig.route({.text = {SDL_TEXTINPUT, 0, rig.window_id(), "x"}}), "");
    assert_gives(key(rig, SDL_KEYUP, scancode, KMOD_NONE), "");
    rig.advance();
}

void motion_in_the_bars_is_clamped_and_motion_within_a_pixel_is_dropped(void**) {
    Rig& rig = Rig::fresh({320, 200}, {1000, 400});
    assert_gives(rig.route(motion(rig.window_id(), {200, 40})), "@10,20");
    assert_gives(rig.route(motion(rig.window_id(), {201, 41})), "");
    assert_gives(rig.route(motion(rig.window_id(), {999, 41})), "@319,20");
    assert_int_equal(rig.out[0].motion.xrel, 309);
}

void a_warp_is_exact_at_any_scale_and_its_echo_is_dropped(void**) {
    test::Random random;
    for (int round = 0; round < 20; ++round) {
        const Size game{random.between(2, 2000), random.between(2, 2000)};
        Rig& rig = Rig::fresh(game, {random.between(20, 2000), random.between(20, 2000)});
        for (int warp = 0; warp < 50; ++warp) {
            const Point target{random.between(0, game.w - 1), random.between(0, game.h - 1)};
            rig.pointer().warp(target, rig.out);
            assert_gives(rig.route(motion(rig.window_id(), rig.screen.window().to_pointer(target))), "");
            assert_true(rig.pointer().position() == target);
        }
    }
}

void relative_motion_is_scaled_without_drift(void**) {
    test::Random random;
    Rig& rig = Rig::fresh({300, 300}, {700, 700});
    rig.pointer().set_mode(PointerMode::relative);
    int real = 0;
    int reported = 0;
    for (int step = 0; step < 20000; ++step) {
        const int distance = random.between(-2, 3);
        real += distance;
        rig.route(motion(rig.window_id(), {}, {distance, 0}));
        for (const SDL_Event& event : rig.out) reported += event.motion.xrel;
        assert_true(std::abs(reported * 7 - real * 3) <= 4);
    }
    assert_gives(rig.route(motion(rig.window_id(), {}, {700, 0})), "@299,0");
    assert_int_equal(rig.out[0].motion.xrel, 300);
}

void a_click_after_a_resize_lands_under_the_pointer(void**) {
    Rig& rig = Rig::fresh({320, 200}, {640, 400});
    rig.route(motion(rig.window_id(), {100, 100}));
    rig.screen.resize({320, 200});
    assert_gives(rig.route({.button = {SDL_MOUSEBUTTONDOWN, 0, rig.window_id(), 0, 1, 1, 1, 0, 100, 100}}),
                 "@100,100 +1");
}

void each_window_has_its_own_scale_and_others_are_left_alone(void**) {
    Rig& rig = Rig::fresh({320, 200}, {640, 400});
    std::string second_gives;
    Uint32 second_id = 0;
    {
        test::NotingScreen second({100, 100}, {400, 400});
        rig.router.attach(second);
        second_id = rig.router.pointer(second).window_id();
        second_gives = rig.route(motion(second_id, {40, 80}));
        rig.router.detach(second);
    }
    assert_gives(second_gives, "@10,20");
    assert_gives(rig.route(motion(rig.window_id(), {40, 80})), "@20,40");
    assert_gives(rig.route(motion(second_id, {40, 80})), "@40,80");
}

void the_pointer_and_fingers_follow_a_rotation(void**) {
    Rig& rig = Rig::fresh({320, 200}, {400, 640}, {{"ROTATE", "90"}});
    assert_gives(rig.route(motion(rig.window_id(), {399 - 40, 200})), "@100,20");
    assert_true(rig.screen.window().to_pointer({100, 20}) == (Point{399 - 41, 201}));
    assert_gives(rig.route({.tfinger = {SDL_FINGERDOWN, 0, 1, 1, 0.749F, 0.101F, 0, 0, 1, rig.window_id()}}),
                 "@32,50");
    rig.pointer().set_mode(PointerMode::relative);
    assert_gives(rig.route(motion(rig.window_id(), {}, {-20, 8})), "@36,60");
}

void hotkeys_change_fullscreen_and_scale(void**) {
    Rig& rig = Rig::fresh({320, 200}, {640, 400});
    for (const bool fullscreen : {true, false}) {
        chord(rig, SDL_SCANCODE_RETURN);
        assert_int_equal(rig.screen.window().fullscreen(), fullscreen);
    }
    rig.screen.resize({700, 500});
    for (const Scale scale : {Scale::integer, Scale::stretch, Scale::fit}) {
        chord(rig, SDL_SCANCODE_M);
        assert_true(rig.screen.window().viewport() == place_picture({320, 200}, {700, 500}, scale, {}));
    }
}

void the_filter_hotkey_comes_round_to_the_users_shader(void**) {
    Rig& rig = Rig::fresh({320, 200}, {640, 400}, {{"FILTER", "/Own.glsl"}});
    const Setting& filter = *find_setting("filter");
    std::vector<std::string> round = filter.words();
    assert_true(round.size() >= 5);
    round.emplace_back("/Own.glsl");
    for (const std::string& name : round) {
        chord(rig, SDL_SCANCODE_N);
        assert_string_equal(current_choices().of(filter).value.c_str(), name.c_str());
    }
    rig.screen.has_shaders = false;
    using enum Filter;
    for (const Filter next : {sharp, nearest, linear, smooth, crt, lcd, sharp}) {
        chord(rig, SDL_SCANCODE_N);
        assert_true(settings().filter == next);
    }
}

void a_hotkey_shows_and_hides_the_statistics(void**) {
    Rig& rig = Rig::fresh({320, 200}, {640, 400});
    chord(rig, SDL_SCANCODE_O);
    const std::vector<Decal>& decals = rig.screen.decals[DecalLayer::statistics];
    assert_int_equal(decals.size(), 1);
    assert_true(std::count(decals[0].image->pixels.begin(), decals[0].image->pixels.end(), 0xffffffff) > 200);
    chord(rig, SDL_SCANCODE_O);
    assert_true(decals.empty());
}

void screenshots_never_overwrite(void**) {
    const test::ScratchFolder folder;
    Rig& rig = Rig::fresh({320, 200}, {640, 400}, {{"SCREENSHOTS", folder.path()}});
    for (int shot = 0; shot < 3; ++shot) chord(rig, SDL_SCANCODE_P);
    glob_t files{};
    assert_int_equal(glob(folder.file("*.png").c_str(), 0, nullptr, &files), 0);
    assert_int_equal(files.gl_pathc, 3);
    assert_true(load_png(files.gl_pathv[0]).pixels == rig.screen.capture().pixels);
    globfree(&files);
}

void a_screenshot_that_cannot_be_saved_is_one_warning(void**) {
    Rig& rig = Rig::fresh({320, 200}, {640, 400}, {{"SCREENSHOTS", "/dev/null/folder"}});
    chord(rig, SDL_SCANCODE_P);
    assert_int_equal(test::warnings().size(), 1);
    assert_non_null(std::strstr(test::warnings()[0].c_str(), "/dev/null/folder"));
}

void other_chords_reach_the_game(void**) {
    Rig& rig = Rig::fresh({320, 200}, {640, 400});
    assert_gives(key(rig, SDL_KEYDOWN, SDL_SCANCODE_RETURN, KMOD_LALT), "+Return");
    assert_gives(key(rig, SDL_KEYDOWN, SDL_SCANCODE_W, KMOD_LCTRL | KMOD_LALT), "+W");
    assert_gives(key(rig, SDL_KEYUP, SDL_SCANCODE_RETURN, KMOD_LCTRL | KMOD_LALT), "-Return");
}

void hotkeys_can_be_turned_off(void**) {
    Rig& rig = Rig::fresh({320, 200}, {640, 400}, {{"HOTKEYS", "off"}});
    assert_gives(key(rig, SDL_KEYDOWN, SDL_SCANCODE_N, KMOD_LCTRL | KMOD_LALT), "+N");
    assert_true(settings().filter == Filter::sharp);
}

void back_is_escape(void**) {
    Rig& rig = Rig::fresh({320, 200}, {640, 400});
    assert_gives(key(rig, SDL_KEYDOWN, SDL_SCANCODE_AC_BACK, KMOD_NONE), "+Escape");
    assert_gives(key(rig, SDL_KEYUP, SDL_SCANCODE_AC_BACK, KMOD_NONE), "-Escape");
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(motion_in_the_bars_is_clamped_and_motion_within_a_pixel_is_dropped),
        cmocka_unit_test(a_warp_is_exact_at_any_scale_and_its_echo_is_dropped),
        cmocka_unit_test(relative_motion_is_scaled_without_drift),
        cmocka_unit_test(a_click_after_a_resize_lands_under_the_pointer),
        cmocka_unit_test(each_window_has_its_own_scale_and_others_are_left_alone),
        cmocka_unit_test(the_pointer_and_fingers_follow_a_rotation),
        cmocka_unit_test(hotkeys_change_fullscreen_and_scale),
        cmocka_unit_test(the_filter_hotkey_comes_round_to_the_users_shader),
        cmocka_unit_test(a_hotkey_shows_and_hides_the_statistics),
        cmocka_unit_test(screenshots_never_overwrite),
        cmocka_unit_test(a_screenshot_that_cannot_be_saved_is_one_warning),
        cmocka_unit_test(other_chords_reach_the_game),
        cmocka_unit_test(hotkeys_can_be_turned_off),
        cmocka_unit_test(back_is_escape),
    };
    return cmocka_run_group_tests(tests, nullptr, Rig::remove) + test::run_gamepad_tests() +
           test::run_touch_tests();
}
