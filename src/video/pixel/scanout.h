#pragma once

#include <array>
#include <cstdint>

#include "video/pixel/blitter.h"

// The conversions between a game's screen and the display. Source and target are of equal size.
namespace hybrid::pixel {

// In rgb888 the three bytes are the little-endian value 0xRRGGBB.
enum class ScreenFormat { indexed8, rgb555, rgb565, rgb888, xrgb8888 };

constexpr int bytes_per_pixel(ScreenFormat format) {
    constexpr std::array kBytes{1, 2, 2, 3, 4};
    return kBytes[static_cast<int>(format)];
}

using ColourTable = std::array<std::uint32_t, 256>;  // 0xffRRGGBB

// Gives opaque 0xffRRGGBB. Short channels repeat their top bits, so that white stays white.
void expand_to_argb8888(ConstView source, ScreenFormat format, const ColourTable& palette, View target);

// The same, made ready for many calls. The palette must outlive it.
Blitter expander_for(ScreenFormat format, const ColourTable* palette);

// A game's frame as it is to be shown. The top byte of an xrgb8888 pixel may hold anything.
struct Picture {
    ConstView view;
    ScreenFormat format = ScreenFormat::xrgb8888;
    const ColourTable* palette = nullptr;  // For indexed8.

    [[nodiscard]] ConstView part(Rect area) const { return view.part(area, bytes_per_pixel(format)); }

    // An area as opaque 0xffRRGGBB with no padding, in `buffer`, which grows if need be.
    [[nodiscard]] ConstView expanded(Rect area, Image& buffer) const;
};

// Keeps the top bits of each channel of 0x..RRGGBB, which undoes the expansion of an RGB565 pixel.
void pack_to_rgb565(ConstView source, View target);

}  // namespace hybrid::pixel
