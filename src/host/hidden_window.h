#pragma once

#include "host/sdl2.h"
#include "support/geometry.h"

// Windows that are ours alone: something is drawn in them, and neither player nor program sees them.
namespace hybrid {

using OwnedWindow = Sdl2Owner<SDL_Window, &Sdl2::DestroyWindow>;

// Throws Error.
OwnedWindow open_hidden_window(Size size, Uint32 sdl2_flags);

bool is_of_hidden_window(const SDL_Event& event);

}  // namespace hybrid
