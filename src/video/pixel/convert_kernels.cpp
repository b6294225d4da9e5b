#include "video/pixel/kernels.h"
#include "video/pixel/simd_config.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "video/pixel/convert_kernels.cpp"
#include <hwy/foreach_target.h>

#include "video/pixel/codecs-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hybrid::pixel::HWY_NAMESPACE {
#if HYBRID_HAS_VECTORS
namespace {

// Widening::repeat
class RepeatingCodec : public ShortCodec {
public:
    HWY_INLINE RepeatingCodec(const Format& format, const Recipe& recipe)
        : ShortCodec(format, recipe), red_blue_bits_(format.r.bits()), green_bits_(format.g.bits()) {}

    [[nodiscard]] HWY_INLINE WordVector decode(WordVector pixels) const {
        const WordVector colours = ShortCodec::decode(pixels);
        return hn::Or3(colours, top_bits(colours, 0xff00ff, red_blue_bits_),
                       top_bits(colours, 0x00ff00, green_bits_));
    }

private:
    static HWY_INLINE WordVector top_bits(WordVector colours, std::uint32_t levels, int stored_bits) {
        return hn::And(hn::ShiftRightSame(hn::And(colours, splat(levels)), stored_bits), splat(levels));
    }

    int red_blue_bits_, green_bits_;
};

// Widening::scale
class ScalingCodec : public ShortCodec {
public:
    HWY_INLINE ScalingCodec(const Format& format, const Recipe& recipe) : ShortCodec(format, recipe) {}

    [[nodiscard]] HWY_INLINE WordVector decode(WordVector pixels) const {
        const WordVector colours = ShortCodec::decode(pixels);
        const WordVector red_blue = shortfall(hn::And(colours, splat(0xf800f8)), 65536 * 7 / 248 + 1);
        const WordVector green = shortfall(hn::And(hn::ShiftRight<8>(colours), splat(0xe0)), 65536 * 3 / 252);
        return hn::Or3(colours, red_blue, hn::ShiftLeft<8>(green));
    }

private:
    // What scaling adds to levels that were only shifted. The fraction is in 65536ths.
    static HWY_INLINE WordVector shortfall(WordVector levels, std::uint16_t fraction) {
        return hn::BitCast(Words{}, hn::MulHigh(hn::BitCast(Halves{}, levels), hn::Set(Halves{}, fraction)));
    }
};

template <typename Source, typename Target>
class Convert : public CodecStep<Source::kBytes, Target::kBytes> {
public:
    HWY_INLINE explicit Convert(const Recipe& recipe)
        : source_(recipe.source, recipe),
          target_(recipe.target, recipe),
          source_alpha_(recipe.source.a),
          target_alpha_(recipe.target.a),
          key_(recipe),
          set_bits_(splat(recipe.set_bits)),
          keyed_(recipe.keyed),
          copies_alpha_(recipe.source.a.mask && recipe.target.a.mask) {}

    HWY_INLINE bool skips(const std::uint8_t* source) const {
        return keyed_ &&
               hn::AllTrue(Words{}, key_.matches(load_pixels<Source::kBytes>(source, this->kLanes)));
    }

    HWY_INLINE WordVector draw(const std::uint8_t* source, const std::uint8_t* target,
                               std::size_t count) const {
        const WordVector pixels = load_pixels<Source::kBytes>(source, count);
        const WordVector drawn = convert(pixels);
        if (!keyed_) return drawn;
        return hn::IfThenElse(key_.matches(pixels), load_pixels<Target::kBytes>(target, count), drawn);
    }

private:
    [[nodiscard]] HWY_INLINE WordVector convert(WordVector pixels) const {
        const WordVector converted = hn::Or(target_.encode(source_.decode(pixels)), set_bits_);
        if (!copies_alpha_) return converted;
        return hn::Or(converted, target_alpha_.put(source_alpha_.get(pixels)));
    }

    Source source_;
    Target target_;
    AlphaChannel source_alpha_, target_alpha_;
    ColourKey key_;
    WordVector set_bits_;
    bool keyed_, copies_alpha_;
};

}  // namespace

Kernel choose_convert_kernel(const Recipe& recipe) {
    if (!has_codec(recipe.source) || !has_codec(recipe.target)) return nullptr;
    if (recipe.widening == Widening::repeat) return step_kernel<Convert<RepeatingCodec, Codec<4>>>;
    if (recipe.widening == Widening::scale) return step_kernel<Convert<ScalingCodec, Codec<4>>>;
    return with_pixel_size(recipe.source.bytes, [&](auto source) {
        return with_pixel_size(recipe.target.bytes, [](auto target) -> Kernel {
            constexpr int kSource = decltype(source)::value;
            if constexpr (kSource > 1)
                return step_kernel<Convert<Codec<kSource>, Codec<decltype(target)::value>>>;
            return nullptr;
        });
    });
}

#else

Kernel choose_convert_kernel(const Recipe&) { return nullptr; }

#endif  // HYBRID_HAS_VECTORS
}  // namespace hybrid::pixel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hybrid::pixel {

HWY_EXPORT(choose_convert_kernel);

Kernel find_convert_kernel(const Recipe& recipe) {
    return HWY_DYNAMIC_DISPATCH(choose_convert_kernel)(recipe);
}

}  // namespace hybrid::pixel
#endif
