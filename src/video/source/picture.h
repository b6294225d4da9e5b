#pragma once

#include "video/pixel/image.h"

namespace hybrid {

enum class PictureFormat {
    argb8888,  // Opaque.
    xrgb8888,  // With anything in the top byte.
    rgb565,
};

// The game's frame in its final colours, for the length of one presentation. The rows have no padding, and
// the scaler may read past the last.
struct Picture {
    pixel::ConstView view;
    PictureFormat format = PictureFormat::argb8888;

    [[nodiscard]] bool is_rgb565() const { return format == PictureFormat::rgb565; }
    [[nodiscard]] int bytes_per_pixel() const { return is_rgb565() ? 2 : 4; }
};

}  // namespace hybrid
