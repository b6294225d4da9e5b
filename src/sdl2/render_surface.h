#pragma once

#include "host/sdl2.h"
#include "video/pixel/image.h"

namespace hybrid::plugin {

// What SDL2's software renderer draws on where there can be no hidden window.
class RenderSurface {
public:
    // Throws Error.
    explicit RenderSurface(Size size);

    [[nodiscard]] SDL_Surface* handle() const { return surface_.get(); }

    // The renderer must have no target texture. It follows, as it would a window.
    void resize(Size size, SDL_Renderer* renderer);

private:
    pixel::Image image_;
    Sdl2Owner<SDL_Surface, &Sdl2::FreeSurface> surface_;
};

}  // namespace hybrid::plugin
