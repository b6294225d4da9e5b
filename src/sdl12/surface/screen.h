#pragma once

#include "sdl12/surface/surface.h"

// The surface that SDL_SetVideoMode returns. Every mode has it at one address, since games keep the pointer.
// These need no lock.
namespace sdl12 {

// Null while no mode is set.
Surface* screen_surface();

// Whether this is, or was, the screen, which programs may free to no effect.
bool is_screen(const Surface* surface);

// For the video subsystem, which fills the surface in and then publishes it.
Surface& screen_storage();
void publish_screen(bool published);

}  // namespace sdl12
