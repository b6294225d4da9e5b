#pragma once

#include "host/sdl2.h"

// The window's title and icon, which a game may set before there is a window.
namespace sdl12::caption {

// For a window that is about to open.
const char* title();

void apply(SDL_Window* window);
void stop();

}  // namespace sdl12::caption
