#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include "support/geometry.h"

namespace hybrid::pixel {

// Rows of pixels that someone else owns, in a format known from the context.
template <typename Byte>
struct BasicView {
    Byte* pixels = nullptr;
    std::ptrdiff_t pitch_bytes = 0;
    Size size;

    [[nodiscard]] Byte* row(int y) const { return pixels + y * pitch_bytes; }
    [[nodiscard]] BasicView part(Rect area, int bytes_per_pixel) const {
        return {row(area.y) + std::ptrdiff_t{area.x} * bytes_per_pixel, pitch_bytes, area.size()};
    }
    operator BasicView<const std::uint8_t>() const { return {pixels, pitch_bytes, size}; }
};

using View = BasicView<std::uint8_t>;
using ConstView = BasicView<const std::uint8_t>;

// The views do not overlap, and the target is at least the source's size.
inline void copy_rows(ConstView source, View target, int bytes_per_pixel) {
    for (int y = 0; y < source.size.h; ++y)
        std::memcpy(target.row(y), source.row(y), std::size_t(source.size.w) * bytes_per_pixel);
}

// 0xAARRGGBB pixels, top row first, with no padding.
struct Image {
    Size size;
    std::vector<std::uint32_t> pixels;

    Image() = default;
    explicit Image(Size image_size, std::uint32_t colour = 0)
        : size(image_size), pixels(size.area(), colour) {}

    [[nodiscard]] std::uint32_t& at(int x, int y) { return pixels[std::size_t(y) * size.w + x]; }
    [[nodiscard]] std::uint32_t at(int x, int y) const { return pixels[std::size_t(y) * size.w + x]; }
    [[nodiscard]] View view() { return {reinterpret_cast<std::uint8_t*>(pixels.data()), size.w * 4, size}; }
    [[nodiscard]] ConstView view() const {
        return {reinterpret_cast<const std::uint8_t*>(pixels.data()), size.w * 4, size};
    }
};

}  // namespace hybrid::pixel
