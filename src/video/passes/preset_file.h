#pragma once

#include "video/passes/preset.h"
#include "video/passes/preset_keys.h"

namespace hybrid::passes {

// Where a preset's files come from. Both throw Error. Without `image`, lookup textures are left out.
struct Files {
    ReadText text;
    std::function<pixel::Image(const std::string& path)> image;

    static Files on_disk();
};

// Reads a .glslp preset with all that it names, or a .glsl shader as a preset of one pass. Throws Error with
// the file, line and cause. It needs no GL.
Preset load_preset(const std::string& path, const Files& files = Files::on_disk());

}  // namespace hybrid::passes
