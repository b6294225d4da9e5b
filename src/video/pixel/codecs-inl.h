// A codec turns a vector of pixels into colours, 0x..RRGGBB with any top byte, and back. A kernel joins two.
// Highway includes this once for each target, hence the toggling guard.
#if defined(HYBRID_PIXEL_CODECS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HYBRID_PIXEL_CODECS_INL_H
#undef HYBRID_PIXEL_CODECS_INL_H
#else
#define HYBRID_PIXEL_CODECS_INL_H
#endif

#include "video/pixel/steps-inl.h"

#if HYBRID_HAS_VECTORS
HWY_BEFORE_NAMESPACE();
namespace hybrid::pixel::HWY_NAMESPACE {

HWY_INLINE WordVector splat(std::uint32_t word) { return hn::Set(Words{}, word); }

HWY_INLINE WordVector look_up(const void* table, WordVector indices) {
    return hn::GatherIndex(Words{}, static_cast<const std::uint32_t*>(table),
                           hn::BitCast(hn::RebindToSigned<Words>{}, indices));
}

// Pixels of 3 or 4 bytes with a whole byte for each colour, in any order.
template <int kSize>
class ByteCodec {
public:
    static constexpr int kBytes = kSize;

    HWY_INLINE ByteCodec(const Format& format, const Recipe&)
        : decoding_(for_each_word(format.r.shift << 13 | format.g.shift << 5 | format.b.shift >> 3)),
          encoding_(for_each_word(2U << format.r.shift | 1U << format.g.shift |
                                  (0x80808080 & ~format.colour_mask()))) {}

    [[nodiscard]] HWY_INLINE WordVector decode(WordVector pixels) const {
        return shuffle_bytes(pixels, decoding_);
    }
    [[nodiscard]] HWY_INLINE WordVector encode(WordVector colours) const {
        return shuffle_bytes(colours, encoding_);
    }

private:
    WordVector decoding_, encoding_;
};

// Pixels of 2 bytes. Going by way of 0xRRGGBB00 moves every channel in the same direction.
class ShortCodec {
public:
    static constexpr int kBytes = 2;

    HWY_INLINE ShortCodec(const Format& format, const Recipe&)
        : r_(format.r, 24), g_(format.g, 16), b_(format.b, 8) {}

    [[nodiscard]] HWY_INLINE WordVector decode(WordVector pixels) const {
        return hn::ShiftRight<8>(hn::Or3(r_.raise(pixels), g_.raise(pixels), b_.raise(pixels)));
    }
    [[nodiscard]] HWY_INLINE WordVector encode(WordVector colours) const {
        const WordVector raised = hn::ShiftLeft<8>(colours);
        return hn::Or3(r_.lower(raised), g_.lower(raised), b_.lower(raised));
    }

private:
    struct Field {
        WordVector mask;
        int distance;

        HWY_INLINE Field(Channel channel, int level_shift)
            : mask(splat(channel.mask)), distance(level_shift + channel.loss - channel.shift) {}
        [[nodiscard]] HWY_INLINE WordVector raise(WordVector pixels) const {
            return hn::ShiftLeftSame(hn::And(pixels, mask), distance);
        }
        [[nodiscard]] HWY_INLINE WordVector lower(WordVector levels) const {
            return hn::And(hn::ShiftRightSame(levels, distance), mask);
        }
    };

    Field r_, g_, b_;
};

class PaletteCodec {
public:
    static constexpr int kBytes = 1;

    HWY_INLINE PaletteCodec(const Format&, const Recipe& recipe)
        : palette_(recipe.palette), table_(recipe.table) {}

    [[nodiscard]] HWY_INLINE WordVector decode(WordVector indices) const {
        return shuffle_bytes(look_up(palette_, indices), for_each_word(0x000102));
    }
    [[nodiscard]] HWY_INLINE WordVector encode(WordVector colours) const {
        return look_up(table_, hn::Or3(hn::And(hn::ShiftRight<16>(colours), splat(kRgb332.r.mask)),
                                       hn::And(hn::ShiftRight<11>(colours), splat(kRgb332.g.mask)),
                                       hn::And(hn::ShiftRight<6>(colours), splat(kRgb332.b.mask))));
    }

private:
    const Colour* palette_;
    const std::uint32_t* table_;
};

template <int kBytes>
using Codec = std::conditional_t<kBytes == 1, PaletteCodec,
                                 std::conditional_t<kBytes == 2, ShortCodec, ByteCodec<kBytes>>>;

// Whether Codec<format.bytes> and AlphaChannel can handle this format.
inline bool has_codec(const Format& format) {
    if (format.indexed()) return true;
    const std::uint32_t all_bits = ~0U >> (32 - 8 * format.bytes);
    std::uint32_t taken = ~all_bits;
    for (const Channel& channel : {format.r, format.g, format.b}) {
        const bool fits = format.bytes == 2 || (channel.loss == 0 && channel.shift % 8 == 0);
        if (!fits || !channel.mask || channel.put(255) != channel.mask || (channel.mask & taken))
            return false;
        taken |= channel.mask;
    }
    return format.a.put(255) == format.a.mask;
}

// Whether the colours are the low three bytes, with red at either end.
inline bool is_true_colour(const Format& format) {
    return format.bytes > 2 && has_codec(format) && format.g == kXrgb8888.g &&
           format.colour_mask() == kXrgb8888.colour_mask();
}

// What the steps that join two codecs share.
template <int kSource, int kTarget>
struct CodecStep : StepShape<hn::MaxLanes(Words{}), kSource, kTarget> {
    static HWY_INLINE void store(WordVector pixels, std::uint8_t* target, std::size_t count) {
        store_pixels<kTarget>(pixels, target, count);
    }
};

class AlphaChannel {
public:
    HWY_INLINE explicit AlphaChannel(Channel channel)
        : mask_(splat(channel.mask)), shift_(channel.shift), loss_(channel.loss) {}

    [[nodiscard]] HWY_INLINE WordVector get(WordVector pixels) const {
        return hn::ShiftLeftSame(hn::ShiftRightSame(hn::And(pixels, mask_), shift_), loss_);
    }
    [[nodiscard]] HWY_INLINE WordVector put(WordVector levels) const {
        return hn::ShiftLeftSame(hn::ShiftRightSame(levels, loss_), shift_);
    }

private:
    WordVector mask_;
    int shift_, loss_;
};

class ColourKey {
public:
    HWY_INLINE explicit ColourKey(const Recipe& recipe)
        : key_(splat(recipe.key)), mask_(splat(recipe.key_mask)) {}

    [[nodiscard]] HWY_INLINE hn::Mask<Words> matches(WordVector pixels) const {
        return hn::Eq(hn::And(pixels, mask_), key_);
    }

private:
    WordVector key_, mask_;
};

}  // namespace hybrid::pixel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif  // HYBRID_HAS_VECTORS

#endif  // HYBRID_PIXEL_CODECS_INL_H
