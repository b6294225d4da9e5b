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

#if HYBRID_HAS_VECTORS
HWY_BEFORE_NAMESPACE();
namespace hybrid::pixel::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Bytes = hn::ScalableTag<std::uint8_t>;
using Halves = hn::ScalableTag<std::uint16_t>;
using Words = hn::ScalableTag<std::uint32_t>;
using WordVector = hn::Vec<Words>;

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

// Picks bytes within each 16-byte block; an index with its top bit set gives zero.
HWY_INLINE WordVector shuffle_bytes(WordVector words, WordVector indices) {
    return hn::BitCast(Words{},
                       hn::TableLookupBytesOr0(hn::BitCast(Bytes{}, words), hn::BitCast(Bytes{}, indices)));
}

// Byte shuffles stay within a block, so 3-byte pixels are first dealt out, 12 bytes to each block.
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

// A Step is built from a recipe and draws up to kLanes pixels: step(source, target, count).
template <typename Step>
HWY_INLINE void draw_whole_vectors(const Step& step, const std::uint8_t* source, std::uint8_t* target,
                                   std::size_t count) {
    for (const std::uint8_t* end = target + count * Step::kLanes * Step::kTargetBytes; target != end;) {
        step(source, target, Step::kLanes);
        source += Step::kLanes * Step::kSourceBytes;
        target += Step::kLanes * Step::kTargetBytes;
    }
}

template <typename Step>
HWY_INLINE void draw_row(const Step& step, const std::uint8_t* source, std::uint8_t* target,
                         std::size_t width) {
    if constexpr (!kHasMasks && Step::kTargetBytes != 3) {
        // Without masked stores a partial vector is slow, so the row ends with a whole vector that overlaps
        // the one before. It is drawn first, into a buffer, so that no pixel is blended twice.
        if (width >= Step::kLanes) {
            const hn::FixedTag<std::uint8_t, Step::kLanes * Step::kTargetBytes> bytes;
            const std::size_t last = width - Step::kLanes;
            alignas(HWY_MAX_BYTES) std::uint8_t aside[hn::MaxLanes(bytes)];
            hn::StoreU(hn::LoadU(bytes, target + last * Step::kTargetBytes), bytes, aside);
            step(source + last * Step::kSourceBytes, aside, Step::kLanes);
            draw_whole_vectors(step, source, target, (width - 1) / Step::kLanes);
            return hn::StoreU(hn::LoadU(bytes, aside), bytes, target + last * Step::kTargetBytes);
        }
    } else {
        draw_whole_vectors(step, source, target, width / Step::kLanes);
    }
    const std::size_t rest = width % Step::kLanes;
    if (rest)
        step(source + (width - rest) * Step::kSourceBytes, target + (width - rest) * Step::kTargetBytes,
             rest);
}

// Makes a Kernel that applies a Step to every row of every piece.
template <typename Step>
void draw_pieces(const Recipe& recipe, std::span<const Piece> pieces, std::ptrdiff_t source_pitch_bytes,
                 std::ptrdiff_t target_pitch_bytes) {
    const Step step(recipe);
    for (const Piece piece : pieces)
        for (int y = 0; y < piece.h; ++y)
            draw_row(step, piece.source + y * source_pitch_bytes, piece.target + y * target_pitch_bytes,
                     piece.w);
}

}  // namespace hybrid::pixel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif  // HYBRID_HAS_VECTORS

#endif  // HYBRID_PIXEL_LANES_INL_H
