// The calls that draw: blits, fills and stretches.

#include "sdl12/abi.h"
#include "sdl12/surface/blit_cache.h"
#include "video/pixel/fill.h"
#include "video/pixel/stretch.h"

namespace sdl12 {
namespace {

// A blit along one axis.
struct Extent {
    int from, to, length;

    void skip(int pixels) {
        if (pixels <= 0) [[likely]]
            return;
        from += pixels;
        to += pixels;
        length -= pixels;
    }
    void clip_source(int size) {
        skip(-from);
        length = std::min(length, size - from);
    }
    void clip_target(int first, int size) {
        skip(first - to);
        length = std::min(length, first + size - to);
    }
};

// The target's own size counts too, since programs write clip rectangles directly.
[[gnu::noinline]] int blit(Surface& source, Extent x, Extent y, Surface& target) {
    x.clip_target(0, target.w);
    y.clip_target(0, target.h);
    if (x.length <= 0 || y.length <= 0) return 0;
    if (!source.pixels || !target.pixels) return fail(-1, "Cannot blit: a surface has no pixels");
    return guarded(-1, [&] {
        BlitCache::blit(source, {x.from, y.from, x.length, y.length}, target, {x.to, y.to});
        return 0;
    });
}

hybrid::Rect area_or_whole(const Rect* rect, const Surface& surface) {
    return rect ? widened(*rect) : bounds_of(surface);
}

[[gnu::noinline]] int clip_and_blit(Surface* source, Rect* source_rect, Surface* target, Rect* target_rect) {
    if (!source || !target) return fail(-1, "SDL_UpperBlit: passed a NULL surface");
    if (source->locked || target->locked) return fail(-1, "Surfaces must not be locked during blit");

    // The two rectangles may be one, so all is read before anything is written.
    const hybrid::Rect area = area_or_whole(source_rect, *source);
    Extent x{area.x, target_rect ? target_rect->x : 0, area.w};
    Extent y{area.y, target_rect ? target_rect->y : 0, area.h};
    x.clip_source(source->w);
    y.clip_source(source->h);
    x.clip_target(target->clip_rect.x, target->clip_rect.w);
    y.clip_target(target->clip_rect.y, target->clip_rect.h);
    if (x.length <= 0 || y.length <= 0) x.length = y.length = 0;
    if (target_rect) *target_rect = narrowed({x.to, y.to, x.length, y.length});
    return blit(*source, x, y, *target);
}

// Negative unless the area lies within the limits. One test of several of these takes the place of many
// branches.
int margins(hybrid::Rect area, hybrid::Rect limits) {
    return (area.x - limits.x) | (area.y - limits.y) | (limits.right() - area.right()) |
           (limits.bottom() - area.bottom());
}

// Whether there is something to draw, nothing to clip and no runs to forget.
bool is_simple_target(const Surface& target, hybrid::Rect place) {
    return (margins(place, widened(target.clip_rect)) | margins(place, bounds_of(target)) | (place.w - 1) |
            (place.h - 1)) >= 0 &&
           target.pixels && !(flags_of(target) & surface_flag::kRleEncoded);
}

// Most blits are like the one before, and need no clipping. False, with nothing done, for any other.
bool blit_as_before(const Surface& source, const Rect* source_rect, const Surface& target,
                    Rect& target_rect) {
    if (source.locked | target.locked || !source.pixels) [[unlikely]]
        return false;
    const BlitCache* cache = BlitCache::ready_for(source, target);
    if (!cache) [[unlikely]]
        return false;

    const hybrid::Rect area = area_or_whole(source_rect, source);
    const hybrid::Rect place{target_rect.x, target_rect.y, area.w, area.h};
    if (margins(area, bounds_of(source)) < 0 || !is_simple_target(target, place)) [[unlikely]]
        return false;
    const pixel::Blitter* blitter = cache->direct_blitter(area.w);
    if (!blitter) [[unlikely]]
        return false;

    const pixel::ConstView from = view_of(source).part(area, blitter->recipe().source.bytes);
    const pixel::View to = view_of(target).part(place, blitter->recipe().target.bytes);
    if (blitter->may_overlap(from, to)) [[unlikely]]
        return false;
    target_rect.w = area.w;
    target_rect.h = area.h;
    blitter->draw_apart(from, to);
    return true;
}

void fill(const Surface& target, hybrid::Rect area, std::uint32_t pixel) {
    static const pixel::Filler filler;
    const int bytes = target.format->bytes_per_pixel;
    filler.fill(view_of(target).part(area, bytes), bytes, pixel);
}

[[gnu::noinline]] int clip_and_fill(Surface* target, Rect* rect, std::uint32_t pixel) {
    if (!target) return fail(-1, "SDL_FillRect: passed a NULL surface");
    if (target->format->bits_per_pixel < 8) return fail(-1, "Fill rect on unsupported surface format");

    hybrid::Rect area = widened(target->clip_rect);
    if (rect) *rect = narrowed(area = clipped(widened(*rect), area));
    if (!lies_within(area, *target)) area = clipped(area, bounds_of(*target));
    if (area.empty()) return 0;
    if (!has_pixels(*target)) return fail(-1, "Cannot fill: the surface has no pixels");

    fill(*target, area, pixel);
    BlitCache::forget_runs(*target);
    return 0;
}

}  // namespace

// The short way is inlined, since for small tiles the calls would cost as much as the pixels.
[[gnu::flatten]] SDL12_EXPORT(int, SDL_UpperBlit,
                              (Surface * source, Rect* source_rect, Surface* target, Rect* target_rect)) {
    if (source && target && target_rect && blit_as_before(*source, source_rect, *target, *target_rect))
        [[likely]]
        return 0;
    return clip_and_blit(source, source_rect, target, target_rect);
}

SDL12_EXPORT(int, SDL_LowerBlit, (Surface * source, Rect* source_rect, Surface* target, Rect* target_rect)) {
    if (!source || !source_rect || !target || !target_rect)
        return fail(-1, "SDL_LowerBlit: passed a NULL pointer");
    Extent x{source_rect->x, target_rect->x, source_rect->w};
    Extent y{source_rect->y, target_rect->y, source_rect->h};
    x.clip_source(source->w);
    y.clip_source(source->h);
    return blit(*source, x, y, *target);
}

[[gnu::flatten]] SDL12_EXPORT(int, SDL_FillRect, (Surface * target, Rect* rect, std::uint32_t pixel)) {
    if (!target || !rect || target->format->bits_per_pixel < 8 || !has_pixels(*target) ||
        !is_simple_target(*target, widened(*rect))) [[unlikely]]
        return clip_and_fill(target, rect, pixel);
    fill(*target, widened(*rect), pixel);
    return 0;
}

SDL12_EXPORT(int, SDL_SoftStretch,
             (Surface * source, Rect* source_rect, Surface* target, Rect* target_rect)) {
    if (!source || !target) return fail(-1, "SDL_SoftStretch: passed a NULL surface");
    const int bytes = target->format->bytes_per_pixel;
    if (source->format->bits_per_pixel != target->format->bits_per_pixel ||
        source->format->bytes_per_pixel != bytes)
        return fail(-1, "Only works with same format surfaces");
    if (stored_bits(*target->format) < 8) return fail(-1, "Cannot stretch pixels that share a byte");

    const hybrid::Rect from = area_or_whole(source_rect, *source);
    const hybrid::Rect to = area_or_whole(target_rect, *target);
    if (!lies_within(from, *source)) return fail(-1, "Invalid source blit rectangle");
    if (!lies_within(to, *target)) return fail(-1, "Invalid destination blit rectangle");
    if (from.empty() || to.empty()) return 0;
    if (!has_pixels(*source) || !has_pixels(*target))
        return fail(-1, "Cannot stretch: a surface has no pixels");

    pixel::stretch(view_of(*source).part(from, bytes), view_of(*target).part(to, bytes), bytes);
    BlitCache::forget_runs(*target);
    return 0;
}

}  // namespace sdl12
