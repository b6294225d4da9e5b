#pragma once

#include "video/pixel/recipe.h"

namespace hybrid::pixel {

// The Kernel that defines what every recipe means. It goes pixel by pixel in reading order, so source and
// target may overlap.
void reference_kernel(const Recipe& recipe, const std::uint8_t* source, std::uint8_t* target, Size size,
                      std::ptrdiff_t source_pitch_bytes, std::ptrdiff_t target_pitch_bytes);

}  // namespace hybrid::pixel
