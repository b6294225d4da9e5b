#pragma once

#include <GL/gl.h>

#include "video/pixel/image.h"

// It serves both versions of SDL, so include an SDL.h first.
namespace bench {

// Fills the current context's framebuffer with a picture of its size.
inline void draw_with_gl(const hybrid::pixel::Image& picture) {
#define BENCH_GL(name) reinterpret_cast<decltype(&(name))>(SDL_GL_GetProcAddress(#name))
    BENCH_GL(glViewport)(0, 0, picture.size.w, picture.size.h);
    BENCH_GL(glRasterPos2f)(-1, 1);
    BENCH_GL(glPixelZoom)(1, -1);
    BENCH_GL(glDrawPixels)(picture.size.w, picture.size.h, GL_BGRA, GL_UNSIGNED_BYTE, picture.pixels.data());
#undef BENCH_GL
}

}  // namespace bench
