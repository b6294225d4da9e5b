#include "video/pixel/fill.h"
#include "video/pixel/kernels.h"
#include "video/pixel/simd_config.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "video/pixel/copy_kernels.cpp"
#include <hwy/foreach_target.h>

#include "video/pixel/codecs-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hybrid::pixel::HWY_NAMESPACE {
#if HYBRID_HAS_VECTORS
namespace {

// The steps here only move memory. They have a lane for each pixel, in a vector of any width.
template <typename Tag>
struct Mover {
    using Lane = hn::TFromD<Tag>;
    static constexpr std::size_t kLanes = hn::MaxLanes(Tag{});
    static constexpr int kSourceBytes = sizeof(Lane);
    static constexpr int kTargetBytes = sizeof(Lane);

    static HWY_INLINE hn::Vec<Tag> splat(std::uint32_t value) {
        return hn::Set(Tag{}, static_cast<Lane>(value));
    }
};

template <typename Tag>
struct Copy : Mover<Tag> {
    HWY_INLINE explicit Copy(const Recipe&) {}

    HWY_INLINE void operator()(const std::uint8_t* source, std::uint8_t* target, std::size_t count) const {
        store_lanes(load_lanes(Tag{}, source, count), Tag{}, target, count);
    }
};

template <typename Tag>
class MaskedCopy : public Mover<Tag> {
public:
    // With no colour key, use mask 0 and key 1: no pixel can match, so all are drawn.
    HWY_INLINE explicit MaskedCopy(const Recipe& recipe)
        : key_(this->splat(recipe.keyed ? recipe.key : 1)),
          key_mask_(this->splat(recipe.keyed ? recipe.key_mask : 0)),
          copied_bits_(this->splat(recipe.copied_bits)),
          set_bits_(this->splat(recipe.set_bits)) {}

    HWY_INLINE void operator()(const std::uint8_t* source, std::uint8_t* target, std::size_t count) const {
        const auto pixels = load_lanes(Tag{}, source, count);
        const auto left_out = hn::Eq(hn::And(pixels, key_mask_), key_);
        const auto drawn = hn::OrAnd(set_bits_, pixels, copied_bits_);
        if constexpr (!kHasMasks)
            store_lanes(hn::IfThenElse(left_out, load_lanes(Tag{}, target, count), drawn), Tag{}, target,
                        count);
        else
            hn::BlendedStore(drawn, hn::AndNot(left_out, hn::FirstN(Tag{}, count)), Tag{},
                             reinterpret_cast<hn::TFromD<Tag>*>(target));
    }

private:
    hn::Vec<Tag> key_, key_mask_, copied_bits_, set_bits_;
};

template <typename Tag>
class Fill : public Mover<Tag> {
public:
    HWY_INLINE explicit Fill(std::uint32_t pixel) : pixels_(this->splat(pixel)) {}

    HWY_INLINE void operator()(const std::uint8_t*, std::uint8_t* target, std::size_t count) const {
        store_lanes(pixels_, Tag{}, target, count);
    }

private:
    hn::Vec<Tag> pixels_;
};

// Vectors that straddle cache lines cost double. So a narrow piece gets a narrow vector, and a wide one goes
// on from a boundary in the target. Without masks, a vector must fit within the row.
constexpr std::size_t kMaxUnalignedBytes = 320;

template <template <typename> typename Step, typename Lane, std::size_t kVectorBytes = kHasMasks ? 16 : 4,
          typename Setup>
HWY_INLINE void move_piece(const Setup& setup, Piece piece, std::ptrdiff_t source_pitch_bytes,
                           std::ptrdiff_t target_pitch_bytes) {
    constexpr std::size_t kLanes = kVectorBytes / sizeof(Lane);
    constexpr bool kIsWidest = kVectorBytes == hn::MaxLanes(Bytes{});
    const std::size_t width = piece.w;
    if constexpr (!kIsWidest)
        if (width >= (kHasMasks ? kLanes + 1 : 2 * kLanes))
            return move_piece<Step, Lane, 2 * kVectorBytes>(setup, piece, source_pitch_bytes,
                                                            target_pitch_bytes);

    const Step<hn::FixedTag<Lane, kLanes>> step(setup);
    const std::uint8_t* source = piece.source;
    std::uint8_t* target = piece.target;
    const auto next_row = [&] {
        source += source_pitch_bytes;
        target += target_pitch_bytes;
    };
    if (width == kLanes) {
        for (int y = 0; y < piece.h; ++y, next_row()) step(source, target, kLanes);
    } else if (width < kLanes) {
        for (int y = 0; y < piece.h; ++y, next_row()) step(source, target, width);
    } else if (!kIsWidest || width * sizeof(Lane) <= kMaxUnalignedBytes) {
        for (int y = 0; y < piece.h; ++y, next_row()) draw_row(step, source, target, width);
    } else {
        for (int y = 0; y < piece.h; ++y, next_row()) {
            const std::size_t head =
                kLanes - reinterpret_cast<std::uintptr_t>(target) % kVectorBytes / sizeof(Lane);
            step(source, target, kLanes);  // vectors may overlap, since copying a pixel twice does no harm
            draw_row(step, source + head * sizeof(Lane), target + head * sizeof(Lane), width - head);
        }
    }
}

void copy_pieces(const Recipe& recipe, std::span<const Piece> pieces, std::ptrdiff_t source_pitch_bytes,
                 std::ptrdiff_t target_pitch_bytes) {
    for (Piece piece : pieces) {
        piece.w *= recipe.source.bytes;
        move_piece<Copy, std::uint8_t>(recipe, piece, source_pitch_bytes, target_pitch_bytes);
    }
}

template <typename Lane>
void copy_pieces_masked(const Recipe& recipe, std::span<const Piece> pieces,
                        std::ptrdiff_t source_pitch_bytes, std::ptrdiff_t target_pitch_bytes) {
    for (const Piece& piece : pieces)
        move_piece<MaskedCopy, Lane>(recipe, piece, source_pitch_bytes, target_pitch_bytes);
}

struct TripleMover {
    static constexpr std::size_t kLanes = hn::MaxLanes(Words{});
    static constexpr int kSourceBytes = 3;
    static constexpr int kTargetBytes = 3;
};

class KeyedTriples : public TripleMover {
public:
    HWY_INLINE explicit KeyedTriples(const Recipe& recipe) : key_(recipe) {}

    HWY_INLINE void operator()(const std::uint8_t* source, std::uint8_t* target, std::size_t count) const {
        const WordVector pixels = load_pixels<3>(source, count);
        store_pixels<3>(hn::IfThenElse(key_.matches(pixels), load_pixels<3>(target, count), pixels), target,
                        count);
    }

private:
    ColourKey key_;
};

class FillTriples : public TripleMover {
public:
    HWY_INLINE explicit FillTriples(std::uint32_t pixel) : pixels_(hn::Set(Words{}, pixel)) {}

    HWY_INLINE void operator()(const std::uint8_t*, std::uint8_t* target, std::size_t count) const {
        store_pixels<3>(pixels_, target, count);
    }

private:
    WordVector pixels_;
};

}  // namespace

bool has_masks() { return kHasMasks; }

Kernel choose_copy_kernel(const Recipe& recipe) {
    if (recipe.is_plain_copy()) return copy_pieces;
    switch (recipe.source.bytes) {
        case 1: return copy_pieces_masked<std::uint8_t>;
        case 2: return copy_pieces_masked<std::uint16_t>;
        case 4: return copy_pieces_masked<std::uint32_t>;
        default: return recipe.copies_unchanged() ? draw_pieces<KeyedTriples> : nullptr;
    }
}

void fill_area(const View& area, int bytes_per_pixel, std::uint32_t pixel) {
    const Piece piece{area.pixels, area.pixels, area.size.w, area.size.h};
    const std::ptrdiff_t pitch = area.pitch_bytes;
    if (bytes_per_pixel == 1) return move_piece<Fill, std::uint8_t>(pixel, piece, pitch, pitch);
    if (bytes_per_pixel == 2) return move_piece<Fill, std::uint16_t>(pixel, piece, pitch, pitch);
    if (bytes_per_pixel == 4) return move_piece<Fill, std::uint32_t>(pixel, piece, pitch, pitch);
    const FillTriples step(pixel);
    for (int y = 0; y < piece.h; ++y) draw_row(step, area.row(y), area.row(y), piece.w);
}

#else

bool has_masks() { return false; }

Kernel choose_copy_kernel(const Recipe&) { return nullptr; }

void fill_area(const View& area, int bytes_per_pixel, std::uint32_t pixel) {
    for (int y = 0; y < area.size.h; ++y)
        for (int x = 0; x < area.size.w; ++x)
            write_pixel(area.row(y) + x * bytes_per_pixel, bytes_per_pixel, pixel);
}

#endif  // HYBRID_HAS_VECTORS
}  // namespace hybrid::pixel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hybrid::pixel {

HWY_EXPORT(choose_copy_kernel);
HWY_EXPORT(fill_area);
HWY_EXPORT(has_masks);

bool has_masked_stores() { return HWY_DYNAMIC_DISPATCH(has_masks)(); }

Kernel find_copy_kernel(const Recipe& recipe) { return HWY_DYNAMIC_DISPATCH(choose_copy_kernel)(recipe); }

void fill(const View& area, int bytes_per_pixel, std::uint32_t pixel) {
    HWY_DYNAMIC_DISPATCH(fill_area)(area, bytes_per_pixel, pixel);
}

}  // namespace hybrid::pixel
#endif
