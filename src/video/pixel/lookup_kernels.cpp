// Conversions of indexed pixels to 2 and 4 bytes, in vectors. Byte shuffles do the look-ups where few of them
// cover the table. Otherwise plain loads do, since gathers are slower on many processors.

#include <algorithm>

#include "video/pixel/kernels.h"
#include "video/pixel/simd_config.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "video/pixel/lookup_kernels.cpp"
#include <hwy/foreach_target.h>

#include "video/pixel/steps-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hybrid::pixel::HWY_NAMESPACE {
#if HYBRID_HAS_VECTORS
namespace {

constexpr int kTableSize = 256;
constexpr int kNarrowest = 8;

// How many entries one shuffle chooses from, and the most pixels that share the loading of them.
constexpr int kPartSize = HYBRID_IS_NEON64 ? 64 : 16;
constexpr std::size_t kMostPixels = HYBRID_IS_NEON64 ? 64 : std::min<std::size_t>(kVectorBytes, 32);

constexpr int planes_for(int pixel_bytes) { return std::min(pixel_bytes, 3); }

// kParts is how many parts of the planes are used, or 0 if that varies.
template <int kBytes, bool kKeyed, int kParts>
struct Shuffle {
    static constexpr std::size_t kFewestLanes = kNarrowest;
    // Any more 4-byte pixels would not stay in registers.
    static constexpr std::size_t kMostLanes = std::min<std::size_t>(kMostPixels, 128 / kBytes);
    static constexpr std::size_t kWidestLanes = kMostLanes;

    template <std::size_t kLanes>
    class Step : public StepShape<kLanes, 1, kBytes> {
        static constexpr std::size_t kWidth = std::clamp(kLanes, kBlockBytes, kVectorBytes);
        static constexpr std::size_t kFilled = std::min(kLanes, kWidth);
        static constexpr int kVectors = kLanes / kFilled;
        static constexpr int kPlanes = planes_for(kBytes);
        using Tag = hn::FixedTag<std::uint8_t, kWidth>;
        using Vector = hn::Vec<Tag>;

        // One vector for each byte of a pixel, or the same bytes as they lie in memory.
        struct Group {
            Vector of[kBytes];
        };

    public:
        static constexpr bool kEndsLast = HYBRID_IS_NEON64;

        struct Drawn {
            Group groups[kVectors];
        };

        HWY_INLINE explicit Step(const Recipe& recipe)
            : planes_(*recipe.planes),
              parts_(kParts ? kParts : planes_.parts),
              key_(hn::Set(Tag{}, recipe.key)),
              top_(hn::Set(Tag{}, planes_.top_byte)) {}

        HWY_INLINE Drawn draw(const std::uint8_t* source, const std::uint8_t* target, std::size_t) const {
            Vector indices[kVectors];
            HYBRID_UNROLL
            for (int i = 0; i < kVectors; ++i) indices[i] = load_indices(source + i * kWidth);
            Drawn drawn = look_up(indices);
            HYBRID_UNROLL
            for (int i = 0; i < kVectors; ++i) {
                if constexpr (kBytes == 4) drawn.groups[i].of[3] = top_;
                finish(drawn.groups[i], hn::Eq(indices[i], key_), target + i * kWidth * kBytes);
            }
            return drawn;
        }

        static HWY_INLINE void store(const Drawn& drawn, std::uint8_t* target, std::size_t) {
            HYBRID_UNROLL
            for (int i = 0; i < kVectors; ++i) store_group(drawn.groups[i], target + i * kWidth * kBytes);
        }

    private:
#if HYBRID_IS_NEON64
        using Filled = hn::FixedTag<std::uint8_t, kFilled>;

        static HWY_INLINE Vector load_indices(const std::uint8_t* source) {
            return load_lanes(Tag{}, source, kFilled);
        }

        // An index beyond a part leaves its lane as it was.
        HWY_INLINE Drawn look_up(const Vector (&indices)[kVectors]) const {
            Drawn drawn{};
            const std::uint8_t* next = planes_.bytes;
            HYBRID_UNROLL
            for (int part = 0; part < kParts; ++part) {
                HYBRID_UNROLL
                for (int plane = 0; plane < kPlanes; ++plane) {
                    const uint8x16x4_t entries = vld1q_u8_x4(next);
                    next += kPartSize;
                    HYBRID_UNROLL
                    for (int i = 0; i < kVectors; ++i) {
                        const uint8x16_t within = hn::Xor(indices[i], hn::Set(Tag{}, part * kPartSize)).raw;
                        Vector& found = drawn.groups[i].of[plane];
                        found = Vector(part ? vqtbx4q_u8(found.raw, entries, within)
                                            : vqtbl4q_u8(entries, within));
                        // Or compilers would load all the parts first, and have to keep them on the stack.
                        if (kParts > 1) asm volatile("" : "+r"(next), "+w"(found.raw));
                    }
                }
            }
            return drawn;
        }

        static HWY_INLINE hn::Vec<Filled> filled(Vector lanes) {
            if constexpr (kFilled == kWidth)
                return lanes;
            else
                return hn::LowerHalf(lanes);
        }
        static HWY_INLINE Vector widened(hn::Vec<Filled> lanes) {
            if constexpr (kFilled == kWidth)
                return lanes;
            else
                return hn::ZeroExtendVector(Tag{}, lanes);
        }

        // The loads and stores interleave.
        static HWY_INLINE void finish(Group& group, hn::Mask<Tag> left_out, const std::uint8_t* target) {
            if (!kKeyed) return;
            hn::Vec<Filled> under[kBytes];
            if constexpr (kBytes == 2)
                hn::LoadInterleaved2(Filled{}, target, under[0], under[1]);
            else
                hn::LoadInterleaved4(Filled{}, target, under[0], under[1], under[2], under[3]);
            HYBRID_UNROLL
            for (int i = 0; i < kBytes; ++i)
                group.of[i] = hn::IfThenElse(left_out, widened(under[i]), group.of[i]);
        }

        static HWY_INLINE void store_group(const Group& group, std::uint8_t* target) {
            if constexpr (kBytes == 2)
                hn::StoreInterleaved2(filled(group.of[0]), filled(group.of[1]), Filled{}, target);
            else
                hn::StoreInterleaved4(filled(group.of[0]), filled(group.of[1]), filled(group.of[2]),
                                      filled(group.of[3]), Filled{}, target);
        }
#else
        static constexpr int kStored = kFilled * kBytes / kWidth;

        // Interleaving stays within a block, so the indices are first dealt out to the blocks.
        static HWY_INLINE Vector load_indices(const std::uint8_t* source) {
            const Vector indices = load_lanes(Tag{}, source, kFilled);
            if constexpr (kWidth == kBlockBytes) {
                return indices;
            } else {
                static constexpr std::int32_t kOrders[2][8]{{0, 1, 4, 5, 2, 3, 6, 7},
                                                            {0, 2, 4, 6, 1, 3, 5, 7}};
                const hn::Repartition<std::uint32_t, Tag> words;
                return hn::BitCast(Tag{},
                                   hn::TableLookupLanes(hn::BitCast(words, indices),
                                                        hn::SetTableIndices(words, kOrders[kBytes / 4])));
            }
        }

        // A shuffle gives zero for an index with its top bit set. An index is raised until it passes that
        // bit, so it is looked up in its own part and in all later ones. Each part holds its difference from
        // the next, and the sum of those is the entry.
        HWY_INLINE Drawn look_up(const Vector (&indices)[kVectors]) const {
            Vector raised = hn::SaturatedAdd(indices[0], hn::Set(Tag{}, 0x80 - parts_ * kPartSize));
            Vector low = hn::Zero(Tag{}), middle = low, high = low;
            for (std::ptrdiff_t at = (parts_ - 1) * kPlanes * kPartSize; at >= 0; at -= kPlanes * kPartSize) {
                low = hn::Xor(low, look_up_in(0, at, raised));
                middle = hn::Xor(middle, look_up_in(1, at, raised));
                if (kPlanes > 2) high = hn::Xor(high, look_up_in(2, at, raised));
                raised = hn::SaturatedAdd(raised, hn::Set(Tag{}, kPartSize));
            }
            if constexpr (kPlanes > 2)
                return {{{{low, middle, high, top_}}}};
            else
                return {{{{low, middle}}}};
        }

        HWY_INLINE Vector look_up_in(int plane, std::ptrdiff_t at, Vector indices) const {
            return hn::TableLookupBytesOr0(hn::LoadDup128(Tag{}, planes_.bytes + at + plane * kPartSize),
                                           indices);
        }

        template <typename Lane>
        static HWY_INLINE void interleave(Vector low, Vector high, Vector* both) {
            const hn::Repartition<Lane, Tag> lanes;
            both[0] = hn::BitCast(
                Tag{}, hn::InterleaveLower(lanes, hn::BitCast(lanes, low), hn::BitCast(lanes, high)));
            both[1] = hn::BitCast(
                Tag{}, hn::InterleaveUpper(lanes, hn::BitCast(lanes, low), hn::BitCast(lanes, high)));
        }

        static HWY_INLINE Group interleaved(const Group& planes) {
            Group halves;
            interleave<std::uint8_t>(planes.of[0], planes.of[1], halves.of);
            if constexpr (kBytes == 2) {
                return halves;
            } else {
                Group words;
                interleave<std::uint8_t>(planes.of[2], planes.of[3], halves.of + 2);
                interleave<std::uint16_t>(halves.of[0], halves.of[2], words.of);
                interleave<std::uint16_t>(halves.of[1], halves.of[3], words.of + 2);
                return words;
            }
        }

        static HWY_INLINE void finish(Group& group, hn::Mask<Tag> left_out, const std::uint8_t* target) {
            group = interleaved(group);
            if (!kKeyed) return;
            Group masks;
            HYBRID_UNROLL
            for (Vector& mask : masks.of) mask = hn::VecFromMask(Tag{}, left_out);
            masks = interleaved(masks);
            HYBRID_UNROLL
            for (int i = 0; i < kStored; ++i)
                group.of[i] = hn::IfThenElse(hn::MaskFromVec(masks.of[i]),
                                             hn::LoadU(Tag{}, target + i * kWidth), group.of[i]);
        }

        static HWY_INLINE void store_group(const Group& group, std::uint8_t* target) {
            HYBRID_UNROLL
            for (int i = 0; i < kStored; ++i) hn::StoreU(group.of[i], Tag{}, target + i * kWidth);
        }
#endif

        const Planes& planes_;
        int parts_;
        Vector key_, top_;
    };
};

// Whether Inserts beat the plain kernel. SSSE3 cannot load into a lane, and on x86 that is slow for halves.
template <int kBytes>
constexpr bool kInserts = HWY_TARGET != HWY_SSSE3 && (!HWY_ARCH_X86 || kBytes == 4);

// Loads each entry straight into its lane.
template <typename Lane, bool kKeyed>
class Insert : public LaneStep<Lane, kBlockBytes / sizeof(Lane), 1> {
    using Tag = typename Insert::LaneStep::Tag;
    using Vector = hn::Vec<Tag>;
    using Indices = hn::Rebind<std::uint8_t, Tag>;

public:
    HWY_INLINE explicit Insert(const Recipe& recipe)
        : table_(recipe.table), keys_(recipe.key * 0x0101010101010101ULL), key_(Insert::splat(recipe.key)) {}

    HWY_INLINE bool skips(const std::uint8_t* source) const {
        hwy::UnsignedFromSize<Insert::kLanes> indices;
        std::memcpy(&indices, source, sizeof indices);
        return kKeyed && indices == static_cast<decltype(indices)>(keys_);
    }

    HWY_INLINE Vector draw(const std::uint8_t* source, const std::uint8_t* target, std::size_t) const {
        const Vector pixels = entries_of(source);
        if (!kKeyed) return pixels;
        const Vector indices = hn::PromoteTo(Tag{}, hn::LoadU(Indices{}, source));
        return hn::IfThenElse(hn::Eq(indices, key_), Insert::load(target, Insert::kLanes), pixels);
    }

private:
    // Indices are read four at a time, since loads are what there is least room for.
    HWY_INLINE Vector entries_of(const std::uint8_t* source) const {
        std::uint32_t fours[Insert::kLanes / 4];
        std::memcpy(fours, source, sizeof fours);
        const auto entry = [&](std::size_t lane) {
            return static_cast<Lane>(table_[fours[lane / 4] >> lane % 4 * 8 & 0xff]);
        };
        const hn::FixedTag<std::uint32_t, 4> words;
        const auto word = [&](std::size_t at) -> std::uint32_t {
            return sizeof(Lane) == 4 ? entry(at) : entry(2 * at) | std::uint32_t{entry(2 * at + 1)} << 16;
        };
        auto pixels = hn::Zero(words);
        pixels = hn::InsertLane(pixels, 0, word(0));
        pixels = hn::InsertLane(pixels, 1, word(1));
        pixels = hn::InsertLane(pixels, 2, word(2));
        pixels = hn::InsertLane(pixels, 3, word(3));
        return hn::BitCast(Tag{}, pixels);
    }

    const std::uint32_t* table_;
    std::uint64_t keys_;
    Vector key_;
};

// On ARM a load into a lane needs its address made first, so unless a key must be tested no vector is used.
template <typename Lane>
class Fetch : public StepShape<kBlockBytes / sizeof(Lane), 1, sizeof(Lane)> {
public:
    struct Drawn {
        std::uint32_t entries[Fetch::kLanes];
    };

    HWY_INLINE explicit Fetch(const Recipe& recipe) : table_(recipe.table) {}

    HWY_INLINE Drawn draw(const std::uint8_t* source, const std::uint8_t*, std::size_t) const {
        Drawn drawn;
        HYBRID_UNROLL
        for (std::size_t x = 0; x < Fetch::kLanes; ++x) {
            drawn.entries[x] = table_[source[x]];
            asm("" : "+r"(drawn.entries[x]));  // or the compiler would make a vector after all
        }
        return drawn;
    }

    static HWY_INLINE void store(const Drawn& drawn, std::uint8_t* target, std::size_t) {
        HYBRID_UNROLL
        for (std::size_t x = 0; x < Fetch::kLanes; ++x)
            write_pixel(target + x * sizeof(Lane), sizeof(Lane), drawn.entries[x]);
    }

private:
    const std::uint32_t* table_;
};

template <int kBytes, bool kKeyed>
struct Inserts {
    using Lane = hwy::UnsignedFromSize<kBytes>;
    template <std::size_t>
    using Step = std::conditional_t<HWY_ARCH_X86 || kKeyed, Insert<Lane, kKeyed>, Fetch<Lane>>;
    static constexpr std::size_t kFewestLanes = kBlockBytes / kBytes;
    static constexpr std::size_t kWidestLanes = kFewestLanes;
    static constexpr std::size_t kMostLanes = kNarrowest;
};

template <int kBytes, bool kKeyed>
HWY_NOINLINE void insert_kernel(const Recipe& recipe, const std::uint8_t* source, std::uint8_t* target,
                                Size size, std::ptrdiff_t source_pitch_bytes,
                                std::ptrdiff_t target_pitch_bytes) {
    if (!kInserts<kBytes> || size.w < kNarrowest)
        return find_table_kernel(recipe)(recipe, source, target, size, source_pitch_bytes,
                                         target_pitch_bytes);
    draw_fitted<Inserts<kBytes, kKeyed>>(
        recipe, {source, target, size.h, source_pitch_bytes, target_pitch_bytes}, size.w);
}

template <int kBytes, bool kKeyed, int kParts>
void shuffle_kernel(const Recipe& recipe, const std::uint8_t* source, std::uint8_t* target, Size size,
                    std::ptrdiff_t source_pitch_bytes, std::ptrdiff_t target_pitch_bytes) {
    if (size.w < kNarrowest || size.w < recipe.planes->narrowest_px)
        return insert_kernel<kBytes, kKeyed>(recipe, source, target, size, source_pitch_bytes,
                                             target_pitch_bytes);
    draw_fitted<Shuffle<kBytes, kKeyed, kParts>>(
        recipe, {source, target, size.h, source_pitch_bytes, target_pitch_bytes}, size.w);
}

template <int kBytes, bool kKeyed>
Kernel choose_for_key(const Recipe& recipe) {
    if (!recipe.planes) return kInserts<kBytes> ? insert_kernel<kBytes, kKeyed> : nullptr;
    if (recipe.planes->parts == 1) return shuffle_kernel<kBytes, kKeyed, 1>;
    return shuffle_kernel < kBytes, kKeyed, HYBRID_IS_NEON64 ? kTableSize / kPartSize : 0 > ;
}

// Counts up to the last part that has an entry other than black. A palette with few colours ends in those.
int parts_used(const std::uint32_t* table) {
    for (int parts = kTableSize / kPartSize; parts > 1; --parts) {
        std::uint32_t bits = 0;
        for (int i = 0; i < kPartSize; ++i) bits |= table[(parts - 1) * kPartSize + i];
        if (bits & 0xffffff) return HYBRID_IS_NEON64 ? kTableSize / kPartSize : parts;
    }
    return 1;
}

// Returns whether all entries have one top byte.
template <int kPlanes>
bool split_entries(const std::uint32_t* table, Planes& planes) {
    const hn::FixedTag<std::uint8_t, kBlockBytes> tag;
    const auto top_byte = hn::Set(tag, planes.top_byte);
    auto other_tops = hn::Zero(tag);
    for (int at = 0; at < kTableSize; at += kBlockBytes) {
        hn::Vec<decltype(tag)> bytes[4];
        hn::LoadInterleaved4(tag, reinterpret_cast<const std::uint8_t*>(table + at), bytes[0], bytes[1],
                             bytes[2], bytes[3]);
        other_tops = hn::Or(other_tops, hn::Xor(bytes[3], top_byte));
        HYBRID_UNROLL
        for (int plane = 0; plane < kPlanes; ++plane) {
            std::uint8_t* const place =
                planes.bytes + (at / kPartSize * kPlanes + plane) * kPartSize + at % kPartSize;
            hn::Store(bytes[plane], tag, place);
            if (HYBRID_IS_NEON64 || at == 0) continue;
            std::uint8_t* const before = place - kPlanes * kPartSize;
            hn::Store(hn::Xor(hn::Load(tag, before), bytes[plane]), tag, before);
        }
    }
    return hn::AllTrue(tag, hn::Eq(other_tops, hn::Zero(tag)));
}

}  // namespace

std::unique_ptr<Planes> make_planes(const Recipe& recipe) {
    // 32-bit ARM's shuffle does not look at an index as x86's does.
    if (!HWY_ARCH_X86 && !HYBRID_IS_NEON64) return nullptr;
    const int bytes = recipe.target.bytes;
    if (bytes % 2 != 0) return nullptr;

    // A shuffle costs about as much as two plain look-ups.
    const int parts = parts_used(recipe.table);
    const std::size_t narrowest = std::bit_ceil<std::size_t>(2 * parts * planes_for(bytes));
    if (narrowest > kMostPixels) return nullptr;

    auto planes = std::make_unique<Planes>();
    planes->parts = parts;
    planes->narrowest_px = narrowest;
    planes->top_byte = recipe.table[0] >> 24;
    if (bytes == 2)
        split_entries<planes_for(2)>(recipe.table, *planes);
    else if (!split_entries<planes_for(4)>(recipe.table, *planes))
        return nullptr;
    return planes;
}

Kernel choose_lookup_kernel(const Recipe& recipe) {
    if (recipe.target.bytes == 2)
        return recipe.keyed ? choose_for_key<2, true>(recipe) : choose_for_key<2, false>(recipe);
    if (recipe.target.bytes == 4)
        return recipe.keyed ? choose_for_key<4, true>(recipe) : choose_for_key<4, false>(recipe);
    return nullptr;
}

#else

std::unique_ptr<Planes> make_planes(const Recipe&) { return nullptr; }

Kernel choose_lookup_kernel(const Recipe&) { return nullptr; }

#endif  // HYBRID_HAS_VECTORS
}  // namespace hybrid::pixel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hybrid::pixel {

HWY_EXPORT(choose_lookup_kernel);
HWY_EXPORT(make_planes);

std::unique_ptr<Planes> split_table(const Recipe& recipe) {
    return HWY_DYNAMIC_DISPATCH(make_planes)(recipe);
}

Kernel find_lookup_kernel(const Recipe& recipe) { return HWY_DYNAMIC_DISPATCH(choose_lookup_kernel)(recipe); }

}  // namespace hybrid::pixel
#endif
