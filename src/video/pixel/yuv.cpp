#include "video/pixel/yuv.h"

#include <algorithm>

#include "video/pixel/simd_config.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "video/pixel/yuv.cpp"
#include <hwy/foreach_target.h>

#include "video/pixel/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hybrid::pixel::HWY_NAMESPACE {
namespace {

// How much of a chroma value goes into a colour. Each share is rounded towards zero.
struct Share {
    int numerator, denominator;

    [[nodiscard]] constexpr int of(int chroma) const { return (chroma - 128) * numerator / denominator; }
};

constexpr Share kRedOfV{419, 299};
constexpr Share kGreenOfV{299, 419};
constexpr Share kGreenOfU{114, 331};
constexpr Share kBlueOfU{587, 331};

// The first sample of each kind in a row. Two pixels share a U and a V.
struct Row {
    const std::uint8_t *y, *u, *v;
    const std::uint8_t* packed;  // the start of the row, or null if the samples are in planes
};

Row row_of(const YuvView& source, int y) {
    const auto plane = [&](int index, std::ptrdiff_t line) {
        return source.planes[index] + line * source.pitches_bytes[index];
    };
    const std::uint8_t* first = plane(0, y);
    switch (source.format) {
        case YuvFormat::yv12: return {first, plane(2, y / 2), plane(1, y / 2), nullptr};
        case YuvFormat::iyuv: return {first, plane(1, y / 2), plane(2, y / 2), nullptr};
        case YuvFormat::yuy2: return {first, first + 1, first + 3, first};
        case YuvFormat::uyvy: return {first + 1, first, first + 2, first};
        default: return {first, first + 3, first + 1, first};
    }
}

std::uint32_t convert_pixel(const Row& row, int x) {
    const int y = row.y[row.packed ? x * 2 : x];
    const int chroma = row.packed ? x / 2 * 4 : x / 2;
    const auto level = [&](int offset) -> std::uint32_t { return std::clamp(y + offset, 0, 255); };
    return 0xff000000 | level(kRedOfV.of(row.v[chroma])) << 16 |
           level(-kGreenOfV.of(row.v[chroma]) - kGreenOfU.of(row.u[chroma])) << 8 |
           level(kBlueOfU.of(row.u[chroma]));
}

#if HYBRID_HAS_VECTORS
using Levels = hn::RebindToSigned<Halves>;
using LevelVector = hn::Vec<Levels>;
using ByteVector = hn::Vec<Bytes>;

// Each sample less 128, times four, which is what share_of() takes.
HWY_INLINE LevelVector centred(hn::Vec<Halves> samples) {
    return hn::Sub(hn::BitCast(Levels{}, hn::ShiftLeft<2>(samples)), hn::Set(Levels{}, 128 * 4));
}

constexpr int fraction_of(Share share) {
    return (share.numerator * 16384 + share.denominator / 2) / share.denominator;
}

constexpr bool has_exact_fraction(Share share) {
    for (int chroma = 0; chroma < 256; ++chroma)
        if (((chroma - 128) * 4 * fraction_of(share) >> 16) + (chroma < 128) != share.of(chroma))
            return false;
    return true;
}

static_assert(has_exact_fraction(kRedOfV) && has_exact_fraction(kGreenOfV) && has_exact_fraction(kGreenOfU) &&
              has_exact_fraction(kBlueOfU));

HWY_INLINE LevelVector share_of(Share share, LevelVector chroma) {
    return hn::Sub(hn::MulHigh(chroma, hn::Set(Levels{}, fraction_of(share))), hn::ShiftRight<15>(chroma));
}

// What chroma does to one colour of pairs of pixels. One of the two is zero, so bytes can be added with
// saturation.
class Offsets {
public:
    HWY_INLINE Offsets(LevelVector up, LevelVector down)
        : up_(for_pairs(up, down)), down_(for_pairs(down, up)) {}

    [[nodiscard]] HWY_INLINE ByteVector added_to(ByteVector luma) const {
        return hn::SaturatedSub(hn::SaturatedAdd(luma, up_), down_);
    }

private:
    static HWY_INLINE ByteVector for_pairs(LevelVector more, LevelVector less) {
        const LevelVector excess = hn::Sub(hn::Max(more, less), less);
        return hn::BitCast(Bytes{}, hn::Mul(excess, hn::Set(Levels{}, 0x0101)));
    }

    ByteVector up_, down_;
};

// The chroma of as many pixels as a vector has bytes.
class Chroma {
public:
    HWY_INLINE Chroma(LevelVector u, LevelVector v)
        : red_(share_of(kRedOfV, v), hn::Zero(Levels{})),
          green_(hn::Zero(Levels{}), hn::Add(share_of(kGreenOfV, v), share_of(kGreenOfU, u))),
          blue_(share_of(kBlueOfU, u), hn::Zero(Levels{})) {}

    HWY_INLINE void draw(ByteVector luma, std::uint8_t* target) const {
        hn::StoreInterleaved4(blue_.added_to(luma), green_.added_to(luma), red_.added_to(luma),
                              hn::Set(Bytes{}, 0xff), Bytes{}, target);
    }

private:
    Offsets red_, green_, blue_;
};

// The width is even, and at least a vector's bytes. The last vector overlaps the one before it.
HWY_INLINE void convert_planar(Row upper, Row lower, std::size_t width, std::uint8_t* upper_target,
                               std::uint8_t* lower_target) {
    const hn::Rebind<std::uint8_t, Halves> samples;
    for (std::size_t next = 0; next < width; next += kVectorBytes) {
        const std::size_t x = std::min(next, width - kVectorBytes);
        const Chroma chroma(centred(hn::PromoteTo(Halves{}, hn::LoadU(samples, upper.u + x / 2))),
                            centred(hn::PromoteTo(Halves{}, hn::LoadU(samples, upper.v + x / 2))));
        chroma.draw(hn::LoadU(Bytes{}, upper.y + x), upper_target + x * 4);
        chroma.draw(hn::LoadU(Bytes{}, lower.y + x), lower_target + x * 4);
    }
}

template <bool kLumaFirst, bool kUFirst>
HWY_INLINE void convert_packed(const std::uint8_t* row, std::size_t width, std::uint8_t* target) {
    for (std::size_t next = 0; next < width; next += kVectorBytes) {
        const std::size_t x = std::min(next, width - kVectorBytes);
        ByteVector even, odd;
        hn::LoadInterleaved2(Bytes{}, row + x * 2, even, odd);
        const auto pairs = hn::BitCast(Halves{}, kLumaFirst ? odd : even);
        const LevelVector first = centred(hn::And(pairs, hn::Set(Halves{}, 0xff)));
        const LevelVector second = centred(hn::ShiftRight<8>(pairs));
        Chroma(kUFirst ? first : second, kUFirst ? second : first)
            .draw(kLumaFirst ? even : odd, target + x * 4);
    }
}

// Returns how many columns it has converted.
int convert_vectors(const YuvView& source, View target) {
    const std::size_t width = source.size.w & ~1;
    if (width < kVectorBytes) return 0;
    for (int y = 0; y < source.size.h; ++y) {
        const Row row = row_of(source, y);
        switch (source.format) {
            case YuvFormat::yuy2: convert_packed<true, true>(row.packed, width, target.row(y)); break;
            case YuvFormat::uyvy: convert_packed<false, true>(row.packed, width, target.row(y)); break;
            case YuvFormat::yvyu: convert_packed<true, false>(row.packed, width, target.row(y)); break;
            default:
                // Two rows share their chroma. An odd last one is drawn twice.
                const int lower = std::min(y + 1, source.size.h - 1);
                convert_planar(row, row_of(source, lower), width, target.row(y), target.row(lower));
                y = lower;
        }
    }
    return width;
}
#else
int convert_vectors(const YuvView&, View) { return 0; }
#endif

}  // namespace

void convert_rows(const YuvView& source, View target) {
    const int converted = convert_vectors(source, target);
    for (int y = 0; y < source.size.h && converted < source.size.w; ++y) {
        const Row row = row_of(source, y);
        for (int x = converted; x < source.size.w; ++x)
            write_pixel(target.row(y) + x * 4, 4, convert_pixel(row, x));
    }
}

}  // namespace hybrid::pixel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hybrid::pixel {

HWY_EXPORT(convert_rows);

void convert_yuv(const YuvView& source, View target) { HWY_DYNAMIC_DISPATCH(convert_rows)(source, target); }

}  // namespace hybrid::pixel
#endif
