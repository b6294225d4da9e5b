#pragma once

#include <cstdint>
#include <vector>

#include "video/present/decal.h"
#include "video/window/window.h"

namespace hybrid {

// Running totals.
struct FrameStatistics {
    std::uint64_t submitted = 0;
    std::uint64_t presented = 0;
    std::uint64_t presenting_ns = 0;
    std::uint64_t changed_pixels = 0;  // In game pixels, over the presented frames.
};

// A game's picture in a window, as front ends, hotkeys, touch and scripts see it. For one thread at a time.
class Screen {
public:
    virtual ~Screen() = default;

    virtual Window& window() = 0;

    // Give it every SDL2 event as it is pumped: it follows exposure, resizing and a lost context.
    virtual void observe(const SDL_Event& event) = 0;

    virtual void set_fullscreen(bool fullscreen) = 0;
    virtual void set_scale(Scale scale) = 0;

    // Moves on to the next filter that this screen has.
    virtual void next_filter() = 0;

    virtual void set_decals(DecalLayer layer, std::vector<Decal> decals) = 0;

    // The window's pixels, once all that the game has submitted is drawn. Throws Error if it cannot be read.
    virtual pixel::Image capture() = 0;

    virtual FrameStatistics statistics() = 0;
};

}  // namespace hybrid
