#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "video/passes/preset.h"

namespace hybrid::passes {

constexpr std::size_t kMostParameters = 1024;

// Reads the text of a libretro .glsl file. Throws Error.
Shader parse_shader(std::string_view text, const std::string& path);

// Shaders are written for whichever GLSL their author had. These are the preambles to try, the likeliest
// first. Each has `defines`, and ends so that the compiler's line numbers are the file's.
std::vector<std::string> preambles_for(const Shader& shader, bool for_gles, const std::string& defines);

}  // namespace hybrid::passes
