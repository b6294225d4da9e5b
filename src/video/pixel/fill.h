#pragma once

#include <array>
#include <cstdint>

#include "video/pixel/image.h"

namespace hybrid::pixel {

// By the size of a pixel, from 1 byte. The area is not empty.
using FillKernels = std::array<void (*)(std::uint8_t* pixels, std::ptrdiff_t pitch_bytes, int width,
                                        int height, std::uint32_t pixel),
                               4>;

FillKernels find_fill_kernels();

// This processor's fastest fills. For a small area, finding them costs as much as the pixels, so keep one.
class Filler {
public:
    void fill(const View& area, int bytes_per_pixel, std::uint32_t pixel) const {
        if (!area.size.empty())
            kernels_[bytes_per_pixel - 1](area.pixels, area.pitch_bytes, area.size.w, area.size.h, pixel);
    }

private:
    FillKernels kernels_ = find_fill_kernels();
};

}  // namespace hybrid::pixel
