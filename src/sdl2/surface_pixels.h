#pragma once

#include <memory>
#include <span>

#include "host/sdl2.h"
#include "video/pixel/scanout.h"

namespace hybrid::plugin {

// The memory of a window's surface, which starts out black. Where it can, it is shared with the X server, so
// that a picture that needs no scaling needs no copy either.
class SurfacePixels {
public:
    // It may outlive the native window, but not SDL2's video.
    static std::unique_ptr<SurfacePixels> create(SDL_Window* window, Size size, pixel::ScreenFormat format,
                                                 bool shared);

    virtual ~SurfacePixels() = default;

    [[nodiscard]] virtual pixel::View view() = 0;

    // Has the server copy these areas to the window, and waits for that. False if it cannot.
    virtual bool put(std::span<const Rect> /*areas*/) { return false; }
};

}  // namespace hybrid::plugin
