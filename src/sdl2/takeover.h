#pragma once

#include "sdl2/game_window.h"

// Call these holding no lock: they deliver the events that they cause.
namespace hybrid::plugin {

// Whether there is any but `log` and `backend`.
bool user_has_chosen_a_setting();

// For a window that stays SDL2's. A script is told too.
void warn_of_unseen_window(const std::string& cause);

// Has us show the window's picture from this source, in place of any other. If that cannot be done, it warns
// once and returns false.
bool take_over(SDL_Window* handle, Source source);

// Leaves the window to SDL2 again, if it was ours.
void hand_back(SDL_Window* handle);

}  // namespace hybrid::plugin
