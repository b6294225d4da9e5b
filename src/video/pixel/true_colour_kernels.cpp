// Mixes between 4-byte pixels with the colours in their low three bytes, as on the usual screens.

#include "video/pixel/kernels.h"
#include "video/pixel/simd_config.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "video/pixel/true_colour_kernels.cpp"
#include <hwy/foreach_target.h>

#include "video/pixel/codecs-inl.h"
#include "video/pixel/mixing-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hybrid::pixel::HWY_NAMESPACE {
#if HYBRID_HAS_VECTORS
namespace {

constexpr std::uint32_t kColours = kXrgb8888.colour_mask();
constexpr std::uint32_t kTopByte = ~kColours;

// Mixes the colours by the top byte of `alphas`, and keeps that of `under`. With kHasOpaque, 255 counts as
// 256.
#if HYBRID_IS_NEON64
template <Rounding kRounding, bool kHasOpaque>
HWY_INLINE WordVector mix(WordVector over, WordVector under, WordVector alphas) {
    const uint8x16_t weights = hn::BitCast(Bytes{}, shuffle_bytes(alphas, for_each_word(0x80030303))).raw;
    const uint8x16_t top = hn::BitCast(Bytes{}, over).raw;
    const uint8x16_t bottom = hn::BitCast(Bytes{}, under).raw;
    // Rounding the opposite change down rounds this one up.
    const uint8x16_t to = kRounding == Rounding::up ? bottom : top;
    const uint8x16_t from = kRounding == Rounding::up ? top : bottom;
    const uint16x8_t low =
        vmlsl_u8(vmull_u8(vget_low_u8(to), vget_low_u8(weights)), vget_low_u8(from), vget_low_u8(weights));
    const uint16x8_t high = vmlsl_high_u8(vmull_high_u8(to, weights), from, weights);
    const uint8x16_t change = vuzp2q_u8(vreinterpretq_u8_u16(low), vreinterpretq_u8_u16(high));
    uint8x16_t mixed = kRounding == Rounding::up ? vsubq_u8(bottom, change) : vaddq_u8(bottom, change);
    if (kHasOpaque) mixed = vbslq_u8(vceqq_u8(weights, vdupq_n_u8(255)), top, mixed);
    return hn::BitCast(Words{}, hn::Vec<Bytes>(mixed));
}
#else
template <Rounding kRounding, bool kHasOpaque, typename Vector>
HWY_INLINE Vector mix(Vector over, Vector under, Vector alphas) {
    const hn::DFromV<Vector> words;
    const hn::Repartition<std::uint16_t, decltype(words)> halves;
    auto weights = hn::BitCast(halves, shuffle_bytes(alphas, for_each_word(0x80038003, words)));
    if (kHasOpaque)
        weights = hn::Sub(weights, hn::VecFromMask(halves, hn::Eq(weights, hn::Set(halves, 255))));
    const Vector even_weights = hn::BitCast(words, weights);
    return mix_by_halves(over, under, even_weights, hn::And(even_weights, hn::Set(words, 0xffff)),
                         hn::Set(halves, kRounding == Rounding::up ? 255 : 0));
}
#endif

template <Rounding kRounding, bool kKeyed>
struct Fade : VectorWidths<4> {
    template <std::size_t kLanes>
    class Step : public LaneStep<std::uint32_t, kLanes> {
        using Vector = typename Step::LaneStep::Vector;

    public:
        HWY_INLINE explicit Step(const Recipe& recipe)
            : alphas_(Step::splat(std::uint32_t{recipe.alpha} << 24)),
              key_(Step::splat(recipe.key)),
              key_mask_(Step::splat(recipe.key_mask)),
              set_bits_(Step::splat(recipe.set_bits)) {}

        HWY_INLINE Vector draw(const std::uint8_t* source, const std::uint8_t* target,
                               std::size_t count) const {
            const Vector over = Step::load(source, count);
            const Vector under = Step::load(target, count);
            const Vector drawn =
                hn::OrAnd(set_bits_, mix<kRounding, false>(over, under, alphas_), Step::splat(kColours));
            return kKeyed ? hn::IfThenElse(hn::Eq(hn::And(over, key_mask_), key_), under, drawn) : drawn;
        }

    private:
        Vector alphas_, key_, key_mask_, set_bits_;
    };
};

// An opaque alpha goes with rounding down.
template <Rounding kRounding, bool kKeepsAlpha, bool kSwapsColours>
struct Blend : VectorWidths<4> {
    static constexpr bool kHasOpaque = kRounding == Rounding::down;

    template <std::size_t kLanes>
    class Step : public LaneStep<std::uint32_t, kLanes> {
        using Tag = typename Step::LaneStep::Tag;
        using Vector = hn::Vec<Tag>;

    public:
        HWY_INLINE explicit Step(const Recipe&) {}

        static HWY_INLINE bool skips(const std::uint8_t* source) {
            return hn::AllTrue(Tag{}, hn::Eq(alphas_of(Step::load(source, kLanes)), hn::Zero(Tag{})));
        }

        static HWY_INLINE Vector draw(const std::uint8_t* source, const std::uint8_t* target,
                                      std::size_t count) {
            const Vector pixels = Step::load(source, count);
            const Vector over =
                kSwapsColours ? shuffle_bytes(pixels, for_each_word(0x03000102, Tag{})) : pixels;
            const Vector under = Step::load(target, count);
            if (kKeepsAlpha) return mix<kRounding, kHasOpaque>(over, under, pixels);

            // The top byte is the target's where the source is transparent, full where it is opaque, and
            // otherwise zero.
            const hn::Repartition<std::uint8_t, Tag> bytes;
            const Vector alphas = alphas_of(pixels);
            const auto kept = hn::IfThenElseZero(hn::Eq(hn::BitCast(bytes, alphas), hn::Zero(bytes)),
                                                 hn::BitCast(bytes, under));
            const Vector mixed = mix<kRounding, false>(over, hn::BitCast(Tag{}, kept), pixels);
            return kHasOpaque ? hn::IfThenElse(hn::Eq(alphas, Step::splat(kTopByte)), over, mixed) : mixed;
        }

    private:
        static HWY_INLINE Vector alphas_of(Vector pixels) { return hn::And(pixels, Step::splat(kTopByte)); }
    };
};

template <Rounding kRounding>
Kernel choose_for_rounding(const Recipe& recipe) {
    const bool same_order = recipe.source.has_colours_of(recipe.target);
    if (recipe.action == Action::fade) {
        if (!same_order) return nullptr;
        return recipe.keyed ? family_kernel<Fade<kRounding, true>> : family_kernel<Fade<kRounding, false>>;
    }
    // These are the blends that SDL 1.2's rules ask for.
    constexpr bool kRoundsUp = kRounding == Rounding::up;
    if (recipe.source.a.mask != kTopByte || recipe.opaque_from != (kRoundsUp ? 256 : 255)) return nullptr;
    if (recipe.keeps_alpha)
        return same_order != kRoundsUp ? family_kernel<Blend<kRounding, true, kRoundsUp>> : nullptr;
    if (!kRoundsUp && recipe.set_bits != kTopByte) return nullptr;
    if (!same_order) return family_kernel<Blend<kRounding, false, true>>;
    return kRoundsUp ? nullptr : family_kernel<Blend<Rounding::down, false, false>>;
}

}  // namespace

Kernel choose_true_colour_kernel(const Recipe& recipe) {
    if (recipe.source.bytes != 4 || recipe.target.bytes != 4 || !is_true_colour(recipe.source) ||
        !is_true_colour(recipe.target))
        return nullptr;
    if (recipe.rounding == Rounding::up) return choose_for_rounding<Rounding::up>(recipe);
    return recipe.rounding == Rounding::down ? choose_for_rounding<Rounding::down>(recipe) : nullptr;
}

#else

Kernel choose_true_colour_kernel(const Recipe&) { return nullptr; }

#endif  // HYBRID_HAS_VECTORS
}  // namespace hybrid::pixel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hybrid::pixel {

HWY_EXPORT(choose_true_colour_kernel);

Kernel find_true_colour_kernel(const Recipe& recipe) {
    return HWY_DYNAMIC_DISPATCH(choose_true_colour_kernel)(recipe);
}

}  // namespace hybrid::pixel
#endif
