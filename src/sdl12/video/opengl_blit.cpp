#include "sdl12/video/opengl_blit.h"

#include "sdl12/abi.h"
#include "sdl12/video/state.h"
#include "video/gl/desktop_gl.h"
#include "video/gl/gl4es.h"

#define GAMES_GL(name) reinterpret_cast<decltype(&::name)>(hybrid::gl::games_function(#name))

namespace sdl12 {
namespace {

thread_local int lock_depth = 0;

// Saves the game's GL state, and sets up for plain blended pixels.
void lock(const Surface& screen) {
    if (lock_depth++ > 0) return;
    GAMES_GL(glPushAttrib)(GL_ALL_ATTRIB_BITS);
    GAMES_GL(glPushClientAttrib)(GL_CLIENT_PIXEL_STORE_BIT);
    for (const GLenum feature :
         {GL_TEXTURE_2D, GL_FOG, GL_ALPHA_TEST, GL_DEPTH_TEST, GL_SCISSOR_TEST, GL_STENCIL_TEST})
        GAMES_GL(glDisable)(feature);
    GAMES_GL(glEnable)(GL_BLEND);
    GAMES_GL(glBlendFunc)(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    GAMES_GL(glPixelStorei)(GL_UNPACK_ROW_LENGTH, screen.w);
    GAMES_GL(glPixelStorei)(GL_UNPACK_ALIGNMENT, 4);
    GAMES_GL(glPixelZoom)(1, -1);
}

void unlock() {
    if (lock_depth == 0) return;
    if (--lock_depth > 0) return;
    GAMES_GL(glPopClientAttrib)();
    GAMES_GL(glPopAttrib)();
}

void draw(const Surface& screen, std::span<const Rect> areas) {
    const bool rgb565 = screen.format->bytes_per_pixel == 2;
    for (const Rect named : areas) {
        const hybrid::Rect area = intersection(widened(named), bounds_of(screen));
        GAMES_GL(glPixelStorei)(GL_UNPACK_SKIP_PIXELS, area.x);
        GAMES_GL(glPixelStorei)(GL_UNPACK_SKIP_ROWS, area.y);
        GAMES_GL(glWindowPos2i)(area.x, screen.h - area.y);
        GAMES_GL(glDrawPixels)
        (area.w, area.h, rgb565 ? GL_RGB : GL_RGBA, rgb565 ? GL_UNSIGNED_SHORT_5_6_5 : GL_UNSIGNED_BYTE,
         screen.pixels);
    }
}

template <typename Action>
void in_blit_mode(Action action) {
    guarded([&] {
        const std::lock_guard guard(screen_mutex());
        if (const Surface* screen = screen_surface(); screen && is_gl_blit_mode(screen->flags))
            action(*screen);
    });
}

}  // namespace

void blit_over_scene(const Surface& screen, std::span<const Rect> areas) {
    lock(screen);
    draw(screen, areas);
    unlock();
}

SDL12_EXPORT(void, SDL_GL_Lock, ()) { in_blit_mode(lock); }

SDL12_EXPORT(void, SDL_GL_Unlock, ()) {
    in_blit_mode([](const Surface&) { unlock(); });
}

SDL12_EXPORT(void, SDL_GL_UpdateRects, (int count, const Rect* areas)) {
    if (areas && count > 0)
        in_blit_mode([&](const Surface& screen) { blit_over_scene(screen, {areas, std::size_t(count)}); });
}

}  // namespace sdl12
