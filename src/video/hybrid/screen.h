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

    // Call it at the end of each pump.
    virtual void advance() {}

    virtual void set_fullscreen(bool fullscreen) = 0;

    // Takes up the present settings.
    virtual void follow_settings() = 0;

    // If not, such filters are drawn as `sharp`.
    [[nodiscard]] virtual bool runs_shaders() const = 0;

    virtual void set_decals(DecalLayer layer, std::vector<Decal> decals) = 0;

    // The window's pixels, once all that the game has submitted is drawn. Throws Error if it cannot be read.
    virtual pixel::Image capture() = 0;

    virtual FrameStatistics statistics() = 0;
};

}  // namespace hybrid
