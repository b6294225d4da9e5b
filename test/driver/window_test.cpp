// What the X server really shows, with and without a window manager.
#include "driver/rig.h"
#include "support/desktop.h"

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
        expect_on_desktop(desktop, rig, {480, 360});
        rig.set_mode({200, 100}, ScreenFormat::rgb888, random);
        expect_on_desktop(desktop, rig, {400, 200});
    }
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
    };
    int failed = cmocka_run_group_tests_name("no window manager", tests, start<Desktop::Manager::none>, stop);
    failed += cmocka_run_group_tests_name("an old window manager", tests, start<Desktop::Manager::old>, stop);
    failed += cmocka_run_group_tests_name("openbox", tests, start<Desktop::Manager::openbox>, stop);
    setenv("SDL_VIDEO_X11_FORCE_EGL", "1", 1);
    return failed + cmocka_run_group_tests_name("EGL", tests, start<Desktop::Manager::none>, stop);
}
