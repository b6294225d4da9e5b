// Included before SDL2_gfx's source. In a 1.2 game, a call of SDL2 by name would reach our own export of that
// name.
#define SDL_DISABLE_IMMINTRIN_H
#define SDL_CreateRGBSurface gfx_CreateRGBSurface  // In prescale.cpp.
#include <SDL2/SDL.h>

// zoomSurface needs these only for a source that is run-length encoded, or has neither 8 nor 32 bits.
#define SDL_FreeSurface(...) __builtin_trap()
#define SDL_LockSurface(...) (__builtin_trap(), 0)
#define SDL_UnlockSurface(...) (__builtin_trap(), 0)
#define SDL_UpperBlit(...) __builtin_trap()
