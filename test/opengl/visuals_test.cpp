// Multisampling and accumulation, for which Debian 12's Xvfb has visuals and Debian 13's has none.
#include "opengl/scene.h"

namespace {

using namespace test;

void a_scaled_picture_is_multisampled(void**) {
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLEBUFFERS, 1);
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLESAMPLES, 4);
    for (const int side : kSides) {
        assert_non_null(SDL_SetVideoMode(side, side, 0, SDL_OPENGL | SDL_FULLSCREEN));
        play();
        expect_scene_in(kPlace);
        // A white left part, whose edge halves the pixels after the middle.
        clear_to(0, 0, 0);
        glColor3f(1, 1, 1);
        glRectf(-1, -1, 1.0F / side, 1);
        SDL_GL_SwapBuffers();
        expect_shown({320, 200}, side == 100 ? 0x808080 : 0x404040, 2);
        assert_int_equal(glGetError(), GL_NO_ERROR);
    }
}

void depth_stencil_and_accumulation_have_the_games_size_and_outlast_a_swap(void**) {
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_ACCUM_RED_SIZE, 8);
    for (const int side : kSides) {
        assert_non_null(SDL_SetVideoMode(side, side, 0, SDL_OPENGL | SDL_FULLSCREEN));
        glClearDepth(0.25);
        glClearStencil(7);
        glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        clear_to(1, 0, 0);
        glAccum(GL_LOAD, 1);
        play();
        float depth = 0;
        GLint stencil = 0;
        glReadPixels(side - 1, side - 1, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &depth);
        glReadPixels(side - 1, side - 1, 1, 1, GL_STENCIL_INDEX, GL_INT, &stencil);
        assert_float_equal(depth, 0.25, 0.001);
        assert_int_equal(stencil, 7);
        glAccum(GL_RETURN, 1);
        SDL_GL_SwapBuffers();
        expect_shown({519, 0}, 0xff0000);
    }
}

}  // namespace

int main() {
    setenv("SDL_VIDEODRIVER", "hybrid", 1);
    const CMUnitTest tests[] = {
        VIDEO_TEST(a_scaled_picture_is_multisampled),
        VIDEO_TEST(depth_stencil_and_accumulation_have_the_games_size_and_outlast_a_swap),
    };
    return cmocka_run_group_tests(tests, test::open_desktop, test::close_desktop);
}
