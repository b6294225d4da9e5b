#pragma once

#include "host/sdl2.h"

// The window's focus and grab, and the events that tell the game of its window.
namespace sdl12::focus {

void start();
void stop();

void handle(const SDL_Event& event);

// Confines the pointer and makes its motion relative, as the grab, fullscreen and the cursor demand.
void apply_grab();

// The same, if the cursor has been shown or hidden since.
void follow_cursor();

}  // namespace sdl12::focus
