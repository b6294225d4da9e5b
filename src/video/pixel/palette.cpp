#include "video/pixel/palette.h"

#include <algorithm>

#include "video/pixel/simd_config.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "video/pixel/palette.cpp"
#include <hwy/foreach_target.h>

#include "video/pixel/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hybrid::pixel::HWY_NAMESPACE {

// A rank has an entry's distance in its high bits and its index in the low ones, so the least rank is the
// nearest entry.
std::uint8_t find_nearest(std::span<const Colour> palette, Colour wanted) {
    std::uint32_t best = ~0xffU;
    std::size_t index = 0;
#if HYBRID_HAS_VECTORS
    const hn::RebindToSigned<Words> ranks;
    const hn::RebindToSigned<Halves> levels;
    const auto level_mask = hn::Set(levels, 0xff);
    const auto red_blue = hn::BitCast(levels, hn::Set(ranks, wanted.r | wanted.b << 16));
    const auto green = hn::BitCast(levels, hn::Set(ranks, wanted.g));
    auto least = hn::Set(ranks, 0x7fffff00);
    for (; index + hn::Lanes(ranks) <= palette.size(); index += hn::Lanes(ranks)) {
        const auto entries = load_lanes(ranks, &palette[index].r, hn::Lanes(ranks));
        const auto outer = hn::Sub(hn::And(hn::BitCast(levels, entries), level_mask), red_blue);
        const auto inner =
            hn::Sub(hn::BitCast(levels, hn::And(hn::ShiftRight<8>(entries), hn::Set(ranks, 0xff))), green);
        const auto outer_squares = hn::BitCast(Words{}, hn::Mul(outer, outer));
        const auto distances = hn::Add(
            hn::Add(hn::ShiftRight<16>(outer_squares), hn::And(outer_squares, hn::Set(Words{}, 0xffff))),
            hn::BitCast(Words{}, hn::Mul(inner, inner)));
        const std::intptr_t exact = hn::FindFirstTrue(Words{}, hn::Eq(distances, hn::Zero(Words{})));
        if (exact >= 0) return index + exact;
        const auto indices = hn::Add(hn::Iota(ranks, 0), hn::Set(ranks, index));
        least = hn::Min(least, hn::Or(hn::BitCast(ranks, hn::ShiftLeft<8>(distances)), indices));
    }
    best = hn::GetLane(hn::MinOfLanes(ranks, least));
#endif
    for (; index < palette.size(); ++index) {
        const int r = palette[index].r - wanted.r;
        const int g = palette[index].g - wanted.g;
        const int b = palette[index].b - wanted.b;
        best = std::min<std::uint32_t>(best, (r * r + g * g + b * b) << 8 | index);
    }
    return best & 0xff;
}

}  // namespace hybrid::pixel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hybrid::pixel {

HWY_EXPORT(find_nearest);

std::uint8_t nearest_colour(std::span<const Colour> palette, Colour wanted) {
    return HWY_DYNAMIC_DISPATCH(find_nearest)(palette, wanted);
}

}  // namespace hybrid::pixel
#endif
