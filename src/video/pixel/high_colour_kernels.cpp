// Coarse mixes and conversions for RGB565 and RGB555, the usual screens, with a 16-bit lane for each pixel.
// Red may be at either end, so the channels are called top, green and low.

#include <array>

#include "video/pixel/kernels.h"
#include "video/pixel/simd_config.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "video/pixel/high_colour_kernels.cpp"
#include <hwy/foreach_target.h>

#include "video/pixel/codecs-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hybrid::pixel::HWY_NAMESPACE {
#if HYBRID_HAS_VECTORS
namespace {

template <typename Vector>
struct Levels {
    Vector top, green, low;
};

template <std::size_t kLanes, int kGreenBits, int kSourceBytes>
struct HighColourStep : LaneStep<std::uint16_t, kLanes, kSourceBytes> {
    using Tag = hn::FixedTag<std::uint16_t, kLanes>;
    using Vector = hn::Vec<Tag>;

    static constexpr int kTopShift = 5 + kGreenBits;
    static constexpr std::uint16_t kColours = (32 << kTopShift) - 1;
    static constexpr std::uint16_t kGreen = (1 << kTopShift) - 32;

    static HWY_INLINE Vector masked(Vector lanes, std::uint16_t mask) {
        return mask == 0xffff ? lanes : hn::And(lanes, hn::Set(Tag{}, mask));
    }

    static HWY_INLINE Levels<Vector> levels_of(Vector pixels) {
        return {hn::ShiftRight<kTopShift>(masked(pixels, kColours)),
                hn::ShiftRight<5>(masked(pixels, kGreen)), masked(pixels, 31)};
    }

    // The weights go up to 32. Each channel's change is added in its place, where a negative one borrows
    // nothing.
    static HWY_INLINE Vector mix(Levels<Vector> over, Vector under, Vector weights) {
        const Levels<Vector> bottom = levels_of(under);
        const Vector top = masked(hn::Mul(hn::Sub(over.top, bottom.top), weights), 0xffe0);
        const Vector green = masked(hn::Mul(hn::Sub(over.green, bottom.green), weights), 0xffe0);
        const auto low =
            hn::BitCast(hn::RebindToSigned<Tag>{}, hn::Mul(hn::Sub(over.low, bottom.low), weights));
        return hn::Add(hn::Add(masked(under, kColours), hn::ShiftLeft<kGreenBits>(top)),
                       hn::Add(green, hn::BitCast(Tag{}, hn::ShiftRight<5>(low))));
    }
};

// Loads pixels of 3 or 4 bytes as two vectors of halves, with red where the target has it.
template <std::size_t kLanes, int kBytes>
class Splitter {
    using Tag = hn::FixedTag<std::uint16_t, kLanes>;
    using ByteTag = hn::Repartition<std::uint8_t, Tag>;

public:
    struct Split {
        hn::Vec<Tag> green_low, alpha_top;
    };

    HWY_INLINE explicit Splitter(const Recipe& recipe) {
        alignas(16) static constexpr Order kOrders[2]{order_of(0, 2), order_of(2, 0)};
        const bool swaps = (recipe.source.r.shift == 0) != (recipe.target.r.shift == 0);
        first_order_ = hn::LoadDup128(ByteTag{}, kOrders[swaps].data());
        second_order_ = hn::Add(first_order_, hn::Set(ByteTag{}, 4 * kBytes - kSecondOffset));
    }

    // A block of halves comes from eight pixels, which are read as two blocks of bytes.
    HWY_INLINE Split operator()(const std::uint8_t* source, std::size_t count) const {
        const hn::Repartition<std::uint64_t, Tag> quarters;
        const std::size_t bytes = std::min<std::size_t>(count, 8) * kBytes;
        const auto first = hn::BitCast(
            quarters,
            hn::TableLookupBytes(load_blocks(ByteTag{}, source, std::min(bytes, kBlockBytes)), first_order_));
        const auto second =
            hn::BitCast(quarters, hn::TableLookupBytes(load_blocks(ByteTag{}, source + kSecondOffset,
                                                                   count > 4 ? bytes - kSecondOffset : 0),
                                                       second_order_));
        return {hn::BitCast(Tag{}, hn::InterleaveLower(quarters, first, second)),
                hn::BitCast(Tag{}, hn::InterleaveUpper(quarters, first, second))};
    }

private:
    using Order = std::array<std::uint8_t, kBlockBytes>;
    static constexpr int kSecondOffset = 8 * kBytes - kBlockBytes;

    static constexpr Order order_of(int low, int top) {
        Order order{};
        for (int pixel = 0; pixel < 4; ++pixel) {
            order[2 * pixel] = pixel * kBytes + low;
            order[2 * pixel + 1] = pixel * kBytes + 1;
            order[2 * pixel + 8] = pixel * kBytes + top;
            order[2 * pixel + 9] = pixel * kBytes + kBytes - 1;
        }
        return order;
    }

    template <typename Blocks>
    static HWY_INLINE hn::Vec<Blocks> load_blocks(Blocks tag, const std::uint8_t* from, std::size_t bytes) {
        if constexpr (hn::MaxLanes(Blocks{}) == kBlockBytes) {
            return load_lanes(tag, from, bytes);
        } else {
            const hn::Half<Blocks> half;
            return hn::Combine(tag, load_blocks(half, from + hn::MaxLanes(half) / 2 * kBytes, kBlockBytes),
                               load_blocks(half, from, kBlockBytes));
        }
    }

    hn::Vec<ByteTag> first_order_, second_order_;
};

template <int kGreenBits, bool kKeyed>
struct Fade : VectorWidths<2> {
    template <std::size_t kLanes>
    class Step : public HighColourStep<kLanes, kGreenBits, 2> {
        using Vector = typename Step::HighColourStep::Vector;

    public:
        HWY_INLINE explicit Step(const Recipe& recipe)
            : weights_(Step::splat(recipe.alpha >> 3)),
              key_(Step::splat(recipe.key)),
              key_mask_(Step::splat(recipe.key_mask)) {}

        HWY_INLINE Vector draw(const std::uint8_t* source, const std::uint8_t* target,
                               std::size_t count) const {
            const Vector over = Step::load(source, count);
            const Vector under = Step::load(target, count);
            const Vector drawn = Step::mix(Step::levels_of(over), under, weights_);
            return kKeyed ? hn::IfThenElse(hn::Eq(hn::And(over, key_mask_), key_), under, drawn) : drawn;
        }

    private:
        Vector weights_, key_, key_mask_;
    };
};

// From pixels with the alpha in their top byte.
template <int kGreenBits>
struct Blend : VectorWidths<2> {
    template <std::size_t kLanes>
    class Step : public HighColourStep<kLanes, kGreenBits, 4> {
        using Tag = typename Step::HighColourStep::Tag;
        using Vector = hn::Vec<Tag>;

    public:
        HWY_INLINE explicit Step(const Recipe& recipe)
            : split_(recipe),
              alpha_mask_(Step::splat(recipe.source.a.mask >> 16)),
              opaque_(Step::splat(recipe.opaque_from << 8)) {}

        HWY_INLINE Vector draw(const std::uint8_t* source, const std::uint8_t* target,
                               std::size_t count) const {
            const auto [green_low, alpha_top] = split_(source, count);
            const Vector alpha = hn::And(alpha_top, alpha_mask_);
            const Vector weights =
                hn::Sub(hn::ShiftRight<11>(alpha), hn::VecFromMask(Tag{}, hn::Eq(alpha, opaque_)));
            const Vector under = Step::load(target, count);
            const Vector drawn = Step::mix(
                {Step::masked(hn::ShiftRight<3>(alpha_top), 31), hn::ShiftRight<16 - kGreenBits>(green_low),
                 Step::masked(hn::ShiftRight<3>(green_low), 31)},
                under, weights);
            if (kGreenBits == 6) return drawn;
            return hn::IfThenElse(hn::Eq(alpha, hn::Zero(Tag{})), under, drawn);  // the spare bit
        }

    private:
        Splitter<kLanes, 4> split_;
        Vector alpha_mask_, opaque_;
    };
};

template <int kGreenBits, int kBytes>
struct Narrow : VectorWidths<2> {
    template <std::size_t kLanes>
    class Step : public HighColourStep<kLanes, kGreenBits, kBytes> {
    public:
        HWY_INLINE explicit Step(const Recipe& recipe) : split_(recipe) {}

        HWY_INLINE auto draw(const std::uint8_t* source, const std::uint8_t*, std::size_t count) const {
            const auto [green_low, alpha_top] = split_(source, count);
            return hn::Or3(Step::masked(hn::ShiftLeft<Step::kTopShift - 3>(alpha_top), 31 << Step::kTopShift),
                           Step::masked(hn::ShiftRight<11 - kGreenBits>(green_low), Step::kGreen),
                           Step::masked(hn::ShiftRight<3>(green_low), 31));
        }

    private:
        Splitter<kLanes, kBytes> split_;
    };
};

// To pixels of 4 bytes in the same order.
template <int kGreenBits, Widening kWidening>
struct Widen : VectorWidths<2> {
    template <std::size_t kLanes>
    class Step : public StepShape<kLanes, 2, 4> {
        using Source = HighColourStep<kLanes, kGreenBits, 2>;
        using Tag = typename Source::Tag;
        using Vector = hn::Vec<Tag>;

    public:
        struct Drawn {
            Vector green_low, alpha_top;
        };

        HWY_INLINE explicit Step(const Recipe& recipe) : alpha_(Source::splat(recipe.set_bits >> 16)) {}

        HWY_INLINE Drawn draw(const std::uint8_t* source, const std::uint8_t*, std::size_t count) const {
            const Vector pixels = Source::load(source, count);
            Vector top = Source::masked(hn::ShiftRight<Source::kTopShift - 3>(pixels), 0xf8);
            Vector green = Source::masked(pixels, Source::kGreen);
            Vector green_low = hn::OrAnd(hn::ShiftLeft<11 - kGreenBits>(green), hn::ShiftLeft<3>(pixels),
                                         Source::splat(0xf8));
            if constexpr (kWidening == Widening::repeat) {
                constexpr int kSpareGreen = (0xff >> kGreenBits) << 8;
                top = hn::Or(top, hn::ShiftRight<5>(top));
                if constexpr (kGreenBits == 5)
                    green_low =
                        hn::OrAnd(green_low, hn::ShiftRight<5>(green_low), Source::splat(kSpareGreen | 7));
                else
                    green_low = hn::Or3(green_low, Source::masked(hn::ShiftRight<1>(pixels), kSpareGreen),
                                        Source::masked(hn::ShiftRight<2>(pixels), 7));
            }
            return {green_low, hn::Or(top, alpha_)};
        }

        static HWY_INLINE void store(Drawn drawn, std::uint8_t* target, std::size_t count) {
            if (kLanes > 8 || count == kLanes)
                return hn::StoreInterleaved2(drawn.green_low, drawn.alpha_top, Tag{},
                                             reinterpret_cast<std::uint16_t*>(target));
            store_lanes(hn::InterleaveLower(Tag{}, drawn.green_low, drawn.alpha_top), Tag{}, target,
                        2 * std::min<std::size_t>(count, 4));
            if (count > 4)
                store_lanes(hn::InterleaveUpper(Tag{}, drawn.green_low, drawn.alpha_top), Tag{},
                            target + kBlockBytes, 2 * (count - 4));
        }

    private:
        Vector alpha_;
    };
};

template <int kGreenBits>
bool is_high_colour(const Format& format) {
    const Format& model = kGreenBits == 6 ? kRgb565 : kRgb555;
    return format.bytes == 2 && format.g == model.g && format.colour_mask() == model.colour_mask() &&
           has_codec(format);
}

template <int kGreenBits>
Kernel choose_for_source(const Recipe& recipe) {
    const Format& source = recipe.source;
    const Format& target = recipe.target;
    if (recipe.action != Action::convert || target.bytes != 4 || !is_true_colour(target) || source.a.mask ||
        (source.r.shift == 0) != (target.r.shift == 0) || recipe.set_bits & 0xffff)
        return nullptr;
    if (recipe.widening == Widening::zeros) return family_kernel<Widen<kGreenBits, Widening::zeros>>;
    if (recipe.widening == Widening::repeat) return family_kernel<Widen<kGreenBits, Widening::repeat>>;
    return nullptr;
}

template <int kGreenBits>
Kernel choose_for_target(const Recipe& recipe) {
    const Format& source = recipe.source;
    if (recipe.set_bits) return nullptr;
    if (recipe.action == Action::convert) {
        if (!is_true_colour(source) || recipe.target.a.mask) return nullptr;
        return source.bytes == 3 ? family_kernel<Narrow<kGreenBits, 3>>
                                 : family_kernel<Narrow<kGreenBits, 4>>;
    }
    if (recipe.rounding != Rounding::coarse || recipe.keeps_alpha) return nullptr;
    if (recipe.action == Action::fade) {
        if (!source.has_colours_of(recipe.target)) return nullptr;
        return recipe.keyed ? family_kernel<Fade<kGreenBits, true>> : family_kernel<Fade<kGreenBits, false>>;
    }
    // The highest alpha, and no other, is opaque.
    const bool alpha_on_top = source.a.shift - source.a.loss == 24 &&
                              source.a.get(~0U) == recipe.opaque_from &&
                              recipe.opaque_from >= kCoarseAlphaMask;
    return is_true_colour(source) && alpha_on_top ? family_kernel<Blend<kGreenBits>> : nullptr;
}

}  // namespace

Kernel choose_high_colour_kernel(const Recipe& recipe) {
    if (recipe.keyed && recipe.action != Action::fade) return nullptr;
    if (is_high_colour<6>(recipe.target)) return choose_for_target<6>(recipe);
    if (is_high_colour<5>(recipe.target)) return choose_for_target<5>(recipe);
    if (is_high_colour<6>(recipe.source)) return choose_for_source<6>(recipe);
    return is_high_colour<5>(recipe.source) ? choose_for_source<5>(recipe) : nullptr;
}

#else

Kernel choose_high_colour_kernel(const Recipe&) { return nullptr; }

#endif  // HYBRID_HAS_VECTORS
}  // namespace hybrid::pixel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hybrid::pixel {

HWY_EXPORT(choose_high_colour_kernel);

Kernel find_high_colour_kernel(const Recipe& recipe) {
    return HWY_DYNAMIC_DISPATCH(choose_high_colour_kernel)(recipe);
}

}  // namespace hybrid::pixel
#endif
