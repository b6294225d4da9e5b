// What the X server really shows, with and without a window manager.
#include <thread>

#include "driver/rig.h"
#include "support/desktop.h"
#include "video/gl/swap_chain.h"
#include "video/window/size_memory.h"

namespace {

using namespace hybrid;
using pixel::ScreenFormat;
using test::Desktop;
using test::Rig;

constexpr Size kDesktop{500, 400};
constexpr int kTolerance = 4;

const Desktop& desktop_of(void** state) { return *static_cast<Desktop*>(*state); }

void expect_on_desktop(const Desktop& desktop, Rig& rig, Size window) {
    Rect area;
    const bool shown = test::eventually([&] {
        rig.pump();
        area = desktop.window_area(Rig::kTitle);
        return area.size() == window && intersection(area, Rect::of(kDesktop)) == area &&
               test::difference(desktop.screenshot(area), rig.expected()) <= kTolerance;
    });
    if (!shown)
        fail_msg("wanted %dx%d, and the window is %dx%d at %d,%d", window.w, window.h, area.w, area.h, area.x,
                 area.y);
}

void lone_partial_updates_reach_the_screen(void** state) {
    test::Random random;
    for (const test::Presentation& presentation : test::presentations()) {
        Rig rig(presentation, {131, 77}, ScreenFormat::rgb565, random, true);
        expect_on_desktop(desktop_of(state), rig, kDesktop);
        for (int step = 0; step < 8; ++step) {
            const Rect area = test::random_rect(rig.screen.size, random);
            rig.screen.scribble(area, random);
            rig.display.update(rig.screen.view(), {&area, 1}, Update::part);
            const test::Image expected = rig.expected();
            assert_true(test::eventually(
                [&] { return test::difference(desktop_of(state).screenshot(), expected) <= kTolerance; }));
        }
    }
}

void the_picture_follows_the_window_with_no_help_from_the_game(void** state) {
    test::Random random;
    const Desktop& desktop = desktop_of(state);
    for (const test::Presentation& presentation : test::presentations()) {
        Rig rig(presentation, {120, 90}, ScreenFormat::indexed8, random);
        expect_on_desktop(desktop, rig, {480, 360});
        desktop.resize_window(Rig::kTitle, {100, 151});
        expect_on_desktop(desktop, rig, {100, 151});
        rig.display.set_fullscreen(true);
        expect_on_desktop(desktop, rig, kDesktop);
        rig.display.set_fullscreen(false);
        expect_on_desktop(desktop, rig, {100, 151});
        rig.set_mode({200, 100}, ScreenFormat::rgb888, random);
        expect_on_desktop(desktop, rig, {400, 200});
    }
}

// An X error would end the process.
void a_window_can_be_resized_to_and_fro_while_a_sprite_moves(void** state) {
    test::Random random;
    Rig rig({"hybrid", Driver::gles, {}}, {120, 90}, ScreenFormat::rgb565, random);
    for (int round = 0; round < 100; ++round) {
        for (const Size size : {Size{120, 90}, Size{300, 225}}) {
            desktop_of(state).resize_window(Rig::kTitle, size);
            for (int frame = random.between(0, 3); frame > 0; --frame) {
                const Rect sprite{random.between(90, 110), random.between(0, 80), 10, 10};
                rig.screen.scribble(sprite, random);
                rig.update(sprite);
                if (random.one_in(2)) rig.pump();
                std::this_thread::sleep_for(std::chrono::microseconds(random.between(0, 4000)));
            }
        }
    }
    expect_on_desktop(desktop_of(state), rig, {300, 225});
}

// Waits until both the X server and the window itself have that size.
void expect_size(const Desktop& desktop, Window& window, Size size) {
    const bool reached = test::eventually([&] {
        sdl2().PumpEvents();
        window.refit();
        return desktop.window_area(Rig::kTitle).size() == size && window.size_in_points() == size;
    });
    if (!reached)
        fail_msg("wanted %dx%d, and the window is %dx%d", size.w, size.h, window.size_in_points().w,
                 window.size_in_points().h);
}

void a_gl_game_that_follows_its_window_gets_the_old_one_back_after_fullscreen(void** state) {
    WindowRequest request{.game_size = {160, 120}, .game_resizes = true, .own_size = true};
    Window window(request, Rig::kTitle, 0);
    const auto follow = [&](Size size) {
        expect_size(desktop_of(state), window, size);
        request.game_size = size;
        window.apply(request);
    };
    follow({160, 120});
    desktop_of(state).resize_window(Rig::kTitle, {210, 100});
    follow({210, 100});
    const Rect before = desktop_of(state).window_area(Rig::kTitle);
    window.set_fullscreen(true);
    follow(kDesktop);
    window.set_fullscreen(false);
    follow({210, 100});
    assert_true(test::eventually([&] { return desktop_of(state).window_area(Rig::kTitle) == before; }));
}

void a_named_size_holds_for_fullscreen_and_gl_games(void** state) {
    test::use_settings({{"WINDOW", "2"}});
    for (const WindowRequest& request :
         {WindowRequest{.game_size = {160, 120}, .fullscreen = true},
          WindowRequest{.game_size = {160, 120}, .own_size = true},
          WindowRequest{.game_size = {160, 120}, .fullscreen = true, .own_size = true},
          WindowRequest{.game_size = {160, 120}, .game_resizes = true, .own_size = true}}) {
        Window window(request, Rig::kTitle, 0);
        expect_size(desktop_of(state), window, {320, 240});
        assert_true(window.viewport() == (Viewport{{160, 120}, {320, 240}, {0, 0, 320, 240}}));
        assert_false(window.take_fullscreen_request(true));
    }
    test::use_settings({});
}

void an_automatic_window_is_enlarged_and_remembers_the_players_size(void** state) {
    const test::ScratchFolder folder;
    setenv("XDG_STATE_HOME", folder.path().c_str(), 1);
    const Size game{kDesktop.w * 11 / 20, kDesktop.h * 11 / 20};
    {
        Window window({.game_size = game}, Rig::kTitle, 0);
        expect_size(desktop_of(state), window, {game.w * 3 / 2, game.h * 3 / 2});
        desktop_of(state).resize_window(Rig::kTitle, {210, 100});
        expect_size(desktop_of(state), window, {210, 100});
        assert_true(test::eventually(
            [&] { return window.note_settled_size(), remembered_window_size(game).has_value(); }));
    }
    Window window({.game_size = game}, Rig::kTitle, 0);
    expect_size(desktop_of(state), window, {210, 100});
    setenv("XDG_STATE_HOME", "/dev/null", 1);
}

void a_failed_swap_is_noticed(void**) {
    const gl::CreationScope scope;
    const Window window({.game_size = {100, 100}}, Rig::kTitle, SDL_WINDOW_OPENGL);
    const gl::Context context = gl::Context::create_gles(window.handle());
    const auto chain = gl::SwapChain::create(window.handle(), context.functions(), context.capabilities());
    chain->show_all();
    sdl2().GL_MakeCurrent(nullptr, nullptr);
    try {
        chain->show_all();
    } catch (const Error& error) {
        return assert_true(std::string_view(error.what()).starts_with("The swap failed"));
    }
    fail_msg("a swap with no context passed");
}

void a_window_opens_wholly_on_the_display(void** state) {
    test::Random random;
    Rig rig(test::presentations().back(), {100, 100}, ScreenFormat::indexed8, random);
    expect_on_desktop(desktop_of(state), rig, rig.display.window().viewport().window);
}

template <Desktop::Manager kManager>
int start(void** state) {
    *state = new Desktop(kDesktop, kManager);
    start_backend("x11");
    return 0;
}

int stop(void** state) {
    sdl2().Quit();
    delete &desktop_of(state);
    return 0;
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(a_window_opens_wholly_on_the_display),
        cmocka_unit_test(lone_partial_updates_reach_the_screen),
        cmocka_unit_test(the_picture_follows_the_window_with_no_help_from_the_game),
        cmocka_unit_test(a_window_can_be_resized_to_and_fro_while_a_sprite_moves),
        cmocka_unit_test(a_gl_game_that_follows_its_window_gets_the_old_one_back_after_fullscreen),
        cmocka_unit_test(an_automatic_window_is_enlarged_and_remembers_the_players_size),
        cmocka_unit_test(a_failed_swap_is_noticed),
        cmocka_unit_test(a_named_size_holds_for_fullscreen_and_gl_games),
    };
    int failed = cmocka_run_group_tests_name("no window manager", tests, start<Desktop::Manager::none>, stop);
    failed += cmocka_run_group_tests_name("an old window manager", tests, start<Desktop::Manager::old>, stop);
    failed += cmocka_run_group_tests_name("openbox", tests, start<Desktop::Manager::openbox>, stop);
    setenv("SDL_VIDEO_X11_FORCE_EGL", "1", 1);
    return failed + cmocka_run_group_tests_name("EGL", tests, start<Desktop::Manager::none>, stop);
}
