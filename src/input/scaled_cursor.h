#pragma once

#include "video/pixel/image.h"
#include "video/window/window.h"

namespace hybrid::input {

// A cursor whose pixels are as large as the game's.
class ScaledCursor {
public:
    // The image has straight alpha, and the hot spot lies within it.
    ScaledCursor(pixel::Image image, Point hot_spot);

    // Makes this SDL2's cursor, at the window's present scale. It is cheap when nothing has changed.
    void select(const Window& window);

    // Frees SDL2's copy, which must not outlive SDL2's video subsystem.
    void unload();

private:
    pixel::Image image_;
    Point hot_spot_;
    Size loaded_size_;
    Rotation loaded_rotation_;
    Sdl2Owner<SDL_Cursor, &Sdl2::FreeCursor> loaded_;
};

}  // namespace hybrid::input
