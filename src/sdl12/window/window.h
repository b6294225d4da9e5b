#pragma once

#include "video/hybrid/screen.h"

// The game's one window. Hold video_mutex() to call these.
namespace sdl12::window {

// Null while no mode is set.
hybrid::Screen* screen();
SDL_Window* handle();

bool owns(Uint32 window_id);

// Returns whether the screen is in another SDL2 window than before.
bool attach(hybrid::Screen& screen);
void detach();

}  // namespace sdl12::window
