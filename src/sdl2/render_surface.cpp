#include "sdl2/render_surface.h"

namespace hybrid::plugin {

RenderSurface::RenderSurface(Size size)
    : image_(size),
      surface_(sdl2().CreateRGBSurfaceWithFormatFrom(image_.pixels.data(), size.w, size.h, 32, size.w * 4,
                                                     SDL_PIXELFORMAT_XRGB8888)) {
    if (!surface_) throw sdl2_error("Cannot make the renderer's surface");
}

// A renderer cannot be given another surface, so this one changes in place.
void RenderSurface::resize(Size size, SDL_Renderer* renderer) {
    sdl2().RenderFlush(renderer);
    image_ = pixel::Image(size);
    surface_->pixels = image_.pixels.data();
    surface_->w = size.w;
    surface_->h = size.h;
    surface_->pitch = size.w * 4;
    // In this call sdl2-compat also copies those fields to SDL3's surface.
    sdl2().SetClipRect(handle(), nullptr);

    Size logical;
    float across = 1, down = 1;
    sdl2().RenderGetLogicalSize(renderer, &logical.w, &logical.h);
    sdl2().RenderGetScale(renderer, &across, &down);
    // Even with no logical size, this makes the renderer measure its output again. It then resets the scale.
    sdl2().RenderSetLogicalSize(renderer, logical.w, logical.h);
    if (logical.empty()) sdl2().RenderSetScale(renderer, across, down);
}

}  // namespace hybrid::plugin
