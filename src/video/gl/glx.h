#pragma once

#include <dlfcn.h>

#include "host/sdl2.h"
#include "host/x_server.h"
#include "support/shared_library.h"

// Last, for its macros. It cannot share a file with the GLES headers.
#include <GL/glx.h>

// A function of GLX, which SDL2 has loaded and we do not link.
#define HYBRID_GLX(name) HYBRID_FUNCTION_IN(SharedLibrary("libGL.so.1", RTLD_NOLOAD), name)

namespace hybrid::gl {

bool is_current_in_glx(SDL_GLContext context);

// Of the current context.
bool is_mesa();

// SDL2 makes its context from a visual, so the context names no config. Throws Error.
GLXFBConfig config_of_current_window(Display* display);

// A config with the same buffers as the current window's, for a pbuffer. Throws Error.
GLXFBConfig config_for_pbuffer(Display* display);

}  // namespace hybrid::gl
