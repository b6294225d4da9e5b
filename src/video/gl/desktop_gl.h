#pragma once

#define GL_GLEXT_PROTOTYPES
#include "host/sdl2.h"
// After host/sdl2.h. It cannot share a file with the GLES headers.
#include <SDL2/SDL_opengl.h>

namespace hybrid::gl {
void* function_named(const char* name);
}

// A function of the game's own context, for code that runs too seldom to keep a table: HYBRID_GL(glFlush)().
#define HYBRID_GL(name) reinterpret_cast<decltype(&::name)>(hybrid::gl::function_named(#name))
