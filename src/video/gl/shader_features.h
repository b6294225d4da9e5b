#pragma once

#include "video/gl/texture.h"

namespace hybrid::gl {

// What a context offers to shaders beyond plain GLES 2.
struct ShaderFeatures {
    bool is_gles = true;
    bool has_highp = true;  // Mali-400 and its kin have only half floats in fragment shaders.
    bool clamps_to_border = false;
    bool full_npot = false;  // Mipmaps and repeats on textures whose sides are not powers of two.
    int texture_units = 8;
    // Plain rgba stands in for a format that cannot be drawn into.
    TextureFormat float_target = TextureFormat::rgba;
    TextureFormat srgb_target = TextureFormat::rgba;

    // Asks the current context.
    static ShaderFeatures of(const Functions& gl);

    // The nearest that the context can do on a texture of that size.
    [[nodiscard]] Sampler supported(Sampler sampler, Size texture) const;
};

}  // namespace hybrid::gl
