#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "video/gl/program.h"

namespace hybrid::gl {

enum class Language { es, desktop };

// The ways to read a single-pass libretro shader as GLSL, the likeliest first. Throws Error.
std::vector<ShaderSource> readings_of(std::string_view file_text, Language language = Language::es);

// Throws Error with the cause, or with the compiler's message for the likeliest reading.
std::unique_ptr<Program> load_user_shader(const Functions& gl, const std::string& path);

}  // namespace hybrid::gl
