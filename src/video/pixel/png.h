#pragma once

#include <string>

#include "video/pixel/image.h"

// All of these throw an Error that names the file and the cause. Files are saved opaque, unless the name says
// otherwise. A failed write leaves no partial file and harms no existing one.
namespace hybrid {

// Refuses a picture of more than 64 megapixels.
pixel::Image load_png(const std::string& path);

void save_png(const pixel::Image& image, const std::string& path);

void save_png_with_alpha(const pixel::Image& image, const std::string& path);

// Never overwrites: saves as `stem`.png or else `stem`-2.png, `stem`-3.png and so on. Returns the path.
std::string save_new_png(const pixel::Image& image, const std::string& stem);

}  // namespace hybrid
