#include "video/pixel/compare.h"

#include <cstring>

#include "video/pixel/simd_config.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "video/pixel/compare.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// After foreach_target.h, like all of Highway.
#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace hybrid::pixel::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// Returns whether anything differed. A cache line takes one test, and the ragged end of the row goes in ever
// smaller groups.
template <std::size_t kGroupBytes>
HWY_INLINE bool copy_row(const std::uint8_t* source, std::uint8_t* copy, std::size_t bytes,
                         std::uint8_t* differences) {
    constexpr int kLookAhead = 2048;
    const hn::CappedTag<std::uint8_t, kGroupBytes> tag;
    constexpr std::size_t kLanes = hn::MaxLanes(tag);
    constexpr std::size_t kVectors = kGroupBytes / kLanes;
    bool changed = false;
    for (; bytes >= kGroupBytes;
         bytes -= kGroupBytes, source += kGroupBytes, copy += kGroupBytes, differences += kGroupBytes) {
        hwy::Prefetch(source + kLookAhead);
        hwy::Prefetch(copy + kLookAhead);
        hn::Vec<decltype(tag)> fresh[kVectors], bits[kVectors];
        auto any = hn::Zero(tag);
        HYBRID_UNROLL
        for (std::size_t i = 0; i < kVectors; ++i) {
            fresh[i] = hn::LoadU(tag, source + i * kLanes);
            bits[i] = fresh[i] ^ hn::LoadU(tag, copy + i * kLanes);
            any |= bits[i];
        }
        if (hn::AllTrue(tag, any == hn::Zero(tag))) continue;
        changed = true;
        HYBRID_UNROLL
        for (std::size_t i = 0; i < kVectors; ++i) bits[i] |= hn::LoadU(tag, differences + i * kLanes);
        HYBRID_UNROLL
        for (std::size_t i = 0; i < kVectors; ++i) hn::StoreU(fresh[i], tag, copy + i * kLanes);
        HYBRID_UNROLL
        for (std::size_t i = 0; i < kVectors; ++i) hn::StoreU(bits[i], tag, differences + i * kLanes);
    }
    if constexpr (kGroupBytes > 1)
        if (bytes > 0) changed |= copy_row<kGroupBytes / 4>(source, copy, bytes, differences);
    return changed;
}

bool copy_differing_rows(ConstView source, View copy, int row_bytes, std::uint8_t* differences) {
    std::memset(differences, 0, row_bytes);
    bool changed = false;
    for (int y = 0; y < source.size.h; ++y)
        changed |= copy_row<64>(source.row(y), copy.row(y), row_bytes, differences);
    return changed;
}

}  // namespace hybrid::pixel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hybrid::pixel {

HWY_EXPORT(copy_differing_rows);

bool copy_differences(ConstView source, View copy, int row_bytes, std::uint8_t* differences) {
    return HWY_DYNAMIC_DISPATCH(copy_differing_rows)(source, copy, row_bytes, differences);
}

}  // namespace hybrid::pixel
#endif
