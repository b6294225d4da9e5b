#pragma once

#include "host/sdl2.h"

namespace hybrid {

// The key that a US keyboard has in this place.
SDL_Keycode us_key_at(SDL_Scancode scancode);

// The key itself, or for a character beyond Latin-1 the US key in its place.
SDL_Keycode latin_key(const SDL_Keysym& key);

// The character that a key gives, control characters included, or zero. It serves where the system sends no
// text, and takes shifted signs from the US layout.
char32_t character_of(SDL_Keycode key, unsigned modifiers);

constexpr bool is_printable(char32_t character) { return character >= ' ' && character != 127; }

}  // namespace hybrid
