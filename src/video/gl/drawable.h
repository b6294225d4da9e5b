#pragma once

#include <memory>

#include "host/sdl2.h"
#include "support/geometry.h"

namespace hybrid::gl {

// A window-system framebuffer that is not on the display. Unlike a framebuffer object it is framebuffer 0,
// with a back buffer and all else that the window's has, so a game cannot tell the two apart.
class Drawable {
public:
    // One like that of `window`, on which `context` must be current. Throws Error.
    static std::unique_ptr<Drawable> create(SDL_Window* window, SDL_GLContext context, Size size);

    // No context may be current on it any longer.
    virtual ~Drawable() = default;

    // Makes a context of the window's current here. SDL2 may not learn of it. Throws Error.
    virtual void bind(SDL_GLContext context) = 0;
};

// Null if `context` is not GLX's.
std::unique_ptr<Drawable> create_glx_pbuffer(SDL_GLContext context, Size size);

}  // namespace hybrid::gl
