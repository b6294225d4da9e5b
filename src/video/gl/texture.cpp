#include "video/gl/texture.h"

#include <algorithm>
#include <array>

#include "video/pixel/scanout.h"

namespace hybrid::gl {
namespace {

struct Description {
    const char* name;
    GLint stored_as;
    GLenum channels;
    GLenum type;
};

const Description& described(TextureFormat format) {
    // These suffixed names have the numbers that GLES 3 and desktop GL use. GL_HALF_FLOAT_OES has not.
    static constexpr std::array<Description, 7> kFormats{{
        {"RGB565", GL_RGB, GL_RGB, GL_UNSIGNED_SHORT_5_6_5},
        {"BGRA", GL_BGRA_EXT, GL_BGRA_EXT, GL_UNSIGNED_BYTE},
        {"RGBA", GL_RGBA, GL_RGBA, GL_UNSIGNED_BYTE},
        {"RGB", GL_RGB, GL_RGB, GL_UNSIGNED_BYTE},
        {"sRGB", GL_SRGB8_ALPHA8_EXT, GL_RGBA, GL_UNSIGNED_BYTE},
        {"RGBA16F", GL_RGBA16F_EXT, GL_RGBA, GL_FLOAT},
        {"RGBA32F", GL_RGBA32F_EXT, GL_RGBA, GL_FLOAT},
    }};
    return kFormats[static_cast<int>(format)];
}

}  // namespace

const char* name_of(TextureFormat format) { return described(format).name; }

Texture::Texture(const Functions& gl, Size size, TextureFormat format, GLint filter)
    : gl_(gl), size_(size), format_(format) {
    gl_.GenTextures(1, &name_);
    prepare_for({.linear = filter == GL_LINEAR});
    const Description& layout = described(format);
    gl_.TexImage2D(GL_TEXTURE_2D, 0, layout.stored_as, size.w, size.h, 0, layout.channels, layout.type,
                   nullptr);
}

Texture::~Texture() { gl_.DeleteTextures(1, &name_); }

void Texture::upload_argb8888(pixel::ConstView pixels, Point position) {
    if (format_ == TextureFormat::bgra) return upload(pixels, position);
    const auto count = static_cast<std::size_t>(pixels.size.area());
    converted_.resize(std::max(converted_.size(), count));
    const bool packed = format_ == TextureFormat::rgb565;
    const pixel::View converted{reinterpret_cast<std::uint8_t*>(converted_.data()),
                                pixels.size.w * (packed ? 2 : 4), pixels.size};
    const auto* const first = reinterpret_cast<const std::uint32_t*>(pixels.pixels);
    if (packed)
        pixel::pack_to_rgb565(pixels, converted);
    else
        std::transform(first, first + count, converted_.begin(), swap_red_and_blue);
    upload(converted, position);
}

void Texture::upload(pixel::ConstView pixels, Point position) const {
    bind();
    gl_.PixelStorei(GL_UNPACK_ALIGNMENT, format_ == TextureFormat::rgb565 ? 2 : 4);
    gl_.TexSubImage2D(GL_TEXTURE_2D, 0, position.x, position.y, pixels.size.w, pixels.size.h,
                      described(format_).channels, described(format_).type, pixels.pixels);
}

void Texture::bind() const { gl_.BindTexture(GL_TEXTURE_2D, name_); }

void Texture::prepare_for(const Sampler& sampler) const {
    bind();
    const GLint filter = sampler.linear ? GL_LINEAR : GL_NEAREST;
    const GLint between_levels = sampler.linear ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_NEAREST;
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, sampler.mipmaps ? between_levels : filter);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        gl_.TexParameteri(GL_TEXTURE_2D, axis, static_cast<GLint>(sampler.wrap));
    if (sampler.mipmaps) gl_.GenerateMipmap(GL_TEXTURE_2D);
}

}  // namespace hybrid::gl
