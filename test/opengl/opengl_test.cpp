// Games that draw with OpenGL themselves.
#include <sys/resource.h>

#include <array>
#include <climits>
#include <cstring>
#include <utility>

#include "opengl/scene.h"

namespace {

using namespace test;

void a_window_has_the_games_own_size_and_attributes(void**) {
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
    SDL_Surface* screen = SDL_SetVideoMode(200, 100, 0, SDL_OPENGL);
    assert_int_equal(screen->flags, SDL_OPENGL);
    int bits = 0;
    assert_int_equal(SDL_GL_GetAttribute(SDL_GL_STENCIL_SIZE, &bits), 0);
    assert_int_equal(bits, 8);
    play();
    expect_scene_in({220, 150, 200, 100});
    assert_int_equal(SDL_Flip(screen), 0);
    assert_non_null(std::strstr(SDL_GetError(), "OpenGL"));
    assert_null(SDL_CreateYUVOverlay(16, 16, SDL_YV12_OVERLAY, screen));
}

void fullscreen_scales_up_and_down_and_the_context_survives(void**) {
    SDL_SetVideoMode(200, 100, 0, SDL_OPENGL);
    GL(glBindTexture)(GL_TEXTURE_2D, 1);
    for (const int side : {100, 800, 200}) {
        SDL_SetVideoMode(side, side, 0, SDL_OPENGL | SDL_FULLSCREEN);
        reinterpret_cast<void (*)(GLenum, GLuint)>(SDL_GL_GetProcAddress("glBindFramebuffer"))(GL_FRAMEBUFFER,
                                                                                               0);
        play();
        expect_scene_in({120, 0, 400, 400});
        expect_shown({119, 200}, 0);
        GLint texture = 0;
        GL(glGetIntegerv)(GL_TEXTURE_BINDING_2D, &texture);
        assert_int_equal(texture, 1);
        std::uint32_t corner = 0;
        GL(glReadPixels)(side - 1, 0, 1, 1, GL_RGB, GL_UNSIGNED_BYTE, &corner);
        assert_int_equal(corner, 0xff0000);
    }
}

void a_scaled_games_window_keeps_its_buffers_between_swaps(void**) {
    SDL_SetVideoMode(100, 100, 0, SDL_OPENGL | SDL_FULLSCREEN);
    const auto new_pages_after_three_frames = [] {
        play();
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        return usage.ru_minflt;
    };
    long least = LONG_MAX;
    for (long round = 0, before = new_pages_after_three_frames(); round < 5; ++round) {
        const long after = new_pages_after_three_frames();
        least = std::min(least, after - std::exchange(before, after));
    }
    constexpr int kPagesOfWindow = 640 * 400 * 4 / 4096;
    assert_in_range(least, 0, kPagesOfWindow);
    expect_scene_in(kPlace);
}

void the_context_survives_attributes_that_were_set_late(void**) {
    SDL_SetVideoMode(200, 100, 0, SDL_OPENGL | SDL_RESIZABLE);
    GL(glBindTexture)(GL_TEXTURE_2D, 1);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_SetVideoMode(300, 200, 16, SDL_OPENGL | SDL_RESIZABLE);
    assert_true(GL(glIsTexture)(1));
}

void functions_are_found_only_once_the_game_has_loaded_opengl(void**) {
    SDL_SetVideoMode(200, 100, 0, 0);
    assert_null(SDL_GL_GetProcAddress("glClear"));
    assert_int_equal(SDL_GL_LoadLibrary(nullptr), 0);
    assert_non_null(SDL_GL_GetProcAddress("glClear"));
}

void gamma_applies(void**) {
    SDL_SetVideoMode(200, 100, 0, SDL_OPENGL);
    assert_int_equal(SDL_SetGamma(2, 2, 2), 0);
    play();
    expect_shown({220, 150}, 0x800000, 1);
}

void openglblit_draws_the_surface_over_the_scene(void**) {
    SDL_Surface* screen = SDL_SetVideoMode(320, 200, 32, SDL_OPENGLBLIT | SDL_FULLSCREEN);
    SDL_Rect area{300, 180, 10, 10};
    SDL_FillRect(screen, &area, SDL_MapRGBA(screen->format, 0, 255, 0, 128));
    play();
    draw_scene();
    SDL_UpdateRects(screen, 1, &area);
    SDL_GL_SwapBuffers();
    expect_shown({600, 360}, 0x00807f, 1);
    expect_shown({599, 360}, 0x0000ff);
    assert_false(GL(glIsEnabled)(GL_BLEND));
}

void software_and_opengl_modes_may_alternate(void**) {
    for (int round = 0; round < 2; ++round) {
        SDL_Surface* screen = SDL_SetVideoMode(320, 200, 32, SDL_FULLSCREEN);
        SDL_FillRect(screen, nullptr, 0x123456);
        SDL_Flip(screen);
        expect_shown({0, 0}, 0x123456);
        SDL_SetVideoMode(320, 200, 32, SDL_OPENGL | SDL_FULLSCREEN);
        play();
        expect_scene_in(hybrid::Rect::of(test::kDesktopSize));
    }
}

std::uint32_t read_pixel(GLenum buffer, hybrid::Point from_lower_left) {
    std::array<std::uint8_t, 4> rgba{};
    glReadBuffer(buffer);
    glReadPixels(from_lower_left.x, from_lower_left.y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
    glReadBuffer(GL_BACK);
    return rgba[0] << 16 | rgba[1] << 8 | rgba[2];
}

void a_function_straight_from_libgl_finds_the_games_own_framebuffer(void**) {
    SDL_SetVideoMode(800, 800, 0, SDL_OPENGL | SDL_FULLSCREEN);
    GLuint own = 0;
    glGenFramebuffers(1, &own);
    assert_int_equal(own, 1);
    for (int frame = 0; frame < 3; ++frame) {
        glBindFramebuffer(GL_FRAMEBUFFER, own);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glDrawBuffer(GL_BACK);
        play();
    }
    expect_scene_in(kPlace);
}

void the_front_buffer_holds_the_last_frame_at_the_games_size(void**) {
    for (const int side : kSides) {
        SDL_SetVideoMode(side, side, 0, SDL_OPENGL | SDL_FULLSCREEN);
        play();
        clear_to(0, 1, 0);
        assert_in_range(read_pixel(GL_FRONT, {side / 2 - 1, side - 1}), 0x3f0000, 0x400000);
        assert_int_equal(read_pixel(GL_FRONT, {side / 2, side - 1}), 0x0000ff);
        assert_int_equal(read_pixel(GL_BACK, {side - 1, side - 1}), 0x00ff00);
        assert_int_equal(glGetError(), GL_NO_ERROR);
    }
}

void expect_shown_by_pumping(hybrid::Point point, std::uint32_t colour) {
    assert_true(test::eventually([&] {
        SDL_PumpEvents();
        return (test::desktop->pixel_at(point) & 0xffffff) == colour;
    }));
}

void drawing_in_the_front_buffer_shows_with_no_swap(void**) {
    SDL_SetVideoMode(100, 100, 0, SDL_OPENGL | SDL_FULLSCREEN);
    play();
    glDrawBuffer(GL_FRONT);
    glColor3f(0, 1, 0);
    glRectf(0, -1, 1, 0);
    glFlush();
    glDrawBuffer(GL_BACK);
    expect_shown_by_pumping({519, 399}, 0x00ff00);
    expect_shown({519, 0}, 0x0000ff);
}

void a_game_with_no_back_buffer_is_shown(void**) {
    SDL_GL_SetAttribute(SDL_GL_DOUBLEBUFFER, 0);
    for (const auto& [flags, corner] :
         {std::pair<Uint32, hybrid::Point>{0, {369, 249}}, {SDL_FULLSCREEN, {519, 399}}}) {
        SDL_SetVideoMode(100, 100, 0, SDL_OPENGL | flags);
        SDL_PumpEvents();
        clear_to(0, 1, 0);
        glFlush();
        expect_shown_by_pumping(corner, 0x00ff00);
        play();
        expect_shown(corner, 0x0000ff);
    }
}

// The statistics lie over the top left corner.
void an_overlay_shows_over_the_last_frame_of_an_idle_unscaled_game(void**) {
    test::desktop->move_pointer({320, 200});
    SDL_SetVideoMode(test::kDesktopSize.w, test::kDesktopSize.h, 0, SDL_OPENGL);
    play();
    for (const bool down : {true, false})
        for (const char* key : {"Control_L", "Alt_L", "o"}) test::desktop->set_key(key, down);
    assert_true(test::eventually([] {
        SDL_PumpEvents();
        return (test::desktop->pixel_at({5, 5}) >> 16 & 0xff) < 0x30;
    }));
    expect_scene_in(hybrid::Rect::of(test::kDesktopSize));
}

void the_games_swap_interval_stands_unless_vsync_is_set(void**) {
    for (const auto& [setting, asked, wanted] :
         {std::tuple{"auto", -1, 1}, {"auto", 0, 0}, {"on", 0, 1}, {"off", 1, 0}}) {
        SDL_Quit();
        setenv("SDL_HYBRID_VSYNC", setting, 1);
        SDL_Init(SDL_INIT_VIDEO);
        unsetenv("SDL_HYBRID_VSYNC");
        SDL_GL_SetAttribute(SDL_GL_SWAP_CONTROL, asked);
        SDL_SetVideoMode(100, 100, 0, SDL_OPENGL);
        int interval = -1;
        SDL_GL_GetAttribute(SDL_GL_SWAP_CONTROL, &interval);
        assert_int_equal(interval, wanted);
    }
}

}  // namespace

int main() {
    setenv("SDL_VIDEODRIVER", "hybrid", 1);
    const CMUnitTest tests[] = {
        VIDEO_TEST(a_window_has_the_games_own_size_and_attributes),
        VIDEO_TEST(fullscreen_scales_up_and_down_and_the_context_survives),
        VIDEO_TEST(a_scaled_games_window_keeps_its_buffers_between_swaps),
        VIDEO_TEST(the_context_survives_attributes_that_were_set_late),
        VIDEO_TEST(functions_are_found_only_once_the_game_has_loaded_opengl),
        VIDEO_TEST(gamma_applies),
        VIDEO_TEST(openglblit_draws_the_surface_over_the_scene),
        VIDEO_TEST(software_and_opengl_modes_may_alternate),
        VIDEO_TEST(a_function_straight_from_libgl_finds_the_games_own_framebuffer),
        VIDEO_TEST(the_front_buffer_holds_the_last_frame_at_the_games_size),
        VIDEO_TEST(drawing_in_the_front_buffer_shows_with_no_swap),
        VIDEO_TEST(a_game_with_no_back_buffer_is_shown),
        VIDEO_TEST(an_overlay_shows_over_the_last_frame_of_an_idle_unscaled_game),
        VIDEO_TEST(the_games_swap_interval_stands_unless_vsync_is_set),
    };
    return cmocka_run_group_tests(tests, test::open_desktop, test::close_desktop);
}
