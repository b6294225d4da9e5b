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

#include "video/pixel/weights-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hybrid::pixel::HWY_NAMESPACE {
namespace {

constexpr int kLookAheadPixels = 1024;

// The sources of a vector of target pixels lie within kStride vectors, and shuffles place them.
template <int kStride>
HWY_INLINE Pixels picked(const std::uint32_t* source, hn::Vec<decltype(kIndices)> offsets) {
    const int lanes = hn::Lanes(kPixels);
    if constexpr (kStride == 1) {
        return hn::TableLookupLanes(hn::LoadU(kPixels, source), hn::IndicesFromVec(kPixels, offsets));
    } else {
        const auto within = offsets & hn::Set(kIndices, lanes - 1);
        return hn::IfThenElse(hn::RebindMask(kPixels, offsets == within), picked<1>(source, within),
                              picked<1>(source + lanes, within));
    }
}

template <int kStride, int kTaps>
void shuffle_row(const std::uint32_t* source, const Resampler::Axis& axis, int start, int count,
                 std::uint32_t* HWY_RESTRICT target) {
    const std::int32_t* const first = &axis.first[start];
    std::array<const std::uint32_t*, kTaps> weights{};
    for (int tap = 0; tap < kTaps; ++tap) weights[tap] = axis.weights_of(tap) + start;
    for (int x = 0; x < count; x += hn::Lanes(kPixels)) {
        const std::uint32_t* const from = source + first[x];
        hwy::Prefetch(from + kLookAheadPixels);
        const auto offsets = hn::LoadU(kIndices, first + x) - hn::Set(kIndices, first[x]);
        Pixels pixels = picked<kStride>(from, offsets);
        if constexpr (kTaps == 2) {
            pixels = between(pixels, picked<kStride>(from + 1, offsets), hn::LoadU(kPixels, weights[1] + x));
        } else if constexpr (kTaps > 2) {
            Mix mix;
            for (int tap = 0; tap < kTaps; ++tap)
                mix.add(picked<kStride>(from + tap, offsets), hn::LoadU(kPixels, weights[tap] + x));
            pixels = mix.result();
        }
        hn::StoreU(pixels, kPixels, target + x);
    }
}

void gather_row(const std::uint32_t* source, const Resampler::Axis& axis, int start, int count,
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
        if constexpr (kRows == 2)
            return between(hn::LoadU(kPixels, rows[0].pixels + x), hn::LoadU(kPixels, rows[1].pixels + x),
                           hn::Set(kPixels, rows[1].weight));
        Mix mix;
        for (const WeightedRow row : rows)
            mix.add(hn::LoadU(kPixels, row.pixels + x), hn::Set(kPixels, row.weight));
        return mix.result();
    });
}

}  // namespace

void scale_one_row(const std::uint32_t* source, const Resampler::Axis& axis, int start, int count,
                   std::uint32_t* target) {
    auto* kernel = gather_row;
    if (axis.stride == 1) kernel = axis.taps == 1 ? shuffle_row<1, 1> : shuffle_row<1, 2>;
    if (axis.stride == 2)
        kernel = std::array{shuffle_row<2, 1>, shuffle_row<2, 2>, shuffle_row<2, 3>}[axis.taps - 1];
    kernel(source, axis, start, count, target);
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
