#pragma once

#include <cstdint>

#include "sdl12/surface/surface.h"

namespace sdl12 {

struct VideoInfo {
    std::uint32_t abilities;
    std::uint32_t video_mem;
    PixelFormat* vfmt;
    int current_w;
    int current_h;
};

// Video must be running.
const VideoInfo& video_info();
int wanted_display();

constexpr int kDisplayDepth = 32;

constexpr bool is_screen_depth(int depth) { return depth >= 8 && depth <= 32; }

}  // namespace sdl12
