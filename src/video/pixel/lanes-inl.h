// Moves rows of pixels into vectors and back, never touching a byte beyond them.
// Highway includes this once for each target, hence the toggling guard.
#if defined(HYBRID_PIXEL_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HYBRID_PIXEL_LANES_INL_H
#undef HYBRID_PIXEL_LANES_INL_H
#else
#define HYBRID_PIXEL_LANES_INL_H
#endif

#include "video/pixel/recipe.h"
#include "video/pixel/simd_config.h"

#include <hwy/highway.h>

// Highway's emulated vectors are slower than the plain code, which then serves instead.
#undef HYBRID_HAS_VECTORS
#define HYBRID_HAS_VECTORS (HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128)

// For the few instructions of 64-bit ARM that Highway has no name for.
#undef HYBRID_IS_NEON64
#define HYBRID_IS_NEON64 (HWY_TARGET == HWY_NEON && HWY_ARCH_ARM_A64)

#if HYBRID_HAS_VECTORS
HWY_BEFORE_NAMESPACE();
namespace hybrid::pixel::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Bytes = hn::ScalableTag<std::uint8_t>;
using Halves = hn::ScalableTag<std::uint16_t>;
using Words = hn::ScalableTag<std::uint32_t>;
using WordVector = hn::Vec<Words>;

constexpr std::size_t kVectorBytes = hn::MaxLanes(Bytes{});

// Byte shuffles stay within a block of a vector.
constexpr std::size_t kBlockBytes = 16;

// Whether loads and stores can leave lanes out, as on AVX-512.
constexpr bool kHasMasks = !HWY_MEM_OPS_MIGHT_FAULT;

// Without masks a vector is split in halves. A constant count is always split,
// since a masked load must wait for a store that it overlaps, as each does in a row of 3-byte pixels.
HWY_INLINE bool uses_mask(std::size_t count) { return kHasMasks && !__builtin_constant_p(count); }

// Fewer bytes than a vector holds; the other lanes are zero.
template <typename Tag>
HWY_INLINE hn::Vec<Tag> load_part(Tag tag, const std::uint8_t* from, std::size_t count) {
    constexpr std::size_t kHalf = hn::MaxLanes(Tag{}) / 2;
    if constexpr (kHalf == 0) {
        return hn::Zero(tag);
    } else {
        if (uses_mask(count)) return hn::MaskedLoad(hn::FirstN(tag, count), tag, from);
        const hn::Half<Tag> half;
        const auto rest = load_part(half, from + (count & kHalf), count % kHalf);
        return count & kHalf ? hn::Combine(tag, rest, hn::LoadU(half, from))
                             : hn::ZeroExtendVector(tag, rest);
    }
}

template <typename Tag>
HWY_INLINE void store_part(hn::Vec<Tag> bytes, Tag tag, std::uint8_t* to, std::size_t count) {
    constexpr std::size_t kHalf = hn::MaxLanes(Tag{}) / 2;
    if constexpr (kHalf > 0) {
        if (uses_mask(count)) return hn::BlendedStore(bytes, hn::FirstN(tag, count), tag, to);
        const hn::Half<Tag> half;
        auto rest = hn::LowerHalf(half, bytes);
        if (count & kHalf) {
            hn::StoreU(rest, half, to);
            rest = hn::UpperHalf(half, bytes);
        }
        store_part(rest, half, to + (count & kHalf), count % kHalf);
    }
}

// The first `count` lanes, from or to any address. For a whole vector the test folds away.
template <typename Tag>
HWY_INLINE hn::Vec<Tag> load_lanes(Tag tag, const std::uint8_t* from, std::size_t count) {
    const hn::Repartition<std::uint8_t, Tag> bytes;
    if (count == hn::Lanes(tag)) return hn::BitCast(tag, hn::LoadU(bytes, from));
    return hn::BitCast(tag, load_part(bytes, from, count * sizeof(hn::TFromD<Tag>)));
}

template <typename Tag>
HWY_INLINE void store_lanes(hn::Vec<Tag> lanes, Tag tag, std::uint8_t* to, std::size_t count) {
    const hn::Repartition<std::uint8_t, Tag> bytes;
    if (count == hn::Lanes(tag)) return hn::StoreU(hn::BitCast(bytes, lanes), bytes, to);
    store_part(hn::BitCast(bytes, lanes), bytes, to, count * sizeof(hn::TFromD<Tag>));
}

// Picks bytes within each block; an index with its top bit set gives zero.
template <typename Vector>
HWY_INLINE Vector shuffle_bytes(Vector lanes, Vector indices) {
    const hn::DFromV<Vector> tag;
    const hn::Repartition<std::uint8_t, decltype(tag)> bytes;
    return hn::BitCast(tag, hn::TableLookupBytesOr0(hn::BitCast(bytes, lanes), hn::BitCast(bytes, indices)));
}

// The indices for shuffle_bytes() that apply one pattern of four bytes to every word.
template <typename Tag = Words>
HWY_INLINE hn::Vec<Tag> for_each_word(std::uint32_t pattern, Tag tag = {}) {
    alignas(16) static constexpr std::uint32_t kStarts[4]{0, 0x04040404, 0x08080808, 0x0c0c0c0c};
    return hn::Or(hn::LoadDup128(tag, kStarts), hn::Set(tag, pattern));
}

// 3-byte pixels are first dealt out, 12 bytes to each block.
HWY_INLINE WordVector spread_triples(WordVector packed) {
    alignas(64) static constexpr std::int32_t kWords[16]{0, 1, 2, 2, 3, 4, 5, 5, 6, 7, 8, 8, 9, 10, 11, 11};
    alignas(16) static constexpr std::uint32_t kBytes[4]{0x80020100, 0x80050403, 0x80080706, 0x800b0a09};
    if constexpr (HWY_MAX_BYTES > 16)
        packed = hn::TableLookupLanes(packed, hn::SetTableIndices(Words{}, kWords));
    return shuffle_bytes(packed, hn::LoadDup128(Words{}, kBytes));
}

HWY_INLINE WordVector pack_triples(WordVector pixels) {
    alignas(16) static constexpr std::uint32_t kBytes[4]{0x04020100, 0x09080605, 0x0e0d0c0a, 0x80808080};
    alignas(64) static constexpr std::int32_t kWords[16]{0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14};
    const WordVector blocks = shuffle_bytes(pixels, hn::LoadDup128(Words{}, kBytes));
    if constexpr (hn::MaxLanes(Words{}) == 4) return blocks;
    const WordVector indices = hn::And(hn::BitCast(Words{}, hn::Load(hn::RebindToSigned<Words>{}, kWords)),
                                       hn::Set(Words{}, hn::Lanes(Words{}) - 1));
    return hn::TableLookupLanes(blocks, hn::IndicesFromVec(Words{}, indices));
}

// Pixels of any size, one in each word.
template <int kBytes>
HWY_INLINE WordVector load_pixels(const std::uint8_t* from, std::size_t count) {
    if constexpr (kBytes == 4)
        return load_lanes(Words{}, from, count);
    else if constexpr (kBytes == 3)
        return spread_triples(hn::BitCast(Words{}, load_part(Bytes{}, from, count * 3)));
    else
        return hn::PromoteTo(Words{},
                             load_lanes(hn::Rebind<hwy::UnsignedFromSize<kBytes>, Words>{}, from, count));
}

template <int kBytes>
HWY_INLINE void store_pixels(WordVector pixels, std::uint8_t* to, std::size_t count) {
    if constexpr (kBytes == 4) {
        store_lanes(pixels, Words{}, to, count);
    } else if constexpr (kBytes == 3) {
        store_part(hn::BitCast(Bytes{}, pack_triples(pixels)), Bytes{}, to, count * 3);
    } else {
        const hn::Rebind<hwy::UnsignedFromSize<kBytes>, Words> narrow;
        store_lanes(hn::TruncateTo(narrow, pixels), narrow, to, count);
    }
}

}  // namespace hybrid::pixel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif  // HYBRID_HAS_VECTORS

#endif  // HYBRID_PIXEL_LANES_INL_H
