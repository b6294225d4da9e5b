// Weighted means of 0xAARRGGBB pixels. A weight is out of 256, and stands in both 16-bit halves of its lane.
// Highway includes this once for each target, hence the toggling guard.
#if defined(HYBRID_PIXEL_WEIGHTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HYBRID_PIXEL_WEIGHTS_INL_H
#undef HYBRID_PIXEL_WEIGHTS_INL_H
#else
#define HYBRID_PIXEL_WEIGHTS_INL_H
#endif

#include <cstdint>

#include "video/pixel/simd_config.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hybrid::pixel::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<std::uint32_t> kPixels;
constexpr hn::RebindToSigned<decltype(kPixels)> kIndices;
using Pixels = hn::Vec<decltype(kPixels)>;

// The even and the odd channels are summed apart, so that each has 16 bits.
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

    static HWY_INLINE Pixels weighted(Pixels channels, Pixels weights) {
#if HWY_TARGET == HWY_SCALAR
        return channels * hn::ShiftRight<16>(weights);
#else
        const hn::Repartition<std::uint16_t, decltype(kPixels)> halves;
        return hn::BitCast(kPixels, hn::BitCast(halves, channels) * hn::BitCast(halves, weights));
#endif
    }

    Pixels even_;
    Pixels odd_;
};

// What a Mix of two gives, in half the multiplications. `weights` are those of `second`.
HWY_INLINE Pixels between(Pixels first, Pixels second, Pixels weights) {
#if HWY_TARGET == HWY_SCALAR
    Mix mix;
    mix.add(first, hn::Set(kPixels, 0x01000100) - weights);
    mix.add(second, weights);
    return mix.result();
#else
    const hn::Repartition<std::uint16_t, decltype(kPixels)> halves;
    const hn::RebindToSigned<decltype(halves)> shorts;
    // A whole weight fits in 16 bits only as -32768, so both factors are negated.
    const auto share = hn::BitCast(shorts, weights) * hn::Set(shorts, -128);
    using Halves = hn::Vec<decltype(halves)>;
    const auto mixed = [&](Halves from, Halves to) HWY_ATTR {
        return from + hn::BitCast(halves, hn::MulFixedPoint15(hn::BitCast(shorts, from - to), share));
    };
    const Halves a = hn::BitCast(halves, first);
    const Halves b = hn::BitCast(halves, second);
    const Halves low = hn::Set(halves, 0xff);
    return hn::BitCast(kPixels, mixed(a & low, b & low) |
                                    hn::ShiftLeft<8>(mixed(hn::ShiftRight<8>(a), hn::ShiftRight<8>(b))));
#endif
}

}  // namespace hybrid::pixel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // HYBRID_PIXEL_WEIGHTS_INL_H
