#include "video/present/prescale.h"

#include <dlfcn.h>

#include "host/sdl2.h"
#include "support/shared_library.h"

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

}  // namespace

void upload_prescaled(pixel::ConstView picture, bool smooth, Texture& texture) {
    using Surface = Sdl2Owner<SDL_Surface, &Sdl2::FreeSurface>;
    const Size from = picture.size;
    const Size to = texture.size();
    const Surface source(sdl2().CreateRGBSurfaceWithFormatFrom(const_cast<std::uint8_t*>(picture.pixels),
                                                               from.w, from.h, 32, picture.pitch_bytes,
                                                               SDL_PIXELFORMAT_ARGB8888));
    const Surface zoomed(
        source ? zoom_function()(source.get(), 1.0 * to.w / from.w, 1.0 * to.h / from.h, smooth) : nullptr);
    if (!zoomed) throw sdl2_error("Cannot prescale the picture");
    texture.upload_argb8888({static_cast<const std::uint8_t*>(zoomed->pixels), zoomed->pitch, to}, {});
}

}  // namespace hybrid::gl
