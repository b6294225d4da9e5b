#pragma once

#include <string>

#include "video/pixel/image.h"

namespace hybrid::passes {

// For the few presets whose lookup textures are JPEG. TurboJPEG is loaded only then, and need not be
// installed. Throws an Error that names the file and the cause, also for more than 64 megapixels.
pixel::Image load_jpeg(const std::string& path);

}  // namespace hybrid::passes
