#pragma once

namespace sdl12 {

// Whether a thread of SDL_CreateThread has yet to be waited for.
bool game_has_threads();

}  // namespace sdl12
