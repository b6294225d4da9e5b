#pragma once

#include <memory>
#include <span>

#include "sdl12/surface/surface.h"
#include "video/pixel/scanout.h"

namespace sdl12 {

// Owns the pixels and the format of the surface that the game draws in.
class ScreenSurface {
public:
    // A mode's pixels and format, not yet the screen's.
    struct Storage {
        // Throws hybrid::Error. An OpenGL mode has no pixels, unless it is for SDL_OPENGLBLIT.
        Storage(hybrid::Size size, int depth, std::uint32_t flags);
        Storage() = default;

        SurfaceOwner surface;
        SurfaceOwner converted;  // For a depth that the driver lacks: the same in XRGB8888.
        hybrid::pixel::ScreenFormat format = hybrid::pixel::ScreenFormat::xrgb8888;
        hybrid::Size size;
        std::uint32_t flags = 0;
    };

    ScreenSurface() = default;
    ScreenSurface(const ScreenSurface&) = delete;
    ScreenSurface& operator=(const ScreenSurface&) = delete;
    ~ScreenSurface() { withdraw(); }

    void publish(Storage storage);
    void withdraw();

    // What the driver is to read. Of a converted copy, only `areas` are up to date.
    hybrid::pixel::ConstView pixels(std::span<const hybrid::Rect> areas);

private:
    Storage storage_;
};

}  // namespace sdl12
