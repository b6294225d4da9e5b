#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "video/gl/functions.h"
#include "video/pixel/image.h"

namespace hybrid::gl {

enum class TextureFormat {
    // These can be uploaded to.
    rgb565,
    bgra,
    desktop_bgra,
    rgba,
    xrgb,     // 0x..RRGGBB, which shaders see as opaque. It needs swizzles.
    indices,  // A byte for each pixel.
    // glCopyTexSubImage2D can fill this one from any back buffer.
    rgb,
    // These are for drawing into.
    srgb,
    half_float,
    full_float,
};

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

class Texture {
public:
    Texture(const Functions& gl, Size size, TextureFormat format, GLint filter);
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture();

    // Where GL has GL_UNPACK_ROW_LENGTH, this saves a copy of pixels whose rows are padded.
    void use_row_length() { uses_row_length_ = true; }

    // The pixels are 0xAARRGGBB, which is converted as need be...
    void upload_argb8888(pixel::ConstView pixels, Point position);
    // ...or already in the texture's format.
    void upload(pixel::ConstView pixels, Point position);

    // Copies areas to their places in `texels`, in the texture's own format. Only Mesa is sure to allow that.
    void read(const Region& areas, pixel::View texels) const;

    void bind() const;

    // Sets how it is read, and may bind it. Mipmaps are made anew if the sampler has them.
    void prepare_for(const Sampler& sampler) const;

    [[nodiscard]] GLuint name() const { return name_; }
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] TextureFormat format() const { return format_; }

private:
    pixel::View staging_for(Size size);

    const Functions& gl_;
    Size size_;
    TextureFormat format_;
    GLuint name_ = 0;
    bool uses_row_length_ = false;
    mutable std::optional<Sampler> sampler_;  // As it was last set.
    std::vector<std::uint32_t> staging_;
};

// Between 0xAARRGGBB and GL's byte order of red, green, blue, alpha.
constexpr std::uint32_t swap_red_and_blue(std::uint32_t colour) {
    return (colour & 0xff00ff00) | (colour >> 16 & 0xff) | (colour & 0xff) << 16;
}

}  // namespace hybrid::gl
