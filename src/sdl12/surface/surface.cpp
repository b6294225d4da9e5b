// A surface's lifetime and settings.

#include "sdl12/surface/surface.h"

#include <atomic>
#include <limits>

#include "sdl12/abi.h"
#include "sdl12/surface/blit_cache.h"
#include "sdl12/surface/format.h"
#include "sdl12/surface/screen.h"
#include "support/error.h"

namespace sdl12 {
namespace {

using namespace surface_flag;

constexpr int kMaxPitch = 65535;
constexpr std::int64_t kMaxBytes = std::numeric_limits<std::int32_t>::max();

// Each surface's format_version starts far from any other's, so a cached blit notices a new target even at a
// freed one's address.
unsigned new_format_version() {
    constexpr unsigned kSpacing = 0x9e3779b1;
    static std::atomic<unsigned> latest = 0;
    return latest.fetch_add(kSpacing, std::memory_order_relaxed) + kSpacing;
}

void check_size(int width, int height, int max_width, std::int64_t pitch) {
    if (width < 0 || height < 0) throw hybrid::Error("Width or height is negative");
    if (width > max_width || height > kMaxHeight || pitch * height > kMaxBytes)
        throw hybrid::Error("Width or height is too large");
}

void set_size(Surface& surface, int width, int height, int pitch) {
    surface.w = width;
    surface.h = height;
    surface.pitch = pitch;
    surface.clip_rect = narrowed(bounds_of(surface));
}

// `effect`, with kRleRequested if either RLE flag asks for it; or nothing.
std::uint32_t requested(std::uint32_t flags, std::uint32_t effect) {
    if (!(flags & effect)) return 0;
    return flags & (kRleRequested | kRleEncoded) ? effect | kRleRequested : effect;
}

}  // namespace

Surface* create_surface(int width, int height, int depth, Masks masks) {
    FormatOwner format = create_format(depth, masks);
    const std::int64_t pitch = (std::int64_t{width} * stored_bits(*format) + 31) / 32 * 4;
    check_size(width, height, kMaxWidth, pitch);

    SurfaceOwner surface(allocate<Surface>());
    surface->flags = masks.a ? kAlpha : 0;
    surface->format = format.release();
    surface->format_version = new_format_version();
    surface->refcount = 1;
    set_size(*surface, width, height, pitch);
    if (width && height) surface->pixels = allocate<std::uint8_t>(std::max<std::size_t>(pitch * height, 1));
    return surface.release();
}

void destroy_surface(Surface* surface) {
    if (!surface) return;
    const FormatOwner format(surface->format);
    BlitCache::free_all(*surface);
    if (!(surface->flags & kPreallocated)) std::free(surface->pixels);
    std::free(surface);
}

void set_logical_colors(Surface& surface, const Color* colors, int first, int count) {
    if (count > 0) std::memmove(surface.format->palette->colors + first, colors, count * sizeof(Color));
    ++surface.format_version;
}

void set_color_key(Surface& surface, std::uint32_t flags, std::uint32_t key) {
    constexpr std::uint32_t kAffected = kColorKey | kRleRequested;
    flags = requested(flags, kColorKey);
    if (flags == (surface.flags & kAffected) && key == surface.format->colorkey) return;
    surface.flags = (surface.flags & ~kAffected) | flags;
    surface.format->colorkey = flags ? key : 0;
    BlitCache::forget_plans(surface);
}

// Unlike the key, turning alpha off leaves kRleRequested alone.
void set_alpha(Surface& surface, std::uint32_t flags, std::uint8_t alpha) {
    constexpr std::uint32_t kAffected = kAlpha | kRleRequested;
    flags = requested(flags, kAlpha);
    if (flags == (surface.flags & kAffected) && (!flags || alpha == surface.format->alpha)) return;
    const bool only_fades = flags == (surface.flags & kAffected);
    surface.flags = (surface.flags & ~(flags ? kAffected : kAlpha)) | flags;
    surface.format->alpha = flags ? alpha : 255;
    if (!only_fades && !(flags & kRleRequested)) BlitCache::forget_plans(surface);
}

SDL12_EXPORT(Surface*, SDL_CreateRGBSurface,
             (std::uint32_t, int width, int height, int depth, std::uint32_t r, std::uint32_t g,
              std::uint32_t b, std::uint32_t a)) {
    return guarded(nullptr, [&] { return create_surface(width, height, depth, {r, g, b, a}); });
}

SDL12_EXPORT(Surface*, SDL_CreateRGBSurfaceFrom,
             (void* pixels, int width, int height, int depth, int pitch, std::uint32_t r, std::uint32_t g,
              std::uint32_t b, std::uint32_t a)) {
    return guarded(nullptr, [&] {
        if (pitch < 0 || pitch > kMaxPitch) throw hybrid::Error("Pitch is negative or too large");
        check_size(width, height, kMaxPitch, pitch);
        Surface* surface = create_surface(0, 0, depth, {r, g, b, a});
        surface->flags |= kPreallocated;
        surface->pixels = pixels;
        set_size(*surface, width, height, pitch);
        return surface;
    });
}

SDL12_EXPORT(void, SDL_FreeSurface, (Surface * surface)) {
    if (surface && !is_screen(surface) && --surface->refcount <= 0) destroy_surface(surface);
}

SDL12_EXPORT(int, SDL_LockSurface, (Surface * surface)) {
    if (!surface) return fail(-1, "SDL_LockSurface: passed a NULL surface");
    BlitCache::forget_runs(*surface);
    ++surface->locked;
    return 0;
}

SDL12_EXPORT(void, SDL_UnlockSurface, (Surface * surface)) {
    if (surface && surface->locked) --surface->locked;
}

SDL12_EXPORT(int, SDL_SetColorKey, (Surface * surface, std::uint32_t flags, std::uint32_t key)) {
    if (!surface) return fail(-1, "SDL_SetColorKey: passed a NULL surface");
    set_color_key(*surface, flags, key);
    return 0;
}

SDL12_EXPORT(int, SDL_SetAlpha, (Surface * surface, std::uint32_t flags, std::uint8_t alpha)) {
    if (!surface) return fail(-1, "SDL_SetAlpha: passed a NULL surface");
    set_alpha(*surface, flags, alpha);
    return 0;
}

SDL12_EXPORT(int, SDL_SetClipRect, (Surface * surface, const Rect* rect)) {
    if (!surface) return 0;
    const hybrid::Rect area = rect ? clipped(widened(*rect), bounds_of(*surface)) : bounds_of(*surface);
    surface->clip_rect = narrowed(area);
    return !rect || !area.empty();
}

SDL12_EXPORT(void, SDL_GetClipRect, (Surface * surface, Rect* rect)) {
    if (surface && rect) *rect = surface->clip_rect;
}

}  // namespace sdl12
