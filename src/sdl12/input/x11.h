#pragma once

#include <cstdint>
#include <optional>

#include "host/sdl2.h"

// What only X11 has. On other backends these functions do and give nothing.
namespace sdl12::x11 {

// Learns the display from a window on it.
void connect(SDL_Window* window);
void stop();

// Of the connection, or -1. Needs no lock.
int descriptor();

// Posts an SDL_SYSWMEVENT for each message since the last call, but those that classic keeps to itself.
void post_messages();

// SDL2 reports digits for the whole number row, Alt for AltGr, and nothing for dead keys. This gives the key
// that the layout has there.
std::optional<unsigned> key_sdl2_hides(const SDL_Keysym& keysym);

// What a character key types in the present layout.
std::optional<std::uint16_t> character_of(unsigned key, unsigned modifiers);

}  // namespace sdl12::x11
