#pragma once

// The one way to SDL2. SDL 1.2 and SDL2 share many names, so a direct call would bind to our own export, or
// to the plugin's hook. This makes such a call a build error.
#define DECLSPEC __attribute__((error("call SDL2 through sdl2()")))
#define SDL_MAIN_HANDLED
// The headers of intrinsics are slow to compile.
#define SDL_DISABLE_ARM_NEON_H
#define SDL_DISABLE_IMMINTRIN_H
#define SDL_DISABLE_MMINTRIN_H
#define SDL_DISABLE_XMMINTRIN_H
#define SDL_DISABLE_EMMINTRIN_H
#define SDL_DISABLE_PMMINTRIN_H
#include <SDL2/SDL.h>

#include <memory>

#include "host/sdl2_functions.h"
#include "support/error.h"

// Declared here since SDL_syswm.h brings X11's macros with it.
struct SDL_SysWMinfo;
extern "C" DECLSPEC SDL_bool SDL_GetWindowWMInfo(SDL_Window* window, SDL_SysWMinfo* info);

namespace hybrid {

struct Sdl2 {
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a member's name.
#define HYBRID_MEMBER(name, slot) decltype(&::SDL_##name) name;
    HYBRID_SDL2_FUNCTIONS(HYBRID_MEMBER)
#undef HYBRID_MEMBER

    // Null before SDL 2.28.
    int (*DestroyWindowSurface)(SDL_Window*) = nullptr;
};

// Loads the system's SDL2 at the first call, from any thread. Throws Error if it is missing.
const Sdl2& sdl2();

// For the plugin, before any call of sdl2(): use these functions, and load nothing.
void use_sdl2(const Sdl2& functions);

// "<action>: <SDL2's error string>"
Error sdl2_error(const char* action);

template <auto Destroy>
struct Sdl2Deleter {
    template <typename Object>
    void operator()(Object* object) const {
        (sdl2().*Destroy)(object);
    }
};

// For example Sdl2Owner<SDL_Surface, &Sdl2::FreeSurface>.
template <typename Object, auto Destroy>
using Sdl2Owner = std::unique_ptr<Object, Sdl2Deleter<Destroy>>;

}  // namespace hybrid
