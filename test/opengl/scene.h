// What the OpenGL tests draw, and where they look for it.
#pragma once

#define GL_GLEXT_PROTOTYPES
#include <SDL/SDL_opengl.h>

#include <array>

#include "video/on_desktop.h"

namespace test {

#define GL(name) reinterpret_cast<decltype(&(name))>(SDL_GL_GetProcAddress(#name))

// Blue, with a red top left quarter, in whatever viewport there is.
inline void draw_scene() {
    GL(glClearColor)(0, 0, 1, 1);
    GL(glClear)(GL_COLOR_BUFFER_BIT);
    GL(glColor3f)(0.25F, 0, 0);
    GL(glRectf)(-1, 0, 0, 1);
}

inline void expect_scene_in(hybrid::Rect place) {
    const hybrid::Point centre{place.x + place.w / 2, place.y + place.h / 2};
    expect_shown({place.x, place.y}, 0x400000, 1);
    expect_shown({centre.x - 1, centre.y - 1}, 0x400000, 1);
    expect_shown({centre.x, centre.y}, 0x0000ff);
    expect_shown({place.right() - 1, place.bottom() - 1}, 0x0000ff);
}

// GL may take on a window's new size a frame late.
inline void play() {
    for (int frame = 0; frame < 3; ++frame) {
        SDL_PumpEvents();
        draw_scene();
        SDL_GL_SwapBuffers();
    }
    assert_int_equal(GL(glGetError)(), GL_NO_ERROR);
}

inline void clear_to(float red, float green, float blue) {
    glClearColor(red, green, blue, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

// Smaller than the desktop, and larger. Both fill 120,0 to 520,400.
inline constexpr std::array kSides{100, 800};
inline constexpr hybrid::Rect kPlace{120, 0, 400, 400};

}  // namespace test
