// The loops that make kernels of steps. A step is built from a recipe, and handles up to kLanes pixels:
//
//   step.draw(source, target, count)   gives the new pixels
//   step.store(drawn, target, count)   writes them
//   step.skips(source)                 says that kLanes pixels would leave the target as it is
//
// A partial vector is slow, so a row ends with a whole one that overlaps the one before. That is drawn first
// and stored last, so that no pixel is blended twice. What is drawn is never const, or GCC would keep it in
// memory.
//
// Highway includes this once for each target, hence the toggling guard.
#if defined(HYBRID_PIXEL_STEPS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HYBRID_PIXEL_STEPS_INL_H
#undef HYBRID_PIXEL_STEPS_INL_H
#else
#define HYBRID_PIXEL_STEPS_INL_H
#endif

#include <algorithm>
#include <utility>

#include "video/pixel/lanes-inl.h"

#define HYBRID_INLINE_LAMBDA HWY_ATTR __attribute__((always_inline))

#if HYBRID_HAS_VECTORS
HWY_BEFORE_NAMESPACE();
namespace hybrid::pixel::HWY_NAMESPACE {

template <std::size_t kPixels, int kSource, int kTarget>
struct StepShape {
    static constexpr std::size_t kLanes = kPixels;
    static constexpr int kSourceBytes = kSource;
    static constexpr int kTargetBytes = kTarget;

    static constexpr bool kOnlyMoves = false;  // does so little that memory and the loop are its cost
    static constexpr bool kEndsLast = false;   // has no registers for a row's end, and may draw a pixel twice

    static HWY_INLINE bool skips(const std::uint8_t*) { return false; }
};

// A step whose pixels are the lanes of one vector.
template <typename Lane, std::size_t kPixels, int kSource = sizeof(Lane)>
struct LaneStep : StepShape<kPixels, kSource, sizeof(Lane)> {
    using Tag = hn::FixedTag<Lane, kPixels>;
    using Vector = hn::Vec<Tag>;

    static HWY_INLINE Vector splat(std::uint32_t value) { return hn::Set(Tag{}, static_cast<Lane>(value)); }
    static HWY_INLINE Vector load(const std::uint8_t* from, std::size_t count) {
        return load_lanes(Tag{}, from, count);
    }
    static HWY_INLINE void store(Vector pixels, std::uint8_t* target, std::size_t count) {
        store_lanes(pixels, Tag{}, target, count);
    }
};

// Steps side by side, for whole vectors only. They share the loop's cost, and ARM loads and stores them in
// pairs.
template <typename Step, std::size_t kCount>
class Repeated : public StepShape<kCount * Step::kLanes, Step::kSourceBytes, Step::kTargetBytes> {
public:
    static constexpr bool kOnlyMoves = Step::kOnlyMoves;

    struct Drawn {
        decltype(std::declval<Step>().draw(nullptr, nullptr, 0)) parts[kCount];
    };

    template <typename Setup>
    HWY_INLINE explicit Repeated(const Setup& setup) : step_(setup) {}

    HWY_INLINE bool skips(const std::uint8_t* source) const {
        HYBRID_UNROLL
        for (std::size_t i = 0; i < kCount; ++i)
            if (!step_.skips(source + i * kSourceStride)) return false;
        return true;
    }

    HWY_INLINE Drawn draw(const std::uint8_t* source, const std::uint8_t* target, std::size_t) const {
        return draw_each(source, target, std::make_index_sequence<kCount>{});
    }

    HWY_INLINE void store(const Drawn& drawn, std::uint8_t* target, std::size_t) const {
        HYBRID_UNROLL
        for (std::size_t i = 0; i < kCount; ++i)
            step_.store(drawn.parts[i], target + i * kTargetStride, Step::kLanes);
    }

private:
    static constexpr std::size_t kSourceStride = Step::kLanes * Step::kSourceBytes;
    static constexpr std::size_t kTargetStride = Step::kLanes * Step::kTargetBytes;

    template <std::size_t... kIndex>
    HWY_INLINE Drawn draw_each(const std::uint8_t* source, const std::uint8_t* target,
                               std::index_sequence<kIndex...>) const {
        return {
            {step_.draw(source + kIndex * kSourceStride, target + kIndex * kTargetStride, Step::kLanes)...}};
    }

    Step step_;
};

// Goes down a rectangle that is not empty.
struct Rows {
    const std::uint8_t* source;
    std::uint8_t* target;
    int count;
    std::ptrdiff_t source_pitch_bytes, target_pitch_bytes;

    HWY_INLINE bool advance() {
        source += source_pitch_bytes;
        target += target_pitch_bytes;
        return --count != 0;
    }
};

// A screen is seldom in the nearest caches, and the processor does not foresee a sprite's next rows.
template <typename Step>
HWY_INLINE void prefetch_below(const Rows& rows, const std::uint8_t* target) {
    if constexpr (HWY_ARCH_X86 && !Step::kOnlyMoves)
        __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(target) +
                                                         3 * rows.target_pitch_bytes));
}

template <typename Step>
HWY_INLINE void draw_once(const Step& step, const std::uint8_t* source, std::uint8_t* target,
                          std::size_t count = Step::kLanes) {
    step.store(step.draw(source, target, count), target, count);
}

// For a row of at least kLanes. `draw_start(end)` draws it up to the last vector, or a little further.
template <typename Step, typename DrawStart>
HWY_INLINE void draw_with_end(const Step& step, const Rows& rows, std::size_t width, DrawStart draw_start) {
    const std::size_t last = width - Step::kLanes;
    const std::uint8_t* const source = rows.source + last * Step::kSourceBytes;
    std::uint8_t* const end = rows.target + last * Step::kTargetBytes;
    prefetch_below<Step>(rows, end + Step::kLanes * Step::kTargetBytes - 1);
    if constexpr (Step::kEndsLast) draw_start(end);
    auto drawn = step.draw(source, end, Step::kLanes);
    if constexpr (!Step::kEndsLast) draw_start(end);
    step.store(drawn, end, Step::kLanes);
}

// For a row of one to two times kLanes.
template <typename Step>
HWY_INLINE void draw_both_ends(const Step& step, const Rows& rows, std::size_t width) {
    prefetch_below<Step>(rows, rows.target);
    draw_with_end(step, rows, width, [&](const std::uint8_t*) HYBRID_INLINE_LAMBDA {
        draw_once(step, rows.source, rows.target);
    });
}

// For a row of at least kLanes. The pixels before `first` are left out.
template <typename Step>
HWY_INLINE void draw_row(const Step& step, const Rows& rows, std::size_t width, std::size_t first = 0) {
    const std::uint8_t* source = rows.source + first * Step::kSourceBytes;
    std::uint8_t* target = rows.target + first * Step::kTargetBytes;
    const auto advance = [&]() HYBRID_INLINE_LAMBDA {
        prefetch_below<Step>(rows, target);
        if (!step.skips(source)) draw_once(step, source, target);
        source += Step::kLanes * Step::kSourceBytes;
        return target += Step::kLanes * Step::kTargetBytes;
    };
    draw_with_end(step, rows, width, [&](const std::uint8_t* end) HYBRID_INLINE_LAMBDA {
        // On x86 a very short loop runs at half speed if it happens to cross a cache line.
        constexpr bool kTwice = HWY_ARCH_X86 && Step::kOnlyMoves;
        HYBRID_DO_NOT_UNROLL
        while (advance() < end && (!kTwice || advance() < end)) continue;
    });
}

// For a row of more than two times kLanes. It goes on from a boundary in the target.
template <typename Step>
HWY_INLINE void draw_aligned_row(const Step& step, const Rows& rows, std::size_t width) {
    auto head = step.draw(rows.source, rows.target, Step::kLanes);
    const std::size_t past =
        reinterpret_cast<std::uintptr_t>(rows.target) / Step::kTargetBytes % Step::kLanes;
    draw_row(step, rows, width, Step::kLanes - past);
    step.store(head, rows.target, Step::kLanes);
}

template <typename Step>
HWY_INLINE void draw_rows(const Step& step, Rows rows, std::size_t width) {
    if (width > Step::kLanes) {
        do draw_row(step, rows, width);
        while (rows.advance());
    } else {
        do draw_once(step, rows.source, rows.target, width);
        while (rows.advance());
    }
}

// Makes a Kernel of one step.
template <typename Step>
void step_kernel(const Recipe& recipe, const std::uint8_t* source, std::uint8_t* target, Size size,
                 std::ptrdiff_t source_pitch_bytes, std::ptrdiff_t target_pitch_bytes) {
    draw_rows(Step(recipe), {source, target, size.h, source_pitch_bytes, target_pitch_bytes}, size.w);
}

// A Family is a step in several widths. Family::Step<kLanes> exists for the powers of two from kFewestLanes
// to kWidestLanes, and is repeated up to kMostLanes.
template <typename Family, std::size_t kLanes,
          typename Single = typename Family::template Step<std::min(kLanes, Family::kWidestLanes)>>
using StepOf =
    std::conditional_t<kLanes == Single::kLanes, Single, Repeated<Single, kLanes / Single::kLanes>>;

// The widths for a step with one vector, of kLaneBytes a pixel. Small vectors take two to a loop.
template <std::size_t kLaneBytes>
struct VectorWidths {
    static constexpr std::size_t kFewestLanes = kBlockBytes / kLaneBytes;
    static constexpr std::size_t kWidestLanes = kVectorBytes / kLaneBytes;
    static constexpr std::size_t kMostLanes = std::max(kWidestLanes, 2 * kFewestLanes);
};

// Draws with the widest step that fits within a row.
template <typename Family, std::size_t kLanes = Family::kFewestLanes, typename Setup>
HWY_INLINE void draw_fitted(const Setup& setup, Rows rows, std::size_t width) {
    constexpr std::size_t kLongRowBytes = 320;
    constexpr bool kIsWidest = kLanes == Family::kMostLanes;
    if constexpr (!kIsWidest)
        if (width >= 2 * kLanes) return draw_fitted<Family, 2 * kLanes>(setup, rows, width);

    using Step = StepOf<Family, kLanes>;
    const Step step(setup);
    if (width == kLanes) {
        do draw_once(step, rows.source, rows.target);
        while (rows.advance());
    } else if (kLanes == Family::kFewestLanes && width < kLanes) {
        do draw_once(step, rows.source, rows.target, width);
        while (rows.advance());
    } else if (!kIsWidest || width <= 2 * kLanes) {
        do draw_both_ends(step, rows, width);
        while (rows.advance());
    } else if (!Step::kOnlyMoves || width * Step::kTargetBytes <= kLongRowBytes) {
        do draw_row(step, rows, width);
        while (rows.advance());
    } else if constexpr (HWY_ARCH_X86) {
        // A store across two cache lines would double the cost.
        do draw_aligned_row(step, rows, width);
        while (rows.advance());
    } else if constexpr (Step::kOnlyMoves) {
        const StepOf<Family, 2 * kLanes> longer(setup);
        do draw_row(longer, rows, width);
        while (rows.advance());
    }
}

// Makes a Kernel of a family.
template <typename Family>
void family_kernel(const Recipe& recipe, const std::uint8_t* source, std::uint8_t* target, Size size,
                   std::ptrdiff_t source_pitch_bytes, std::ptrdiff_t target_pitch_bytes) {
    draw_fitted<Family>(recipe, {source, target, size.h, source_pitch_bytes, target_pitch_bytes}, size.w);
}

}  // namespace hybrid::pixel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif  // HYBRID_HAS_VECTORS

#endif  // HYBRID_PIXEL_STEPS_INL_H
