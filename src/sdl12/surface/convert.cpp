// The calls that copy a surface into another format.

#include "sdl12/abi.h"
#include "sdl12/surface/blit_cache.h"
#include "sdl12/surface/blit_plan.h"
#include "sdl12/surface/format.h"
#include "sdl12/surface/screen.h"
#include "support/error.h"

namespace sdl12 {
namespace {

using namespace surface_flag;

SurfaceOwner create_blank(const Surface& source, const PixelFormat& format) {
    const std::span colors = colors_of(format);
    if (format.palette &&
        std::all_of(colors.begin(), colors.end(), [](Color c) { return !c.r && !c.g && !c.b; }))
        throw hybrid::Error("Empty destination palette");

    SurfaceOwner blank(create_surface(source.w, source.h, format.bits_per_pixel, masks_of(format)));
    if (format.palette && blank->format->palette) {
        std::copy(colors.begin(), colors.end(), blank->format->palette->colors);
        blank->format->palette->ncolors = colors.size();
    }
    blank->clip_rect = narrowed(clipped(widened(source.clip_rect), bounds_of(*blank)));
    return blank;
}

// With pixels that SDL 1.2 cannot blit, such as those of 4 bits, a conversion succeeds and is blank.
void copy_pixels(const Surface& source, std::uint32_t flags, const Surface& target) {
    if (!target.pixels) return;
    if (!source.pixels) throw hybrid::Error("Cannot convert: the surface has no pixels");
    try {
        BlitPlan(*source.format, flags, *target.format).draw(source, bounds_of(source), target, {});
    } catch (const hybrid::Error& error) {
        set_error("%s", error.what());
    }
}

Surface* convert(Surface& source, const PixelFormat& format, std::uint32_t wanted_flags) {
    SurfaceOwner result = create_blank(source, format);
    const std::uint32_t flags = flags_of(source);
    const std::uint32_t rle = (flags | wanted_flags) & kRleRequested;

    // Leaving keyed pixels out of the blank surface makes them transparent.
    const bool key_becomes_alpha = format.a_mask && !(wanted_flags & kColorKey);
    copy_pixels(source, key_becomes_alpha ? flags & kColorKey : 0, *result);
    BlitCache::forget_plans(source);

    if (flags & kColorKey && !key_becomes_alpha)
        set_color_key(*result, kColorKey | rle,
                      map_color(*result->format, color_of(*source.format, source.format->colorkey)));
    if (flags & kAlpha) set_alpha(*result, kAlpha | rle, format.a_mask ? 0 : source.format->alpha);
    return result.release();
}

const PixelFormat& screen_format() {
    const Surface* screen = screen_surface();
    if (!screen) throw hybrid::Error("No video mode has been set");
    return *screen->format;
}

// Red and blue are in the screen's order.
Masks alpha_masks_for(const PixelFormat& screen) {
    const bool red_is_lowest = screen.bytes_per_pixel > 1 && screen.r_mask & 1;
    return red_is_lowest ? Masks{0xff, 0xff00, 0xff0000, 0xff000000}
                         : Masks{0xff0000, 0xff00, 0xff, 0xff000000};
}

}  // namespace

SDL12_EXPORT(Surface*, SDL_ConvertSurface,
             (Surface * source, const PixelFormat* format, std::uint32_t flags)) {
    if (!source || !format) return fail(nullptr, "SDL_ConvertSurface: passed a NULL pointer");
    return guarded(nullptr, [&] { return convert(*source, *format, flags); });
}

SDL12_EXPORT(Surface*, SDL_DisplayFormat, (Surface * source)) {
    if (!source) return fail(nullptr, "SDL_DisplayFormat: passed a NULL surface");
    return guarded(nullptr, [&] { return convert(*source, screen_format(), flags_of(*source) & kColorKey); });
}

SDL12_EXPORT(Surface*, SDL_DisplayFormatAlpha, (Surface * source)) {
    if (!source) return fail(nullptr, "SDL_DisplayFormatAlpha: passed a NULL surface");
    return guarded(nullptr,
                   [&] { return convert(*source, *create_format(32, alpha_masks_for(screen_format())), 0); });
}

}  // namespace sdl12
