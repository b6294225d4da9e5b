// Mixes the bytes of two vectors of 4-byte pixels.
// Highway includes this once for each target, hence the toggling guard.
#if defined(HYBRID_PIXEL_MIXING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HYBRID_PIXEL_MIXING_INL_H
#undef HYBRID_PIXEL_MIXING_INL_H
#else
#define HYBRID_PIXEL_MIXING_INL_H
#endif

#include "video/pixel/lanes-inl.h"

#if HYBRID_HAS_VECTORS
HWY_BEFORE_NAMESPACE();
namespace hybrid::pixel::HWY_NAMESPACE {

// under + ((over - under) * weight + bias) / 256, for every byte. The weights, up to 256, are in each half of
// a word: one vector for the even bytes and one for the odd. A negative difference wraps around, and wraps
// back when it is added to the byte.
template <typename Vector, typename HalfVector>
HWY_INLINE Vector mix_by_halves(Vector over, Vector under, Vector even_weights, Vector odd_weights,
                                HalfVector bias) {
    const hn::DFromV<HalfVector> halves;
    const hn::Repartition<std::uint8_t, decltype(halves)> bytes;
    const HalfVector top = hn::BitCast(halves, over);
    const HalfVector bottom = hn::BitCast(halves, under);
    const HalfVector low_byte = hn::Set(halves, 0xff);
    const HalfVector even = hn::Sub(hn::And(top, low_byte), hn::And(bottom, low_byte));
    const HalfVector odd = hn::Sub(hn::ShiftRight<8>(top), hn::ShiftRight<8>(bottom));
    const HalfVector change =
        hn::Or(hn::ShiftRight<8>(hn::Add(hn::Mul(even, hn::BitCast(halves, even_weights)), bias)),
               hn::AndNot(low_byte, hn::Add(hn::Mul(odd, hn::BitCast(halves, odd_weights)), bias)));
    return hn::BitCast(hn::DFromV<Vector>{}, hn::Add(hn::BitCast(bytes, under), hn::BitCast(bytes, change)));
}

}  // namespace hybrid::pixel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif  // HYBRID_HAS_VECTORS

#endif  // HYBRID_PIXEL_MIXING_INL_H
