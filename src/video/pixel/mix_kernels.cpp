#include "video/pixel/kernels.h"
#include "video/pixel/simd_config.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "video/pixel/mix_kernels.cpp"
#include <hwy/foreach_target.h>

#include "video/pixel/codecs-inl.h"
#include "video/pixel/mixing-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hybrid::pixel::HWY_NAMESPACE {
#if HYBRID_HAS_VECTORS
namespace {

HWY_INLINE WordVector in_both_halves(WordVector values) { return hn::Or(values, hn::ShiftLeft<16>(values)); }

constexpr std::uint32_t alpha_mask(const Recipe& recipe) {
    return recipe.rounding == Rounding::coarse ? kCoarseAlphaMask : 0xff;
}

// What fades and blends share.
template <int kSource, int kTarget>
class Mixer : public CodecStep<kSource, kTarget> {
protected:
    HWY_INLINE explicit Mixer(const Recipe& recipe)
        : source_(recipe.source, recipe),
          target_(recipe.target, recipe),
          precision_(
              splat(recipe.rounding == Rounding::coarse ? kXrgb8888.put(recipe.target.get(~0U)) : ~0U)),
          bias_(hn::Set(Halves{}, recipe.rounding == Rounding::up ? 255 : 0)) {}

    [[nodiscard]] HWY_INLINE WordVector mix(WordVector over, WordVector under, WordVector weights) const {
        WordVector colours = source_.decode(over);
        if constexpr (kTarget == 2) colours = hn::And(colours, precision_);
        return target_.encode(mix_by_halves(colours, target_.decode(under), weights, weights, bias_));
    }

private:
    Codec<kSource> source_;
    Codec<kTarget> target_;
    WordVector precision_;
    hn::Vec<Halves> bias_;
};

template <int kSource, int kTarget>
class Fade : public Mixer<kSource, kTarget> {
public:
    HWY_INLINE explicit Fade(const Recipe& recipe)
        : Mixer<kSource, kTarget>(recipe),
          key_(recipe),
          weights_(in_both_halves(splat(recipe.alpha & alpha_mask(recipe)))),
          set_bits_(splat(recipe.set_bits)),
          keyed_(recipe.keyed) {}

    HWY_INLINE WordVector draw(const std::uint8_t* source, const std::uint8_t* target,
                               std::size_t count) const {
        const WordVector over = load_pixels<kSource>(source, count);
        const WordVector under = load_pixels<kTarget>(target, count);
        WordVector drawn = hn::Or(this->mix(over, under, weights_), set_bits_);
        if (keyed_) drawn = hn::IfThenElse(key_.matches(over), under, drawn);
        return drawn;
    }

private:
    ColourKey key_;
    WordVector weights_, set_bits_;
    bool keyed_;
};

template <int kSource, int kTarget>
class Blend : public Mixer<kSource, kTarget> {
public:
    HWY_INLINE explicit Blend(const Recipe& recipe)
        : Mixer<kSource, kTarget>(recipe),
          alpha_(recipe.source.a),
          alpha_mask_(splat(alpha_mask(recipe))),
          last_translucent_(splat(recipe.opaque_from - 1)),
          other_bits_(splat(recipe.keeps_alpha ? ~recipe.target.colour_mask() : recipe.set_bits)),
          keeps_alpha_(recipe.keeps_alpha) {}

    HWY_INLINE bool skips(const std::uint8_t* source) const {
        const WordVector alpha = alpha_.get(load_pixels<kSource>(source, this->kLanes));
        return kTarget > 1 && hn::AllTrue(Words{}, hn::Eq(alpha, hn::Zero(Words{})));
    }

    HWY_INLINE WordVector draw(const std::uint8_t* source, const std::uint8_t* target,
                               std::size_t count) const {
        const WordVector over = load_pixels<kSource>(source, count);
        const WordVector alpha = alpha_.get(over);
        const auto transparent = hn::Eq(alpha, hn::Zero(Words{}));
        const hn::RebindToSigned<Words> ints;
        const auto opaque =
            hn::RebindMask(Words{}, hn::Gt(hn::BitCast(ints, alpha), hn::BitCast(ints, last_translucent_)));
        const WordVector weights = hn::IfThenElse(opaque, splat(256), hn::And(alpha, alpha_mask_));
        const WordVector under = load_pixels<kTarget>(target, count);
        WordVector drawn = this->mix(over, under, in_both_halves(weights));
        if (kTarget > 1 && keeps_alpha_)
            drawn = hn::OrAnd(drawn, under, other_bits_);
        else if (kTarget > 1)
            drawn =
                hn::IfThenElse(transparent, under, hn::Or(drawn, hn::IfThenElseZero(opaque, other_bits_)));
        return drawn;
    }

private:
    AlphaChannel alpha_;
    WordVector alpha_mask_, last_translucent_, other_bits_;
    bool keeps_alpha_;
};

}  // namespace

Kernel choose_mix_kernel(const Recipe& recipe) {
    if (!has_codec(recipe.source) || !has_codec(recipe.target)) return nullptr;
    return with_pixel_size(recipe.source.bytes, [&](auto source) {
        return with_pixel_size(recipe.target.bytes, [&](auto target) -> Kernel {
            constexpr int kSource = decltype(source)::value;
            constexpr int kTarget = decltype(target)::value;
            if constexpr (kSource > 1 || kTarget > 1)
                if (recipe.action == Action::fade) return step_kernel<Fade<kSource, kTarget>>;
            if constexpr (kSource == 4 || (kSource == 2 && kTarget % 2 == 0))
                return step_kernel<Blend<kSource, kTarget>>;
            return nullptr;
        });
    });
}

#else

Kernel choose_mix_kernel(const Recipe&) { return nullptr; }

#endif  // HYBRID_HAS_VECTORS
}  // namespace hybrid::pixel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hybrid::pixel {

HWY_EXPORT(choose_mix_kernel);

Kernel find_mix_kernel(const Recipe& recipe) { return HWY_DYNAMIC_DISPATCH(choose_mix_kernel)(recipe); }

}  // namespace hybrid::pixel
#endif
