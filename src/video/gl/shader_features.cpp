#include "video/gl/shader_features.h"

#include <array>
#include <bit>

#include "video/gl/context.h"

namespace hybrid::gl {
namespace {

bool fragment_shaders_have_highp() {
    const auto query =
        reinterpret_cast<decltype(&glGetShaderPrecisionFormat)>(function_named("glGetShaderPrecisionFormat"));
    std::array<GLint, 2> range{};
    GLint bits = 0;
    query(GL_FRAGMENT_SHADER, GL_HIGH_FLOAT, range.data(), &bits);
    return bits >= 16;
}

}  // namespace

ShaderFeatures ShaderFeatures::of(const Functions& gl) {
    const auto text = [&](GLenum name) { return reinterpret_cast<const char*>(gl.GetString(name)); };
    const auto has = [&](const char* extension) { return lists_extension(text(GL_EXTENSIONS), extension); };
    const std::string_view version = text(GL_VERSION);
    ShaderFeatures found;
    gl.GetIntegerv(GL_MAX_TEXTURE_IMAGE_UNITS, &found.texture_units);
    found.is_gles = version.starts_with("OpenGL ES");
    if (!found.is_gles) {
        found.clamps_to_border = found.full_npot = true;
        if (has("GL_ARB_texture_float")) found.float_target = TextureFormat::full_float;
        if (has("GL_ARB_framebuffer_sRGB")) found.srgb_target = TextureFormat::srgb;
        return found;
    }
    const bool is_gles3 = version.starts_with("OpenGL ES 3");
    found.has_highp = fragment_shaders_have_highp();
    found.clamps_to_border = has("GL_OES_texture_border_clamp") || has("GL_EXT_texture_border_clamp");
    found.full_npot = is_gles3 || has("GL_OES_texture_npot");
    if (is_gles3 && (has("GL_EXT_color_buffer_float") || has("GL_EXT_color_buffer_half_float")))
        found.float_target = TextureFormat::half_float;
    if (is_gles3) found.srgb_target = TextureFormat::srgb;
    return found;
}

Sampler ShaderFeatures::supported(Sampler sampler, Size texture) const {
    if (!full_npot && !(std::has_single_bit(unsigned(texture.w)) && std::has_single_bit(unsigned(texture.h))))
        return {.linear = sampler.linear};
    if (sampler.wrap == Wrap::border && !clamps_to_border) sampler.wrap = Wrap::edge;
    return sampler;
}

}  // namespace hybrid::gl
