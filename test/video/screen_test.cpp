// Modes, updates, palettes, gamma and overlays as a game calls them, and as the X server then shows them.
// The mode is 320x200 and fullscreen, so that each of its pixels is 2x2 on the desktop.
#include <SDL/SDL_syswm.h>

#include <array>
#include <atomic>
#include <cfenv>
#include <cstring>
#include <thread>

#include "video/on_desktop.h"

namespace {

using test::expect_shown;

SDL_Surface* set_mode(int depth) {
    SDL_Surface* screen = SDL_SetVideoMode(320, 200, depth, SDL_FULLSCREEN);
    assert_non_null(screen);
    return screen;
}

void fill(SDL_Surface* screen, SDL_Rect area, std::uint32_t colour) {
    SDL_FillRect(screen, &area, SDL_MapRGB(screen->format, colour >> 16, colour >> 8, colour));
}

void the_driver_that_was_named_is_in_use(void**) {
    set_mode(16);
    std::array<char, 32> name{};
    assert_string_equal(SDL_VideoDriverName(name.data(), name.size()), std::getenv("SDL_VIDEODRIVER"));
}

void every_depth_is_granted_and_shown(void**) {
    for (const int depth : {8, 12, 15, 16, 18, 24, 30, 32}) {
        SDL_Surface* screen = SDL_SetVideoMode(320, 200, depth, SDL_FULLSCREEN | SDL_ANYFORMAT);
        assert_int_equal(screen->format->BitsPerPixel, depth);
        expect_shown({21, 41}, 0);
        fill(screen, {10, 20, 1, 1}, 0xff00ff);
        assert_int_equal(SDL_Flip(screen), 0);
        expect_shown({21, 41}, 0xff00ff, depth == 12 || depth == 18 ? 15 : 0);
        expect_shown({22, 41}, 0);
    }
}

void an_open_depth_gives_rgb565(void**) {
    const SDL_PixelFormat* format = set_mode(0)->format;
    assert_int_equal(format->BitsPerPixel, 16);
    assert_int_equal(format->Gmask, 0x07e0);
    assert_int_equal(SDL_GetVideoInfo()->vfmt->BitsPerPixel, 16);
}

void a_bad_mode_gets_an_error_and_harms_nothing(void**) {
    SDL_Surface* screen = set_mode(32);
    for (const auto [w, h, depth] : std::initializer_list<std::array<int, 3>>{{-1, 200, 16},
                                                                              {100000, 100000, 32},
                                                                              {16384, 1, 8},
                                                                              {0x7fffffff, 0x7fffffff, 32},
                                                                              {9000, 9000, 8},
                                                                              {320, 200, 77},
                                                                              {320, 200, 4}}) {
        SDL_ClearError();
        assert_null(SDL_SetVideoMode(w, h, depth, 0));
        assert_non_null(std::strstr(SDL_GetError(), "Invalid"));
        assert_int_equal(SDL_VideoModeOK(w, h, depth, 0), 0);
    }
    fill(screen, {0, 0, 1, 1}, 0x123456);
    SDL_Flip(screen);
    expect_shown({0, 0}, 0x123456);
    assert_non_null(SDL_SetVideoMode(16383, 2, 32, 0));
}

void the_screen_pointer_outlives_modes_and_frees(void**) {
    SDL_Surface* first = set_mode(8);
    SDL_FreeSurface(first);
    assert_ptr_equal(SDL_SetVideoMode(160, 100, 32, SDL_FULLSCREEN), first);
    SDL_FreeSurface(first);
    fill(first, {159, 99, 1, 1}, 0x00ff00);
    SDL_Flip(first);
    expect_shown({639, 399}, 0x00ff00);
    SDL_Quit();
    SDL_FreeSurface(first);
    assert_int_equal(SDL_Flip(first), 0);
    assert_null(SDL_GetVideoSurface());
}

void only_what_was_updated_is_shown_as_it_was_then(void**) {
    SDL_Surface* screen = set_mode(32);
    fill(screen, {0, 0, 320, 200}, 0xff0000);
    SDL_UpdateRect(screen, 300, 0, 21, 10);
    SDL_UpdateRect(screen, 5, 5, 3, 3);
    fill(screen, {0, 0, 320, 200}, 0x0000ff);
    std::array<SDL_Rect, 3> wild{{{-30000, -30000, 10, 10}, {0, 0, 0, 0}, {310, 190, 65535, 65535}}};
    SDL_UpdateRects(screen, wild.size(), wild.data());
    expect_shown({639, 399}, 0x0000ff);
    expect_shown({10, 10}, 0xff0000);
    expect_shown({9, 10}, 0);
    expect_shown({610, 0}, 0);
}

void the_logical_palette_is_shown_until_there_is_a_physical_one(void**) {
    SDL_Surface* screen = set_mode(8);
    SDL_Color red{200, 0, 0, 0}, green{0, 200, 0, 0}, blue{0, 0, 200, 0};
    assert_int_equal(SDL_SetPalette(screen, SDL_LOGPAL, &red, 0, 1), 1);
    SDL_Flip(screen);
    expect_shown({0, 0}, 0xc80000);
    SDL_SetPalette(screen, SDL_PHYSPAL, &green, 0, 1);
    expect_shown({0, 0}, 0x00c800);
    assert_int_equal(screen->format->palette->colors[0].r, 200);

    SDL_SetPalette(screen, SDL_LOGPAL, &blue, 0, 1);
    static_cast<Uint8*>(screen->pixels)[1] = 255;
    SDL_Flip(screen);
    expect_shown({2, 0}, 0xffffff);
    expect_shown({0, 0}, 0x00c800);
    SDL_SetColors(screen, &blue, 0, 1);
    expect_shown({0, 0}, 0x0000c8);
}

void gamma_changes_the_picture_and_not_the_surface(void**) {
    for (const int depth : {8, 16, 32}) {
        SDL_Surface* screen = set_mode(depth);
        SDL_Color grey{64, 64, 64, 0};
        SDL_SetColors(screen, &grey, 7, 1);
        fill(screen, {0, 0, 1, 1}, 0x404040);
        SDL_Flip(screen);
        const Uint32 before = *static_cast<Uint32*>(screen->pixels);
        assert_int_equal(SDL_SetGamma(2, 2, 2), 0);
        expect_shown({0, 0}, 0x808080, 2);
        assert_int_equal(*static_cast<Uint32*>(screen->pixels), before);
        SDL_SetGamma(1, 1, 1);
        expect_shown({0, 0}, 0x404040, 2);
    }
}

void toggling_fullscreen_keeps_the_picture(void**) {
    SDL_Surface* screen = SDL_SetVideoMode(200, 200, 32, 0);
    fill(screen, {0, 0, 1, 1}, 0x336699);
    SDL_Flip(screen);
    for (const bool fullscreen : {true, false}) {
        assert_int_equal(SDL_WM_ToggleFullScreen(screen), 1);
        assert_int_equal((screen->flags & SDL_FULLSCREEN) != 0, fullscreen);
        SDL_PumpEvents();
        expect_shown({121, 1}, 0x336699);
    }
}

void a_mode_set_after_a_toggle_is_as_it_says(void**) {
    SDL_WM_SetCaption("toggled", nullptr);
    for (int round = 0; round < 2; ++round) {
        SDL_Surface* screen = SDL_SetVideoMode(200, 150, 32, 0);
        assert_int_equal(test::desktop->window_area("toggled").w, 400);
        SDL_WM_ToggleFullScreen(screen);
        assert_int_equal(test::desktop->window_area("toggled").w, 640);
    }
}

void fill_with_red(SDL_Overlay* overlay) {
    constexpr Uint8 kY = 76, kU = 85, kV = 255;
    if (overlay->planes == 3) {
        const bool v_first = overlay->format == SDL_YV12_OVERLAY;
        std::memset(overlay->pixels[0], kY, overlay->pitches[0] * overlay->h);
        std::memset(overlay->pixels[v_first ? 2 : 1], kU, overlay->pitches[1] * ((overlay->h + 1) / 2));
        std::memset(overlay->pixels[v_first ? 1 : 2], kV, overlay->pitches[2] * ((overlay->h + 1) / 2));
        return;
    }
    std::array pair{kY, kU, kY, kV};
    if (overlay->format == SDL_UYVY_OVERLAY) pair = {kU, kY, kV, kY};
    if (overlay->format == SDL_YVYU_OVERLAY) pair = {kY, kV, kY, kU};
    for (int i = 0; i < overlay->pitches[0] * overlay->h; ++i) overlay->pixels[0][i] = pair[i % 4];
}

void overlays_show_at_once_scaled_and_clipped(void**) {
    for (const int depth : {8, 16, 24, 32})
        for (const Uint32 format :
             {SDL_YV12_OVERLAY, SDL_IYUV_OVERLAY, SDL_YUY2_OVERLAY, SDL_UYVY_OVERLAY, SDL_YVYU_OVERLAY}) {
            SDL_Surface* screen = set_mode(depth);
            expect_shown({0, 0}, 0);
            SDL_Overlay* overlay = SDL_CreateYUVOverlay(17, 9, format, screen);
            fill_with_red(overlay);
            for (SDL_Rect place : {SDL_Rect{300, 190, 60, 50}, {100, 100, 17, 9}, {-5, -5, 17, 9}})
                assert_int_equal(SDL_DisplayYUVOverlay(overlay, &place), 0);
            SDL_FreeYUVOverlay(overlay);
            for (const hybrid::Point point : {hybrid::Point{639, 399}, {233, 217}, {0, 0}})
                expect_shown(point, 0xff0000, 2);
            for (const hybrid::Point point : {hybrid::Point{599, 399}, {234, 217}, {24, 0}})
                expect_shown(point, 0);
        }
}

void below_640x480_only_the_desktop_is_listed(void**) {
    SDL_Rect** const modes = SDL_ListModes(nullptr, SDL_FULLSCREEN);
    assert_int_equal(modes[0]->h, test::kDesktopSize.h);
    assert_null(modes[1]);
}

void the_largest_listed_mode_can_be_capped(void**) {
    assert_int_equal(SDL_ListModes(nullptr, SDL_FULLSCREEN)[0]->w, 640);
    SDL_Quit();
    setenv("SDL_HYBRID_MAX_MODE", "512x384", 1);
    SDL_Init(SDL_INIT_VIDEO);
    unsetenv("SDL_HYBRID_MAX_MODE");
    assert_int_equal(SDL_ListModes(nullptr, SDL_FULLSCREEN)[0]->w, 512);
    assert_int_equal(SDL_GetVideoInfo()->current_h, 384);
}

void the_window_goes_where_the_game_puts_it(void**) {
    SDL_WM_SetCaption("placed", nullptr);
    setenv("SDL_VIDEO_WINDOW_POS", "7,9", 1);
    SDL_SetVideoMode(300, 150, 16, 0);
    unsetenv("SDL_VIDEO_WINDOW_POS");
    assert_true((test::desktop->window_area("placed") == hybrid::Rect{7, 9, 600, 300}));
}

// As Free Pascal does.
void a_game_may_unmask_floating_point_traps(void**) {
    constexpr int kTraps = FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW;
    SDL_Quit();
    std::feclearexcept(FE_ALL_EXCEPT);
    feenableexcept(kTraps);
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Surface* screen = set_mode(32);
    SDL_FillRect(screen, nullptr, 0x123456);
    SDL_Flip(screen);
    SDL_PumpEvents();
    expect_shown({0, 0}, 0x123456);
    SDL_Quit();
    assert_int_equal(fedisableexcept(FE_ALL_EXCEPT), kTraps);
}

// The pump holds this same lock while it waits for a swap to end.
void an_update_does_not_wait_for_the_video_lock(void**) {
    SDL_Surface* screen = set_mode(8);
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    assert_int_equal(SDL_GetWMInfo(&info), 1);
    info.info.x11.lock_func();
    std::atomic<bool> done = false;
    std::thread drawing([&] {
        SDL_Color red{255, 0, 0, 0};
        SDL_SetColors(screen, &red, 0, 1);
        SDL_Flip(screen);
        done = true;
    });
    const bool done_meanwhile = test::eventually([&] { return done.load(); });
    info.info.x11.unlock_func();
    drawing.join();
    assert_true(done_meanwhile);
    expect_shown({0, 0}, 0xff0000);
}

void press_hotkey(const char* key) {
    for (const bool down : {true, false})
        for (const char* name : {"Control_L", "Alt_L", key}) test::desktop->set_key(name, down);
    test::desktop->set_key("z", true);
    test::desktop->set_key("z", false);
    assert_true(test::eventually([] {
        SDL_Event event;
        return SDL_PollEvent(&event) && event.type == SDL_KEYUP && event.key.keysym.sym == SDLK_z;
    }));
}

// The change lasts as long as the process, so this test comes last.
void the_filter_hotkey_reaches_shaders_whichever_driver_we_chose(void**) {
    test::desktop->move_pointer({320, 200});
    SDL_Surface* screen = set_mode(32);
    SDL_FillRect(screen, nullptr, 0x808080);
    SDL_Flip(screen);
    for (int step = 0; step < 3; ++step) press_hotkey("n");  // To smooth.
    std::array<char, 16> name{};
    assert_string_equal(SDL_VideoDriverName(name.data(), name.size()), "hybrid-soft");
    expect_shown({639, 399}, 0x808080, 1);
    press_hotkey("n");  // To a curved crt, which needs GL.
    assert_string_equal(SDL_VideoDriverName(name.data(), name.size()), "hybrid");
    assert_true(test::eventually(
        [] { return test::desktop->pixel_at({9, 9}) != test::desktop->pixel_at({10, 10}); }));
}

}  // namespace

int main() {
    setenv("SDL_HYBRID_PARAMETERS", "crt_curvature=0.05", 1);
    const CMUnitTest tests[] = {
        VIDEO_TEST(the_driver_that_was_named_is_in_use),
        VIDEO_TEST(every_depth_is_granted_and_shown),
        VIDEO_TEST(an_open_depth_gives_rgb565),
        VIDEO_TEST(a_bad_mode_gets_an_error_and_harms_nothing),
        VIDEO_TEST(the_screen_pointer_outlives_modes_and_frees),
        VIDEO_TEST(only_what_was_updated_is_shown_as_it_was_then),
        VIDEO_TEST(the_logical_palette_is_shown_until_there_is_a_physical_one),
        VIDEO_TEST(gamma_changes_the_picture_and_not_the_surface),
        VIDEO_TEST(toggling_fullscreen_keeps_the_picture),
        VIDEO_TEST(a_mode_set_after_a_toggle_is_as_it_says),
        VIDEO_TEST(overlays_show_at_once_scaled_and_clipped),
        VIDEO_TEST(below_640x480_only_the_desktop_is_listed),
        VIDEO_TEST(the_largest_listed_mode_can_be_capped),
        VIDEO_TEST(the_window_goes_where_the_game_puts_it),
        VIDEO_TEST(a_game_may_unmask_floating_point_traps),
        VIDEO_TEST(an_update_does_not_wait_for_the_video_lock),
    };
    int failed = 0;
    for (const char* driver : {"hybrid-soft", "hybrid"}) {
        setenv("SDL_VIDEODRIVER", driver, 1);
        failed += cmocka_run_group_tests_name(driver, tests, test::open_desktop, test::close_desktop);
    }
    unsetenv("SDL_VIDEODRIVER");
    const CMUnitTest automatic[] = {VIDEO_TEST(the_filter_hotkey_reaches_shaders_whichever_driver_we_chose)};
    return failed + cmocka_run_group_tests(automatic, test::open_desktop, test::close_desktop);
}
