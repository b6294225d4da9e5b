#pragma once

#include <cstdint>
#include <vector>

#include "video/gl/functions.h"
#include "video/pixel/image.h"

namespace hybrid::gl {

enum class TextureFormat { rgb565, bgra, rgba, rgb, srgb, half_float, full_float };

enum class Wrap : GLint {
    border = GL_CLAMP_TO_BORDER_OES,  // Transparent black.
    edge = GL_CLAMP_TO_EDGE,
    repeat = GL_REPEAT,
    mirror = GL_MIRRORED_REPEAT,
};

// How a shader reads a texture.
struct Sampler {
    bool linear = false;
    Wrap wrap = Wrap::edge;
    bool mipmaps = false;

    friend bool operator==(const Sampler&, const Sampler&) = default;
};

const char* name_of(TextureFormat format);

// Only the first three formats can be uploaded to. glCopyTexSubImage2D can fill an rgb texture from any back
// buffer, and the rest are for drawing into.
class Texture {
public:
    Texture(const Functions& gl, Size size, TextureFormat format, GLint filter);
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture();

    // The rows of `pixels` have no padding. They are 0xAARRGGBB, which is converted as need be...
    void upload_argb8888(pixel::ConstView pixels, Point position);
    // ...or already in the texture's format.
    void upload(pixel::ConstView pixels, Point position) const;

    void bind() const;

    // Binds it, and sets how it is read. Mipmaps are made anew if the sampler has them.
    void prepare_for(const Sampler& sampler) const;

    [[nodiscard]] GLuint name() const { return name_; }
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] TextureFormat format() const { return format_; }

private:
    const Functions& gl_;
    Size size_;
    TextureFormat format_;
    GLuint name_ = 0;
    std::vector<std::uint32_t> converted_;
};

// Between 0xAARRGGBB and GL's byte order of red, green, blue, alpha.
constexpr std::uint32_t swap_red_and_blue(std::uint32_t colour) {
    return (colour & 0xff00ff00) | (colour >> 16 & 0xff) | (colour & 0xff) << 16;
}

}  // namespace hybrid::gl
