#include "video/pixel/reference.h"

namespace hybrid::pixel {
namespace {

Colour decode(const Recipe& recipe, const Format& format, std::uint32_t pixel) {
    return format.indexed() ? recipe.palette[pixel] : format.get(pixel);
}

std::uint32_t encode(const Recipe& recipe, Colour colour) {
    return recipe.target.indexed() ? recipe.table[kRgb332.put(colour)] : recipe.target.put(colour);
}

// Green is scaled as two halves, each rounded down, so its top level is 254.
Colour scale_rgb565(std::uint32_t pixel) {
    const auto scale = [](std::uint32_t value, int most) -> std::uint8_t { return value * 255 / most; };
    const std::uint8_t green = scale(pixel >> 5 & 070, 63) + scale(pixel >> 5 & 007, 63);
    return {scale(pixel >> 11, 31), green, scale(pixel & 31, 31), 0};
}

Colour widen(const Format& format, Widening widening, std::uint32_t pixel) {
    if (widening == Widening::zeros) return format.get(pixel);
    if (widening == Widening::scale) return scale_rgb565(pixel);
    return format.get_repeated(pixel);
}

std::uint32_t convert(const Recipe& recipe, std::uint32_t source) {
    if (recipe.source.indexed()) return recipe.table[source];
    return encode(recipe, widen(recipe.source, recipe.widening, source)) |
           recipe.target.a.put(recipe.source.a.get(source)) | recipe.set_bits;
}

std::uint32_t mix(const Recipe& recipe, std::uint32_t source, std::uint32_t target, int weight) {
    Colour over = decode(recipe, recipe.source, source);
    const Colour under = decode(recipe, recipe.target, target);
    if (recipe.rounding == Rounding::coarse) {
        over = recipe.target.get(recipe.target.put(over));
        if (weight < 256) weight &= kCoarseAlphaMask;
    }
    const int bias = recipe.rounding == Rounding::up ? 255 : 0;
    const auto level = [&](int top, int bottom) -> std::uint8_t {
        return (top * weight + bottom * (256 - weight) + bias) >> 8;
    };
    return encode(recipe, {level(over.r, under.r), level(over.g, under.g), level(over.b, under.b), 0});
}

std::uint32_t blend(const Recipe& recipe, std::uint32_t source, std::uint32_t target) {
    const int alpha = recipe.source.a.get(source);
    if (alpha == 0 && !recipe.target.indexed()) return target;
    const bool opaque = alpha >= recipe.opaque_from;
    const std::uint32_t colour = mix(recipe, source, target, opaque ? 256 : alpha);
    if (recipe.target.indexed()) return colour;
    if (recipe.keeps_alpha) return colour | (target & ~recipe.target.colour_mask());
    return opaque ? colour | recipe.set_bits : colour;
}

std::uint32_t draw(const Recipe& recipe, std::uint32_t source, std::uint32_t target) {
    switch (recipe.action) {
        case Action::copy: return (source & recipe.copied_bits) | recipe.set_bits;
        case Action::convert: return convert(recipe, source);
        case Action::fade: return mix(recipe, source, target, recipe.alpha) | recipe.set_bits;
        default: return blend(recipe, source, target);
    }
}

void draw_row(const Recipe& recipe, const std::uint8_t* source, std::uint8_t* target, int width) {
    for (int x = 0; x < width; ++x, source += recipe.source.bytes, target += recipe.target.bytes) {
        const std::uint32_t pixel = read_pixel(source, recipe.source.bytes);
        if (recipe.keyed && (pixel & recipe.key_mask) == recipe.key) continue;
        write_pixel(target, recipe.target.bytes,
                    draw(recipe, pixel, read_pixel(target, recipe.target.bytes)));
    }
}

}  // namespace

void reference_kernel(const Recipe& recipe, const std::uint8_t* source, std::uint8_t* target, Size size,
                      std::ptrdiff_t source_pitch_bytes, std::ptrdiff_t target_pitch_bytes) {
    for (int y = 0; y < size.h; ++y)
        draw_row(recipe, source + y * source_pitch_bytes, target + y * target_pitch_bytes, size.w);
}

}  // namespace hybrid::pixel
