#include <algorithm>

#include "clock/clock.h"
#include "sdl12/abi.h"
#include "sdl12/video/opengl_blit.h"
#include "sdl12/video/state.h"

namespace sdl12 {
namespace {

// `choose` gives the rectangles. It runs under the lock, since another thread may be changing the screen's
// size.
template <typename Choose>
void update(const Surface* surface, Choose choose) {
    guarded([&] {
        std::unique_lock lock(screen_mutex());
        if (!surface || surface != screen_surface()) return;
        const std::span<const Rect> areas = choose();
        if (is_gl_blit_mode(surface->flags)) return blit_over_scene(*surface, areas);
        if (!video()->display) return set_error("OpenGL active, use SDL_GL_SwapBuffers()");
        const bool whole = areas.size() == 1 && widened(areas[0]) == bounds_of(*surface);
        show(*video(), areas, whole ? hybrid::Update::whole : hybrid::Update::part);
        lock.unlock();
        hybrid::clock::frame_submitted(whole);
    });
}

// Zero stands for the whole extent. A rectangle that passes the right or bottom edge is dropped.
void update_one(const Surface* surface, std::int32_t x, std::int32_t y, std::uint32_t w, std::uint32_t h) {
    Rect area{};
    update(surface, [&] {
        if (w == 0) w = surface->w;
        if (h == 0) h = surface->h;
        area = {std::int16_t(x), std::int16_t(y), std::uint16_t(w), std::uint16_t(h)};
        const bool inside = static_cast<int>(x + w) <= surface->w && static_cast<int>(y + h) <= surface->h;
        return std::span(&area, inside ? 1 : 0);
    });
}

}  // namespace

void show(Video& video, std::span<const Rect> areas, hybrid::Update kind) {
    if (!screen_surface()->pixels) return;
    video.areas.resize(areas.size());
    std::transform(areas.begin(), areas.end(), video.areas.begin(), widened);
    video.display->update(video.screen.pixels(video.areas), video.areas, kind);
}

SDL12_EXPORT(void, SDL_UpdateRects, (Surface * surface, int count, const Rect* areas)) {
    update(surface, [&] { return std::span(areas, areas ? std::max(count, 0) : 0); });
}

SDL12_EXPORT(void, SDL_UpdateRect,
             (Surface * surface, std::int32_t x, std::int32_t y, std::uint32_t w, std::uint32_t h)) {
    update_one(surface, x, y, w, h);
}

SDL12_EXPORT(int, SDL_Flip, (Surface * surface)) {
    update_one(surface, 0, 0, 0, 0);
    return 0;
}

}  // namespace sdl12
