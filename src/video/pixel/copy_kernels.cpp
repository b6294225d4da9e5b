#include "video/pixel/fill.h"
#include "video/pixel/kernels.h"
#include "video/pixel/runs.h"
#include "video/pixel/simd_config.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "video/pixel/copy_kernels.cpp"
#include <hwy/foreach_target.h>

#include "video/pixel/codecs-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hybrid::pixel::HWY_NAMESPACE {
#if HYBRID_HAS_VECTORS
namespace {

// The steps here only move memory. ARM has registers enough for four vectors at a time.
template <typename Lane>
struct MoverWidths : VectorWidths<sizeof(Lane)> {
    static constexpr std::size_t kFewestLanes = (kHasMasks ? kBlockBytes : 4) / sizeof(Lane);
    static constexpr std::size_t kMostLanes =
        VectorWidths<sizeof(Lane)>::kMostLanes * (HYBRID_IS_NEON64 ? 2 : 1);
};

template <typename Lane, std::size_t kLanes>
struct Mover : LaneStep<Lane, kLanes> {
    static constexpr bool kOnlyMoves = true;
};

struct Copy : MoverWidths<std::uint8_t> {
    template <std::size_t kLanes>
    struct Step : Mover<std::uint8_t, kLanes> {
        template <typename Unused>
        HWY_INLINE explicit Step(const Unused&) {}

        static HWY_INLINE auto draw(const std::uint8_t* source, const std::uint8_t*, std::size_t count) {
            return Step::load(source, count);
        }
    };
};

template <typename Lane, bool kKeyed, bool kChangesBits>
struct MaskedCopy : MoverWidths<Lane> {
    template <std::size_t kLanes>
    class Step : public Mover<Lane, kLanes> {
        using Tag = hn::FixedTag<Lane, kLanes>;
        using Vector = hn::Vec<Tag>;

    public:
        struct Masked {
            Vector pixels;
            hn::Mask<Tag> left_out;
        };

        HWY_INLINE explicit Step(const Recipe& recipe)
            : key_(Step::splat(recipe.key)),
              key_mask_(Step::splat(recipe.key_mask)),
              copied_bits_(Step::splat(recipe.copied_bits)),
              set_bits_(Step::splat(recipe.set_bits)) {}

        HWY_INLINE auto draw(const std::uint8_t* source, const std::uint8_t* target,
                             std::size_t count) const {
            const Vector pixels = Step::load(source, count);
            const auto left_out = hn::Eq(kChangesBits ? hn::And(pixels, key_mask_) : pixels, key_);
            const Vector drawn = kChangesBits ? hn::OrAnd(set_bits_, pixels, copied_bits_) : pixels;
            if constexpr (kKeyed && kHasMasks)
                return Masked{drawn, left_out};
            else
                return kKeyed ? hn::IfThenElse(left_out, Step::load(target, count), drawn) : drawn;
        }

        using Mover<Lane, kLanes>::store;
        static HWY_INLINE void store(Masked drawn, std::uint8_t* target, std::size_t count) {
            hn::BlendedStore(drawn.pixels, hn::AndNot(drawn.left_out, hn::FirstN(Tag{}, count)), Tag{},
                             reinterpret_cast<Lane*>(target));
        }

    private:
        Vector key_, key_mask_, copied_bits_, set_bits_;
    };
};

template <typename Lane>
struct Fill : MoverWidths<Lane> {
    template <std::size_t kLanes>
    class Step : public Mover<Lane, kLanes> {
    public:
        HWY_INLINE explicit Step(std::uint32_t pixel) : pixels_(Step::splat(pixel)) {}

        HWY_INLINE auto draw(const std::uint8_t*, const std::uint8_t*, std::size_t) const { return pixels_; }

    private:
        hn::Vec<hn::FixedTag<Lane, kLanes>> pixels_;
    };
};

void plain_copy(const Recipe& recipe, const std::uint8_t* source, std::uint8_t* target, Size size,
                std::ptrdiff_t source_pitch_bytes, std::ptrdiff_t target_pitch_bytes) {
    draw_fitted<Copy>(recipe, {source, target, size.h, source_pitch_bytes, target_pitch_bytes},
                      size.w * recipe.source.bytes);
}

template <std::size_t kBytes = Copy::kMostLanes>
HWY_INLINE void copy_run(const std::uint8_t* source, std::uint8_t* target, std::size_t size) {
    const StepOf<Copy, kBytes> step(size);
    if constexpr (kBytes == 1)
        draw_once(step, source, target);
    else if (size < kBytes)
        copy_run<kBytes / 2>(source, target, size);
    else if (HWY_ARCH_X86 && kBytes == Copy::kMostLanes && size > 6 * kBytes)
        draw_aligned_row(step, {source, target, 1, 0, 0}, size);
    else if (kBytes == Copy::kMostLanes)
        draw_row(step, {source, target, 1, 0, 0}, size);
    else
        draw_both_ends(step, {source, target, 1, 0, 0}, size);
}

[[gnu::flatten]] void copy_runs(const Runs& runs, Rect area, const View& target) {
    const std::size_t bytes = runs.bytes_per_pixel();
    runs.for_each_run(area, target, bytes,
                      [=](const std::uint8_t* from, std::uint8_t* to, int width)
                          HWY_ATTR { copy_run(from, to, width * bytes); });
}

template <typename Lane>
Kernel choose_masked_copy(const Recipe& recipe) {
    const bool changes_bits = !recipe.copies_unchanged() || static_cast<Lane>(~recipe.key_mask) != 0;
    if (!changes_bits) return family_kernel<MaskedCopy<Lane, true, false>>;
    if constexpr (sizeof(Lane) > 1)
        if (recipe.keyed) return family_kernel<MaskedCopy<Lane, true, true>>;
    if constexpr (sizeof(Lane) == 4) return family_kernel<MaskedCopy<Lane, false, true>>;
    return nullptr;
}

template <typename Lane>
void fill_lanes(std::uint8_t* pixels, std::ptrdiff_t pitch_bytes, int width, int height,
                std::uint32_t pixel) {
    draw_fitted<Fill<Lane>>(pixel, {pixels, pixels, height, pitch_bytes, pitch_bytes}, width);
}

class KeyedTriples : public CodecStep<3, 3> {
public:
    HWY_INLINE explicit KeyedTriples(const Recipe& recipe) : key_(recipe) {}

    HWY_INLINE WordVector draw(const std::uint8_t* source, const std::uint8_t* target,
                               std::size_t count) const {
        const WordVector pixels = load_pixels<3>(source, count);
        return hn::IfThenElse(key_.matches(pixels), load_pixels<3>(target, count), pixels);
    }

private:
    ColourKey key_;
};

class FillTriples : public CodecStep<3, 3> {
public:
    HWY_INLINE explicit FillTriples(std::uint32_t pixel) : pixels_(hn::Set(Words{}, pixel)) {}

    HWY_INLINE WordVector draw(const std::uint8_t*, const std::uint8_t*, std::size_t) const {
        return pixels_;
    }

private:
    WordVector pixels_;
};

void fill_triples(std::uint8_t* pixels, std::ptrdiff_t pitch_bytes, int width, int height,
                  std::uint32_t pixel) {
    draw_rows(FillTriples(pixel), {pixels, pixels, height, pitch_bytes, pitch_bytes}, width);
}

}  // namespace

// With masked stores the keyed copy is as fast as a plain one, since it need not read the target.
RunCopier choose_run_copier() {
    if (kHasMasks) return {copy_runs, 128, 100};
    return kVectorBytes > kBlockBytes ? RunCopier{copy_runs, 52, 70} : RunCopier{copy_runs, 80, 40};
}

Kernel choose_copy_kernel(const Recipe& recipe) {
    if (recipe.is_plain_copy()) return plain_copy;
    switch (recipe.source.bytes) {
        case 1: return choose_masked_copy<std::uint8_t>(recipe);
        case 2: return choose_masked_copy<std::uint16_t>(recipe);
        case 4: return choose_masked_copy<std::uint32_t>(recipe);
        default: return recipe.copies_unchanged() ? step_kernel<KeyedTriples> : nullptr;
    }
}

FillKernels choose_fill_kernels() {
    return {fill_lanes<std::uint8_t>, fill_lanes<std::uint16_t>, fill_triples, fill_lanes<std::uint32_t>};
}

#else

void copy_runs(const Runs& runs, Rect area, const View& target) {
    const std::size_t bytes = runs.bytes_per_pixel();
    runs.for_each_run(area, target, bytes, [=](const std::uint8_t* from, std::uint8_t* to, int width) {
        std::memcpy(to, from, width * bytes);
    });
}

RunCopier choose_run_copier() { return {copy_runs, 8, 10}; }

Kernel choose_copy_kernel(const Recipe&) { return nullptr; }

template <int kBytes>
void fill_singly(std::uint8_t* pixels, std::ptrdiff_t pitch_bytes, int width, int height,
                 std::uint32_t pixel) {
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x) write_pixel(pixels + y * pitch_bytes + x * kBytes, kBytes, pixel);
}

FillKernels choose_fill_kernels() { return {fill_singly<1>, fill_singly<2>, fill_singly<3>, fill_singly<4>}; }

#endif  // HYBRID_HAS_VECTORS
}  // namespace hybrid::pixel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hybrid::pixel {

HWY_EXPORT(choose_copy_kernel);
HWY_EXPORT(choose_fill_kernels);
HWY_EXPORT(choose_run_copier);

RunCopier find_run_copier() { return HWY_DYNAMIC_DISPATCH(choose_run_copier)(); }

Kernel find_copy_kernel(const Recipe& recipe) { return HWY_DYNAMIC_DISPATCH(choose_copy_kernel)(recipe); }

FillKernels find_fill_kernels() { return HWY_DYNAMIC_DISPATCH(choose_fill_kernels)(); }

}  // namespace hybrid::pixel
#endif
