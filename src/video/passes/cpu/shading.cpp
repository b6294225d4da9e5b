#include "video/passes/cpu/shading.h"

#include "video/pixel/simd_config.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "video/passes/cpu/shading.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "video/passes/cpu/glsl-inl.h"
#include "video/pixel/weights-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hybrid::passes::cpu::HWY_NAMESPACE {
namespace {

using pixel::HWY_NAMESPACE::between;
using pixel::HWY_NAMESPACE::kIndices;
using pixel::HWY_NAMESPACE::kPixels;
using pixel::HWY_NAMESPACE::Pixels;

constexpr int kLanes = hn::MaxLanes(kFloats);

template <int kShift>
HWY_INLINE real byte_of(Pixels pixels) {
    return hn::ConvertTo(kFloats,
                         hn::BitCast(kIndices, hn::ShiftRight<kShift>(pixels) & hn::Set(kPixels, 0xff)));
}

template <int kShift>
HWY_INLINE Pixels shifted(real number) {
    return hn::ShiftLeft<kShift>(hn::BitCast(kPixels, hn::NearestInt(number.lanes)));
}

HWY_INLINE vec3 load_colours(const std::uint32_t* from) {
    const Pixels pixels = hn::LoadU(kPixels, from);
    return vec3(byte_of<16>(pixels), byte_of<8>(pixels), byte_of<0>(pixels)) * (1.0 / 255);
}

HWY_INLINE void store_colours(vec3 colours, std::uint32_t* to) {
    const vec3 bytes = min(colours, 1.0) * 255.0;
    hn::StoreU(
        hn::Set(kPixels, 0xff000000) | shifted<16>(bytes.x) | shifted<8>(bytes.y) | shifted<0>(bytes.z),
        kPixels, to);
}

// A copy of the uniforms, which no store to a row can be taken to change.
struct Shader : Uniforms {
    HWY_INLINE explicit Shader(const Uniforms& uniforms) : Uniforms(uniforms), zoom(zoom_across, zoom_down) {}
    vec2 zoom;
};

struct Patterns : Shader {
    HWY_INLINE explicit Patterns(const Uniforms& uniforms)
        : Shader(uniforms), look(0.0), cell(0.0), gap_end(0.0) {}
    vec3 look;
    vec2 cell, gap_end;
#include "video/passes/maths/patterns.inc"
};

struct Crt : Patterns {
    HWY_INLINE explicit Crt(const Uniforms& uniforms) : Patterns(uniforms) {}
#include "video/passes/maths/crt.inc"
};

struct Lcd : Patterns {
    HWY_INLINE explicit Lcd(const Uniforms& uniforms) : Patterns(uniforms) {}
#include "video/passes/maths/lcd.inc"
};

struct Glow {
    float crt_glow;
#include "video/passes/maths/glow.inc"
};

// Rows of planar floats, the first of which is kAbove rows above the texel.
template <std::size_t kRows, int kAbove>
struct Texels {
    [[nodiscard]] HWY_INLINE real channel(double across, double down, int index) const {
        return hn::LoadU(
            kFloats, rows[static_cast<int>(down) + kAbove] + index * plane + x + static_cast<int>(across));
    }

    std::array<const float*, kRows> rows;
    std::ptrdiff_t plane;
    std::ptrdiff_t x;
};

struct Corners : Texels<4, 1> {
    float smooth_threshold, smooth_shading;
    [[nodiscard]] HWY_INLINE vec3 at(double across, double down) const {
        return {channel(across, down, 0), channel(across, down, 1), channel(across, down, 2)};
    }
#include "video/passes/maths/smooth_corners.inc"
};

struct Seams : Texels<6, 3> {
    [[nodiscard]] HWY_INLINE vec4 at(double across, double down) const {
        return {channel(across, down, 0), channel(across, down, 1), channel(across, down, 2),
                channel(across, down, 3)};
    }
#include "video/passes/maths/smooth_seams.inc"
};

struct Edges : Shader {
    HWY_INLINE explicit Edges(const Uniforms& uniforms) : Shader(uniforms), steepness(0.0) {}
    vec2 steepness;
#include "video/passes/maths/smooth_edges.inc"
};

template <typename Display>
HWY_FLATTEN void shade_with(const Uniforms& uniforms, Point position, std::uint32_t* pixels, int count) {
    Display display(uniforms);
    display.set_look();
    for (int x = 0; x < count; x += kLanes) {
        const vec2 centre(real(hn::Iota(kFloats, 0)) + (position.x + x + 0.5), position.y + 0.5);
        store_colours(display.shaded(load_colours(pixels + x), fract(display.pattern_at(centre))),
                      pixels + x);
    }
}

HWY_INLINE Pixels weights_of(real share) {
    const Pixels weights = shifted<0>(abs(share) * 256.0);
    return weights | hn::ShiftLeft<16>(weights);
}

}  // namespace

std::array<float, 2> display_blend_widths(const Uniforms& uniforms) {
    const vec2 widths =
        uniforms.filter == Filter::crt ? Crt(uniforms).blend_width() : Lcd(uniforms).blend_width();
    return {hn::GetLane(widths.x.lanes), hn::GetLane(widths.y.lanes)};
}

void display_row(const Uniforms& uniforms, Point position, std::uint32_t* pixels, int count) {
    (uniforms.filter == Filter::crt ? shade_with<Crt> : shade_with<Lcd>)(uniforms, position, pixels, count);
}

HWY_FLATTEN void glow_row(const Uniforms& uniforms, const std::uint32_t* around, std::uint32_t* pixels,
                          int count) {
    Glow glow{uniforms.crt_glow};
    for (int x = 0; x < count; x += kLanes)
        store_colours(glow.glowing(load_colours(pixels + x), load_colours(around + x)), pixels + x);
}

HWY_FLATTEN void colours_row(const std::uint32_t* pixels, float* colours, int plane, int count) {
    for (int x = 0; x < count; x += kLanes) {
        const vec3 colour = load_colours(pixels + x);
        hn::StoreU(colour.x.lanes, kFloats, colours + x);
        hn::StoreU(colour.y.lanes, kFloats, colours + plane + x);
        hn::StoreU(colour.z.lanes, kFloats, colours + 2 * plane + x);
    }
}

HWY_FLATTEN void corners_row(const Uniforms& uniforms, const std::array<const float*, 4>& colours,
                             float* corners, int plane, int count) {
    for (Corners pass{{colours, plane, 0}, uniforms.smooth_threshold, uniforms.smooth_shading};
         pass.x < count; pass.x += kLanes) {
        const vec4 corner = pass.corner();
        hn::StoreU(corner.x.lanes, kFloats, corners + pass.x);
        hn::StoreU(corner.y.lanes, kFloats, corners + plane + pass.x);
        hn::StoreU(corner.z.lanes, kFloats, corners + 2 * plane + pass.x);
        hn::StoreU(corner.w.lanes, kFloats, corners + 3 * plane + pass.x);
    }
}

HWY_FLATTEN void seams_row(const std::array<const float*, 6>& corners, int plane, std::uint32_t* seams,
                           int count) {
    for (Seams pass{{corners, plane, 0}}; pass.x < count; pass.x += kLanes) {
        const vec4 found = pass.seams();
        hn::StoreU(shifted<0>(found.x) | shifted<8>(found.y) | shifted<16>(found.z) | shifted<24>(found.w),
                   kPixels, seams + pass.x);
    }
}

HWY_FLATTEN void edges_row(const Uniforms& uniforms, const Surroundings& surroundings, std::uint32_t* pixels,
                           int count) {
    const Surroundings around = surroundings;
    Edges pass(uniforms);
    pass.set_steepness();
    for (int x = 0; x < count; x += kLanes) {
        const Pixels seams = hn::LoadU(kPixels, around.seams + x);
        const vec2 offset = pass.colour_offset(
            vec4(byte_of<0>(seams), byte_of<8>(seams), byte_of<16>(seams), byte_of<24>(seams)),
            vec2(hn::LoadU(kFloats, around.within_across + x), around.within_down));
        // A linear fetch.
        const auto left = hn::RebindMask(kPixels, offset.x.lanes < hn::Zero(kFloats));
        const auto up = hn::RebindMask(kPixels, offset.y.lanes < hn::Zero(kFloats));
        const auto at = [&](int row, int column) HWY_ATTR {
            return hn::LoadU(kPixels, around.colours[row] + column * around.plane + x);
        };
        const auto beside = [&](int row) HWY_ATTR { return hn::IfThenElse(left, at(row, 0), at(row, 2)); };
        const Pixels across = weights_of(offset.x);
        const Pixels own_row = between(at(1, 1), beside(1), across);
        const Pixels next_row =
            between(hn::IfThenElse(up, at(0, 1), at(2, 1)), hn::IfThenElse(up, beside(0), beside(2)), across);
        hn::StoreU(between(own_row, next_row, weights_of(offset.y)), kPixels, pixels + x);
    }
}

}  // namespace hybrid::passes::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hybrid::passes::cpu {

HWY_EXPORT(display_blend_widths);
HWY_EXPORT(display_row);
HWY_EXPORT(glow_row);
HWY_EXPORT(colours_row);
HWY_EXPORT(corners_row);
HWY_EXPORT(seams_row);
HWY_EXPORT(edges_row);

Uniforms::Uniforms(Filter chosen, const Job& job, const ParameterValues& values)
    : filter(chosen),
      zoom_across(1.0F * job.viewport.w / job.source.w),
      zoom_down(1.0F * job.viewport.h / job.source.h) {
    const Preset preset = filter_preset(filter, job, values);
#define HYBRID_TAKE(name) name = preset.parameter(#name) ? preset.parameter(#name)->value : 0
    HYBRID_TAKE(smooth_threshold), HYBRID_TAKE(smooth_shading), HYBRID_TAKE(smooth_strength),
        HYBRID_TAKE(smooth_softness);
    HYBRID_TAKE(crt_scanlines), HYBRID_TAKE(crt_mask), HYBRID_TAKE(crt_mask_size), HYBRID_TAKE(crt_sharpness),
        HYBRID_TAKE(crt_glow), HYBRID_TAKE(crt_brightness);
    HYBRID_TAKE(lcd_grid), HYBRID_TAKE(lcd_stripes), HYBRID_TAKE(lcd_saturation), HYBRID_TAKE(lcd_backlight),
        HYBRID_TAKE(lcd_brightness);
#undef HYBRID_TAKE
}

std::array<float, 2> blend_widths(const Uniforms& uniforms) {
    return HWY_DYNAMIC_DISPATCH(display_blend_widths)(uniforms);
}

void shade_row(const Uniforms& uniforms, Point position, std::uint32_t* pixels, int count) {
    HWY_DYNAMIC_DISPATCH(display_row)(uniforms, position, pixels, count);
}

void add_glow(const Uniforms& uniforms, const std::uint32_t* around, std::uint32_t* pixels, int count) {
    HWY_DYNAMIC_DISPATCH(glow_row)(uniforms, around, pixels, count);
}

void split_colours(const std::uint32_t* pixels, float* colours, int plane, int count) {
    HWY_DYNAMIC_DISPATCH(colours_row)(pixels, colours, plane, count);
}

void find_corners(const Uniforms& uniforms, const std::array<const float*, 4>& colours, float* corners,
                  int plane, int count) {
    HWY_DYNAMIC_DISPATCH(corners_row)(uniforms, colours, corners, plane, count);
}

void find_seams(const std::array<const float*, 6>& corners, int plane, std::uint32_t* seams, int count) {
    HWY_DYNAMIC_DISPATCH(seams_row)(corners, plane, seams, count);
}

void draw_edges(const Uniforms& uniforms, const Surroundings& around, std::uint32_t* pixels, int count) {
    HWY_DYNAMIC_DISPATCH(edges_row)(uniforms, around, pixels, count);
}

}  // namespace hybrid::passes::cpu
#endif
