#include "video/gl/texture.h"

#include <algorithm>
#include <array>
#include <utility>

#include "video/gl/render_target.h"
#include "video/pixel/scanout.h"

namespace hybrid::gl {
namespace {

struct Description {
    const char* name;
    GLint stored_as;
    GLenum channels;
    GLenum type;
    int bytes = 4;  // Of a pixel that is uploaded.
};

// GLES 3's and desktop GL's, which GLES 2's header lacks.
constexpr GLenum kPackRowLength = 0x0d02;
constexpr GLenum kSwizzleRed = 0x8e42;
constexpr GLenum kSwizzleBlue = 0x8e44;
constexpr GLenum kSwizzleAlpha = 0x8e45;
constexpr GLint kRed = 0x1903;
constexpr GLint kBlue = 0x1905;

const Description& described(TextureFormat format) {
    // These suffixed names have the numbers that GLES 3 and desktop GL use. GL_HALF_FLOAT_OES has not.
    static constexpr auto kFormats = std::to_array<Description>({
        {"RGB565", GL_RGB, GL_RGB, GL_UNSIGNED_SHORT_5_6_5, 2},
        {"BGRA", GL_BGRA_EXT, GL_BGRA_EXT, GL_UNSIGNED_BYTE},
        {"BGRA", GL_RGBA, GL_BGRA_EXT, GL_UNSIGNED_BYTE},
        {"RGBA", GL_RGBA, GL_RGBA, GL_UNSIGNED_BYTE},
        {"XRGB", GL_RGBA, GL_RGBA, GL_UNSIGNED_BYTE},
        {"palette indices", GL_LUMINANCE, GL_LUMINANCE, GL_UNSIGNED_BYTE, 1},
        {"RGB", GL_RGB, GL_RGB, GL_UNSIGNED_BYTE},
        {"sRGB", GL_SRGB8_ALPHA8_EXT, GL_RGBA, GL_UNSIGNED_BYTE},
        {"RGBA16F", GL_RGBA16F_EXT, GL_RGBA, GL_FLOAT},
        {"RGBA32F", GL_RGBA32F_EXT, GL_RGBA, GL_FLOAT},
    });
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
    if (format != TextureFormat::xrgb) return;
    gl_.TexParameteri(GL_TEXTURE_2D, kSwizzleRed, kBlue);
    gl_.TexParameteri(GL_TEXTURE_2D, kSwizzleBlue, kRed);
    gl_.TexParameteri(GL_TEXTURE_2D, kSwizzleAlpha, GL_ONE);
}

Texture::~Texture() { gl_.DeleteTextures(1, &name_); }

void Texture::upload_argb8888(pixel::ConstView pixels, Point position) {
    if (described(format_).channels == GL_BGRA_EXT) return upload(pixels, position);
    const pixel::View converted = staging_for(pixels.size);
    if (format_ == TextureFormat::rgb565) {
        pixel::pack_to_rgb565(pixels, converted);
    } else {
        for (int y = 0; y < pixels.size.h; ++y) {
            const auto* const row = reinterpret_cast<const std::uint32_t*>(pixels.row(y));
            std::transform(row, row + pixels.size.w, reinterpret_cast<std::uint32_t*>(converted.row(y)),
                           swap_red_and_blue);
        }
    }
    upload(converted, position);
}

void Texture::upload(pixel::ConstView pixels, Point position) {
    const Description& layout = described(format_);
    const bool is_padded = pixels.pitch_bytes != pixels.size.w * layout.bytes;
    if (is_padded && !uses_row_length_) {
        const pixel::View packed = staging_for(pixels.size);
        pixel::copy_rows(pixels, packed, layout.bytes);
        return upload(packed, position);
    }
    bind();
    gl_.PixelStorei(GL_UNPACK_ALIGNMENT, layout.bytes);
    if (is_padded) gl_.PixelStorei(GL_UNPACK_ROW_LENGTH_EXT, pixels.pitch_bytes / layout.bytes);
    gl_.TexSubImage2D(GL_TEXTURE_2D, 0, position.x, position.y, pixels.size.w, pixels.size.h, layout.channels,
                      layout.type, pixels.pixels);
    if (is_padded) gl_.PixelStorei(GL_UNPACK_ROW_LENGTH_EXT, 0);
}

void Texture::read(const Region& areas, pixel::View texels) const {
    if (areas.empty()) return;
    const Description& layout = described(format_);
    const FramebufferScope scope(gl_);
    GLuint framebuffer = 0;
    gl_.GenFramebuffers(1, &framebuffer);
    gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl_.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, name_, 0);
    gl_.PixelStorei(GL_PACK_ALIGNMENT, layout.bytes);
    gl_.PixelStorei(kPackRowLength, texels.pitch_bytes / layout.bytes);
    for (const Rect area : areas)
        gl_.ReadPixels(area.x, area.y, area.w, area.h, layout.channels, layout.type,
                       texels.part(area, layout.bytes).pixels);
    gl_.PixelStorei(kPackRowLength, 0);
    gl_.DeleteFramebuffers(1, &framebuffer);
}

pixel::View Texture::staging_for(Size size) {
    staging_.resize(std::max<std::size_t>(staging_.size(), size.area()));
    return {reinterpret_cast<std::uint8_t*>(staging_.data()), size.w * described(format_).bytes, size};
}

void Texture::bind() const { gl_.BindTexture(GL_TEXTURE_2D, name_); }

void Texture::prepare_for(const Sampler& sampler) const {
    if (std::exchange(sampler_, sampler) == sampler && !sampler.mipmaps) return;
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
