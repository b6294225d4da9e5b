#include "video/present/prescale.h"

#include <dlfcn.h>

#include <numeric>

#include "host/sdl2.h"
#include "support/shared_library.h"
#include "video/window/viewport.h"

extern "C" SDL_Surface* zoomSurface(SDL_Surface* source, double across, double down, int smooth);

#ifdef HYBRID_PORTABLE
// A portable build has zoomSurface linked in, and portable/sdl2_gfx_names.h sends its calls of SDL2 here.
extern "C" SDL_Surface* gfx_CreateRGBSurface(Uint32 flags, int width, int height, int depth, Uint32 red,
                                             Uint32 green, Uint32 blue, Uint32 alpha) {
    return hybrid::sdl2().CreateRGBSurface(flags, width, height, depth, red, green, blue, alpha);
}
#endif

namespace hybrid::gl {
namespace {

#if defined(SDL_HYBRID_SYMBOL_PREFIX) || defined(HYBRID_PORTABLE)
decltype(&zoomSurface) zoom_function() { return zoomSurface; }
#else
// In a 1.2 game, SDL2_gfx's calls by name would reach our exports, and its own names SDL_gfx 1.2's: hence
// deep binding. The sanitizers refuse that, and are used where the names cannot meet.
#if defined(RTLD_DEEPBIND) && !defined(HYBRID_SANITIZED)
constexpr int kBinding = RTLD_DEEPBIND;
#else
constexpr int kBinding = 0;
#endif

decltype(&zoomSurface) zoom_function() {
    static const auto zoom = HYBRID_FUNCTION_IN(SharedLibrary("libSDL2_gfx-1.0.so.0", kBinding), zoomSurface);
    return zoom;
}
#endif

using Surface = Sdl2Owner<SDL_Surface, &Sdl2::FreeSurface>;

// A strip of about this many rows stays in the cache between zoomSurface and the upload.
constexpr int kStripRows = 32;

Surface zoomed(pixel::ConstView pixels, Size to, bool smooth) {
    const Size from = pixels.size;
    const Surface source(sdl2().CreateRGBSurfaceWithFormatFrom(const_cast<std::uint8_t*>(pixels.pixels),
                                                               from.w, from.h, 32, pixels.pitch_bytes,
                                                               SDL_PIXELFORMAT_ARGB8888));
    Surface result(source ? zoom_function()(source.get(), 1.0 * to.w / from.w, 1.0 * to.h / from.h, smooth)
                          : nullptr);
    if (!result) throw sdl2_error("Cannot prescale the picture");
    return result;
}

// Grows each area to whole cells. Where they would overlap much, one around them all is less work.
Region in_whole_cells(Region areas, Size cell) {
    std::int64_t pixels = 0;
    for (Rect& area : areas) {
        const auto up = [](int edge, int step) { return (edge + step - 1) / step * step; };
        area = Rect::between(area.x / cell.w * cell.w, area.y / cell.h * cell.h, up(area.right(), cell.w),
                             up(area.bottom(), cell.h));
        pixels += area.size().area();
    }
    const Rect around = std::accumulate(areas.begin(), areas.end(), Rect{}, bounds);
    return pixels < around.size().area() ? areas : Region{around};
}

}  // namespace

Region upload_prescaled(const pixel::Picture& picture, const Region& changed, Filter filter,
                        Texture& texture) {
    const Size from = picture.view.size;
    const Size to = texture.size();
    const bool shrinks = to.w < from.w || to.h < from.h;
    const bool smooth = filter == Filter::linear || (shrinks && filter != Filter::nearest);
    const Viewport zoom{from, to, Rect::of(to)};
    Region texels = changed;
    for (Rect& area : texels) area = zoom.affected_by(area, smooth ? 2 : 0);

    // A part gets the same pixels as it has in the whole if its edges are those of both a pixel and a texel.
    // Smooth zooming lines up the centres of the outermost ones instead, so there is no such part.
    const Size cell = smooth ? from : Size{from.w / std::gcd(from.w, to.w), from.h / std::gcd(from.h, to.h)};
    const int rows = std::max(kStripRows / cell.h, 1) * cell.h;
    pixel::Image buffer;
    for (const Rect block : in_whole_cells(changed, cell)) {
        for (int y = block.y; y < block.bottom(); y += rows) {
            const Rect strip = intersection(block, {block.x, y, block.w, rows});
            const Rect place = zoom.affected_by(strip, 0);
            const Surface result = zoomed(picture.expanded(strip, buffer), place.size(), smooth);
            const pixel::ConstView pixels{static_cast<const std::uint8_t*>(result->pixels), result->pitch,
                                          place.size()};
            for (const Rect area : texels)
                if (const Rect part = intersection(area, place); !part.empty())
                    texture.upload_argb8888(pixels.part(part.moved(-place.x, -place.y), 4), {part.x, part.y});
        }
    }
    return texels;
}

}  // namespace hybrid::gl
