#pragma once

#include <cstdint>
#include <optional>

#include "video/pixel/image.h"

namespace hybrid::script {

struct Difference {
    std::int64_t pixels = 0;  // How many differ by more than the tolerance.
    int largest = 0;          // In any colour channel.
    pixel::Image picture;     // Those pixels in red, over the others in dim grey.
};

// Such a pixel of an expected picture matches anything.
inline bool is_masked(std::uint32_t colour) { return colour >> 24 == 0; }

// Pixels that only one picture has differ. Those that are fully transparent in `expected` never do.
Difference compare(const pixel::Image& actual, const pixel::Image& expected, int tolerance);

// The first place, in reading order, where `sought` lies within `picture` with no more than `spare_pixels`
// beyond the tolerance.
std::optional<Point> find(const pixel::Image& picture, const pixel::Image& sought, int tolerance,
                          int spare_pixels);

// `area` lies within the picture.
pixel::Image cropped(const pixel::Image& picture, Rect area);

}  // namespace hybrid::script
