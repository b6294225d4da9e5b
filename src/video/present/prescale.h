#pragma once

#include "video/gl/texture.h"

namespace hybrid::gl {

// Fills the texture with a 0xffRRGGBB picture, scaled by SDL2_gfx's zoomSurface. Throws Error.
void upload_prescaled(pixel::ConstView picture, bool smooth, Texture& texture);

}  // namespace hybrid::gl
