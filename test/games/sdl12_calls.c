/* The calls of SDL 1.2 that keep the stepped clock, or tell the harness of the game's mode. */
#include <SDL/SDL.h>
#include <stdlib.h>

#include "stepped_clock.h"

const char kSdlLibrary[] = "libSDL-1.2.so.0";

/* Xvfb has only one mode, where a monitor has several. Some games choose their size from the list. */
SDL_Rect** SDL_ListModes(SDL_PixelFormat* format, Uint32 flags) {
    static SDL_Rect usual[] = {{0, 0, 1280, 720}, {0, 0, 1024, 768}, {0, 0, 800, 600}, {0, 0, 640, 480}};
    static SDL_Rect* monitor[] = {NULL, usual, usual + 1, usual + 2, usual + 3, NULL};
    SDL_Rect** listed = REAL(SDL_ListModes)(format, flags);
    if (!getenv("MONITOR_MODES") || !listed || !(flags & SDL_FULLSCREEN)) return listed;
    monitor[0] = listed[0];
    return monitor;
}

SDL_Surface* SDL_SetVideoMode(int width, int height, int depth, Uint32 flags) {
    SDL_Surface* screen = REAL(SDL_SetVideoMode)(width, height, depth, flags);
    if (!screen) return NULL;
    world->width = screen->w;
    world->height = screen->h;
    world->depth = flags & SDL_OPENGL ? 32 : screen->format->BitsPerPixel;
    return screen;
}

int SDL_DisplayYUVOverlay(SDL_Overlay* overlay, SDL_Rect* area) {
    world->overlay = 1;
    return REAL(SDL_DisplayYUVOverlay)(overlay, area);
}

int SDL_PollEvent(SDL_Event* event) {
    const int found = REAL(SDL_PollEvent)(event);
    if (GAME_CALLS_SDL) note_poll(found);
    return found;
}

int SDL_WaitEvent(SDL_Event* event) {
    if (GAME_CALLS_SDL)
        while (!REAL(SDL_PollEvent)(NULL)) rest(SLICE_MS);
    return REAL(SDL_WaitEvent)(event);
}

/* Both libraries repeat a held key by the real clock. */
int SDL_EnableKeyRepeat(int delay_ms, int interval_ms) {
    return REAL(SDL_EnableKeyRepeat)(world->stepped ? 0 : delay_ms, interval_ms);
}

SDL_TimerID SDL_AddTimer(Uint32 interval_ms, SDL_NewTimerCallback callback, void* argument) {
    struct Timer* timer = GAME_CALLS_SDL ? add_timer(interval_ms, callback, argument) : NULL;
    return timer ? (SDL_TimerID)timer : REAL(SDL_AddTimer)(interval_ms, callback, argument);
}

SDL_bool SDL_RemoveTimer(SDL_TimerID id) {
    struct Timer* timer = (struct Timer*)id;
    if (timer < timers || timer >= timers + MAX_TIMERS) return REAL(SDL_RemoveTimer)(id);
    timer->callback = NULL;
    return SDL_TRUE;
}

static Uint32 call_old_timer(Uint32 interval_ms, void* callback) {
    return ((SDL_TimerCallback)callback)(interval_ms);
}

int SDL_SetTimer(Uint32 interval_ms, SDL_TimerCallback callback) {
    if (!GAME_CALLS_SDL) return REAL(SDL_SetTimer)(interval_ms, callback);
    const SDL_NewTimerCallback call = interval_ms && callback ? call_old_timer : NULL;
    timers[0] = (struct Timer){call, (void*)callback, interval_ms, world->now_ms + interval_ms};
    return 0;
}

int SDL_Flip(SDL_Surface* screen) {
    if (GAME_CALLS_SDL) begin_whole_frame(FLIP_MS);
    return REAL(SDL_Flip)(screen);
}

void SDL_GL_SwapBuffers(void) {
    if (GAME_CALLS_SDL) begin_whole_frame(SWAP_MS);
    REAL(SDL_GL_SwapBuffers)();
}

void SDL_UpdateRect(SDL_Surface* screen, Sint32 x, Sint32 y, Uint32 width, Uint32 height) {
    if (GAME_CALLS_SDL) note_update();
    REAL(SDL_UpdateRect)(screen, x, y, width, height);
}

void SDL_UpdateRects(SDL_Surface* screen, int count, SDL_Rect* areas) {
    if (GAME_CALLS_SDL) note_update();
    REAL(SDL_UpdateRects)(screen, count, areas);
}
