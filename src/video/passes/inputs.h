#pragma once

#include <optional>
#include <string_view>

#include "video/passes/preset.h"

namespace hybrid::passes {

// How many earlier frames a shader can read: PrevTexture, and Prev1Texture to Prev6Texture.
constexpr int kOldestFrame = 7;

// A texture that a pass can read.
struct TextureId {
    enum class Kind { source, pass, earlier_frame, feedback, lookup };
    Kind kind = Kind::source;
    int index = 0;  // Of the pass or the lookup, or how many frames ago.
};

// What libretro's conventions put into a uniform.
struct Input {
    enum class Kind { texture, texture_size, output_size, viewport_size, frame_count, number };
    Kind kind = Kind::number;
    TextureId texture{};
    float number = 0;
};

// The input of a pass, which is the source or the output of the pass before.
TextureId input_texture_of(int pass);

// None for a name that means nothing to us.
std::optional<Input> input_named(std::string_view uniform, const Preset& preset, int pass);

}  // namespace hybrid::passes
