#pragma once

#include "sdl2/game_window.h"

// Call these holding no lock: they deliver the events that they cause.
namespace hybrid::plugin {

// Has us show the window's picture from this source, in place of any other. If that cannot be done, it warns
// once and returns false.
bool take_over(SDL_Window* handle, Source source);

// Leaves the window to SDL2 again, if it was ours.
void hand_back(SDL_Window* handle);

}  // namespace hybrid::plugin
