#include "video/pixel/resample_rows.h"

#include <array>
#include <cstring>

#include "video/pixel/simd_config.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "video/pixel/resample_rows.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// After foreach_target.h, like all of Highway.
#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace hybrid::pixel::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<std::uint32_t> kPixels;
constexpr hn::RebindToSigned<decltype(kPixels)> kIndices;
using Pixels = hn::Vec<decltype(kPixels)>;

constexpr int kLookAheadPixels = 1024;

// Multiplies both 16-bit halves of each lane.
HWY_INLINE Pixels weighted(Pixels channels, Pixels weights) {
#if HWY_TARGET == HWY_SCALAR
    return channels * hn::ShiftRight<16>(weights);
#else
    const hn::Repartition<std::uint16_t, decltype(kPixels)> halves;
    return hn::BitCast(kPixels, hn::BitCast(halves, channels) * hn::BitCast(halves, weights));
#endif
}

// A weighted sum of pixels, with the even and the odd channels apart so that each has 16 bits.
class Mix {
public:
    HWY_INLINE Mix() : even_(hn::Set(kPixels, 0x00800080)), odd_(even_) {}

    HWY_INLINE void add(Pixels pixels, Pixels weights) {
        even_ += weighted(pixels & low_bytes(), weights);
        odd_ += weighted(hn::ShiftRight<8>(pixels) & low_bytes(), weights);
    }

    [[nodiscard]] HWY_INLINE Pixels result() const {
        return (hn::ShiftRight<8>(even_) & low_bytes()) | hn::AndNot(low_bytes(), odd_);
    }

private:
    static HWY_INLINE Pixels low_bytes() { return hn::Set(kPixels, 0x00ff00ff); }

    Pixels even_;
    Pixels odd_;
};

// When enlarging, the sources of a vector of target pixels lie within one vector, and a shuffle places them.
template <int kTaps>
void enlarge_row(const std::uint32_t* source, const Resampler::Axis& axis, int start, int count,
                 std::uint32_t* HWY_RESTRICT target) {
    const std::int32_t* const first = &axis.first[start];
    const std::uint32_t* const weights = axis.weights_of(0) + start;
    for (int x = 0; x < count; x += hn::Lanes(kPixels)) {
        hwy::Prefetch(source + first[x] + kLookAheadPixels);
        const auto order =
            hn::IndicesFromVec(kPixels, hn::LoadU(kIndices, first + x) - hn::Set(kIndices, first[x]));
        Pixels pixels = hn::TableLookupLanes(hn::LoadU(kPixels, source + first[x]), order);
        if constexpr (kTaps == 2) {
            const Pixels weight = hn::LoadU(kPixels, weights + x);
            Mix mix;
            mix.add(pixels, weight);
            mix.add(hn::TableLookupLanes(hn::LoadU(kPixels, source + first[x] + 1), order),
                    hn::Set(kPixels, 0x01000100) - weight);
            pixels = mix.result();
        }
        hn::StoreU(pixels, kPixels, target + x);
    }
}

void shrink_row(const std::uint32_t* source, const Resampler::Axis& axis, int start, int count,
                std::uint32_t* HWY_RESTRICT target) {
    for (int x = 0; x < count; x += hn::Lanes(kPixels)) {
        const auto first = hn::LoadU(kIndices, &axis.first[start + x]);
        Mix mix;
        for (int tap = 0; tap < axis.taps; ++tap)
            mix.add(hn::GatherIndex(kPixels, source + tap, first),
                    hn::LoadU(kPixels, axis.weights_of(tap) + start + x));
        hn::StoreU(mix.result(), kPixels, target + x);
    }
}

// `pixels_at(x)` gives a vector. The target is seldom in the cache, so the next row is fetched meanwhile.
template <typename Source>
HWY_INLINE void fill_row(View target, Source pixels_at) {
    const int step = hn::Lanes(kPixels);
    auto* const row = reinterpret_cast<std::uint32_t*>(target.pixels);
    const Pixels opaque = hn::Set(kPixels, 0xff000000);
    int x = 0;
    for (; x + step <= target.size.w; x += step) {
        __builtin_prefetch(target.row(1) + x * 4, 1);
        hn::StoreU(pixels_at(x) | opaque, kPixels, row + x);
    }
    if (x >= target.size.w) return;
    HWY_ALIGN std::uint32_t last[hn::MaxLanes(kPixels)];
    hn::Store(pixels_at(x) | opaque, kPixels, last);
    std::memcpy(row + x, last, std::size_t(target.size.w - x) * 4);
}

template <std::size_t kRows>
HWY_INLINE void mix_some_rows(std::span<const WeightedRow, kRows> rows, View target) {
    fill_row(target, [rows](int x) HWY_ATTR {
        if constexpr (kRows == 1) return hn::LoadU(kPixels, rows[0].pixels + x);
        Mix mix;
        for (const WeightedRow row : rows)
            mix.add(hn::LoadU(kPixels, row.pixels + x), hn::Set(kPixels, row.weight));
        return mix.result();
    });
}

}  // namespace

void scale_one_row(const std::uint32_t* source, const Resampler::Axis& axis, int start, int count,
                   std::uint32_t* target) {
    if (axis.shrinks) return shrink_row(source, axis, start, count, target);
    (axis.taps == 1 ? enlarge_row<1> : enlarge_row<2>)(source, axis, start, count, target);
}

void mix_all_rows(std::span<const WeightedRow> rows, View target) {
    if (rows.size() > 2) return mix_some_rows(rows, target);
    // Local copies, so that the compiler can keep them in registers.
    const std::array<WeightedRow, 2> pair{rows.front(), rows.back()};
    if (rows.size() == 2) return mix_some_rows(std::span(pair), target);
    mix_some_rows(std::span(pair).first<1>(), target);
}

}  // namespace hybrid::pixel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hybrid::pixel {

HWY_EXPORT(scale_one_row);
HWY_EXPORT(mix_all_rows);

void scale_row(const std::uint32_t* source, const Resampler::Axis& axis, int start, int count,
               std::uint32_t* target) {
    HWY_DYNAMIC_DISPATCH(scale_one_row)(source, axis, start, count, target);
}

void mix_rows(std::span<const WeightedRow> rows, View target) {
    HWY_DYNAMIC_DISPATCH(mix_all_rows)(rows, target);
}

}  // namespace hybrid::pixel
#endif
