#pragma once

#include "host/sdl2.h"

// The hooks of SDL_CreateRenderer and SDL_RenderPresent. Call them holding no lock.
namespace hybrid::plugin {

SDL_Renderer* create_renderer(SDL_Window* handle, int index, Uint32 flags);
void present_renderer(SDL_Renderer* handle);

}  // namespace hybrid::plugin
