#pragma once

#include <array>
#include <cstdint>

#include "video/passes/filters.h"

// The maths of our filters, run on rows of pixels. Each function works on whole vectors, so every row needs
// kSpare more elements after its last.
namespace hybrid::passes::cpu {

constexpr int kSpare = 64;

// By the names that the shaders use. Those of other filters are zero.
struct Uniforms {
    Uniforms(Filter chosen, const Job& job, const ParameterValues& values);

    Filter filter;
    float zoom_across, zoom_down;
    float smooth_threshold, smooth_shading, smooth_strength, smooth_softness;
    float crt_scanlines, crt_mask, crt_mask_size, crt_sharpness, crt_glow, crt_brightness;
    float lcd_grid, lcd_stripes, lcd_saturation, lcd_backlight, lcd_brightness;
};

// For crt and lcd: across how much of a texel neighbours mix, on each axis.
std::array<float, 2> blend_widths(const Uniforms& uniforms);

// Lays the pattern of crt or lcd over pixels that start at `position` in the scaled picture.
void shade_row(const Uniforms& uniforms, Point position, std::uint32_t* pixels, int count);

void add_glow(const Uniforms& uniforms, const std::uint32_t* around, std::uint32_t* pixels, int count);

// A row of smooth's floats has a plane for each channel, `plane` floats apart. A pass reads a few texels to
// either side of those that it is given.
void split_colours(const std::uint32_t* pixels, float* colours, int plane, int count);
// From the row above to the second below.
void find_corners(const Uniforms& uniforms, const std::array<const float*, 4>& colours, float* corners,
                  int plane, int count);
// From the third row above to the second below. Each result is four bytes.
void find_seams(const std::array<const float*, 6>& corners, int plane, std::uint32_t* seams, int count);

// For each pixel of a row of the scaled picture, what belongs to the texel under it.
struct Surroundings {
    const std::uint32_t* seams;
    // Its row and those above and below. Each has planes for the left neighbour, itself and the right one.
    std::array<const std::uint32_t*, 3> colours;
    int plane;
    const float* within_across;
    float within_down;
};

void draw_edges(const Uniforms& uniforms, const Surroundings& around, std::uint32_t* pixels, int count);

}  // namespace hybrid::passes::cpu
