/* Runs an SDL_OPENGL game on gl4es, which turns desktop OpenGL into the GLES that Android has. */
#define _GNU_SOURCE 1 /* NOLINT(bugprone-reserved-identifier): for RTLD_DEFAULT. */
#include <SDL/SDL_video.h>

#include "override.h"

void set_getprocaddress(void* (*find)(const char* name));
void set_getmainfbsize(void (*measure)(int* width, int* height));
void initialize_gl4es(void);
void* gl4es_GetProcAddress(const char* name);
void gl4es_pre_swap(void);
void gl4es_post_swap(void);

static void measure_screen(int* width, int* height) {
    const SDL_Surface* screen = SDL_GetVideoSurface();
    *width = screen ? screen->w : 0;
    *height = screen ? screen->h : 0;
}

OVERRIDE(void*, Hybrid_SDL_GL_GetProcAddress, (const char* name)) { return gl4es_GetProcAddress(name); }

static long do_nothing(void) { return 0; }

/* Games such as PipeWalker delete textures after SDL_Quit, which on a desktop does nothing. So the driver is
   kept loaded, and what gl4es has not looked up by then does nothing either. */
static void* driver_function(const char* name) {
    if (!SDL_GetVideoSurface()) return (void*)do_nothing;
    void* function = ORIGINAL(Hybrid_SDL_GL_GetProcAddress)(name);
    Dl_info driver;
    if (function && dladdr(function, &driver)) dlopen(driver.dli_fname, RTLD_NOW | RTLD_NOLOAD);
    return function;
}

/* gl4es asks the driver what it can do, so it cannot start before there is a context. */
OVERRIDE(SDL_Surface*, Hybrid_SDL_SetVideoMode, (int width, int height, int depth, Uint32 flags)) {
    SDL_Surface* screen = ORIGINAL(Hybrid_SDL_SetVideoMode)(width, height, depth, flags);
    if (screen && (flags & SDL_OPENGL)) {
        set_getprocaddress(driver_function);
        set_getmainfbsize(measure_screen);
        initialize_gl4es();
    }
    return screen;
}

/* gl4es holds back drawing, to send it in batches. */
OVERRIDE(void, Hybrid_SDL_GL_SwapBuffers, (void)) {
    gl4es_pre_swap();
    ORIGINAL(Hybrid_SDL_GL_SwapBuffers)();
    gl4es_post_swap();
}
