#include "sdl12/video/screen_surface.h"

#include <cstring>
#include <optional>

#include "sdl12/surface/blit_cache.h"
#include "sdl12/surface/screen.h"
#include "sdl12/video/opengl_blit.h"

namespace sdl12 {
namespace {

using hybrid::pixel::ScreenFormat;

// Some games draw a little past the end, which classic's shared memory forgave.
constexpr int kSpareRows = 2;

std::optional<ScreenFormat> driver_format(int depth) {
    switch (depth) {
        case 8: return ScreenFormat::indexed8;
        case 15: return ScreenFormat::rgb555;
        case 16: return ScreenFormat::rgb565;
        case 24: return ScreenFormat::rgb888;
        default: return depth > 24 ? std::optional(ScreenFormat::xrgb8888) : std::nullopt;
    }
}

Masks masks_for(int depth, bool for_gl_blit) {
    if (for_gl_blit && depth != 16) return {0xff, 0xff00, 0xff0000, 0xff000000};
    return depth == 8 ? Masks{0xe0, 0x1c, 0x03, 0} : Masks{};
}

}  // namespace

ScreenSurface::Storage::Storage(hybrid::Size mode_size, int depth, std::uint32_t mode_flags)
    : size(mode_size), flags(mode_flags) {
    const bool for_gl_blit = is_gl_blit_mode(flags);
    const bool has_pixels = for_gl_blit || !(flags & surface_flag::kOpenGl);
    if (for_gl_blit && depth != 16) depth = 32;
    surface.reset(
        create_surface(size.w, has_pixels ? size.h + kSpareRows : 0, depth, masks_for(depth, for_gl_blit)));
    if (for_gl_blit) std::memset(surface->pixels, 0xff, std::size_t(size.h) * surface->pitch);
    if (depth == 8) {
        // The masks were for the starting palette alone.
        PixelFormat& indexed = *surface->format;
        indexed = {indexed.palette, 8, 1, 8, 8, 8, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, indexed.alpha};
    }
    if (const std::optional known = driver_format(depth))
        format = *known;
    else
        converted.reset(create_surface(size.w, size.h, 32, {}));
}

void ScreenSurface::publish(Storage storage) {
    Surface& screen = screen_storage();
    if (storage_.surface) storage_.surface->map = screen.map;
    screen = *storage.surface;
    screen.flags = storage.flags;
    screen.h = storage.size.h;
    screen.clip_rect = narrowed(bounds_of(screen));
    storage_ = std::move(storage);
    publish_screen(true);
}

void ScreenSurface::withdraw() {
    if (!storage_.surface) return;
    publish_screen(false);
    Surface& screen = screen_storage();
    storage_.surface->map = screen.map;
    screen = {};
    storage_ = {};
}

hybrid::pixel::ConstView ScreenSurface::pixels(std::span<const hybrid::Rect> areas) {
    Surface& screen = screen_storage();
    if (!storage_.converted) return view_of(screen);
    for (const hybrid::Rect named : areas)
        if (const hybrid::Rect area = intersection(named, hybrid::Rect::of(storage_.size)); !area.empty())
            BlitCache::blit(screen, area, *storage_.converted, {area.x, area.y});
    return view_of(*storage_.converted);
}

}  // namespace sdl12
