#include "video/pixel/png.h"

#include <png.h>

#include <bit>
#include <memory>

#include "support/error.h"
#include "support/file.h"
#include "support/text.h"

namespace hybrid {
namespace {

constexpr std::int64_t kMostPixels = std::int64_t{1} << 26;

std::string encoded(const pixel::Image& image, bool with_alpha = false) {
    std::vector<std::uint8_t> rgb;
    rgb.reserve(image.pixels.size() * 3);
    for (const std::uint32_t colour : image.pixels) {
        for (const int shift : {16, 8, 0}) rgb.push_back(colour >> shift);
        if (with_alpha) rgb.push_back(colour >> 24);
    }

    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = image.size.w;
    png.height = image.size.h;
    png.format = with_alpha ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB;
    png.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(length, '\0');
    if (!png_image_write_to_memory(&png, bytes.data(), &length, 0, rgb.data(), 0, nullptr))
        throw Error(format("cannot make a PNG: %s", png.message));
    bytes.resize(length);
    return bytes;
}

}  // namespace

pixel::Image load_png(const std::string& path) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, void (*)(png_image*)> owner(&png, png_image_free);
    const auto failure = [&](const char* cause) {
        return Error(format("cannot read %s as a PNG: %s", path.c_str(), cause));
    };
    if (!png_image_begin_read_from_file(&png, path.c_str())) throw failure(png.message);
    const Size size{static_cast<int>(png.width), static_cast<int>(png.height)};
    if (size.area() > kMostPixels) throw failure("it has more than 64 megapixels");

    pixel::Image image(size);
    png.format = std::endian::native == std::endian::little ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    if (!png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr)) throw failure(png.message);
    return image;
}

void save_png(const pixel::Image& image, const std::string& path) { replace_file(path, encoded(image)); }

void save_png_with_alpha(const pixel::Image& image, const std::string& path) {
    replace_file(path, encoded(image, true));
}

std::string save_new_png(const pixel::Image& image, const std::string& stem) {
    const std::string bytes = encoded(image);
    std::string path = stem + ".png";
    for (int number = 2; !create_file(path, bytes); ++number)
        path = format("%s-%d.png", stem.c_str(), number);
    return path;
}

}  // namespace hybrid
