#pragma once

#include "settings/settings.h"
#include "video/gl/texture.h"
#include "video/pixel/scanout.h"

namespace hybrid::gl {

// Brings the texture up to date with the picture as SDL2_gfx's zoomSurface scales it, and returns the texels
// that may have changed. Throws Error.
Region upload_prescaled(const pixel::Picture& picture, const Region& changed, Filter filter,
                        Texture& texture);

}  // namespace hybrid::gl
