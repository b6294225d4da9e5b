/* The system's OpenGL declarations. Extensions come with them. */
#ifndef SDL_HYBRID_OPENGL_H
#define SDL_HYBRID_OPENGL_H

#include "SDL_config.h"

#include <stddef.h>

/* In a port, gl4es gives Android desktop OpenGL. */
#if defined(__ANDROID__) && !defined(SDL_HYBRID_GL4ES)
#include <GLES/gl.h>
#include <GLES/glext.h>
#else
#include <GL/gl.h>
#include <GL/glu.h>
#endif

#endif
