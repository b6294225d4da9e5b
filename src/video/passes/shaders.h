#pragma once

#include "video/gl/program.h"

namespace hybrid::gl {

enum class Shader {
    fetch,  // The texture as GL filters it.
    nearest,
    area_enlarging,
    area_shrinking,
    smooth,
    crt,
    gamma,  // Looks each channel up in a row of 256 texels on unit 1.
};

// All but `nearest` and `area_shrinking` expect a texture that is filtered linearly, or drawn at its own
// size.
ShaderSource source_of(Shader shader);

}  // namespace hybrid::gl
