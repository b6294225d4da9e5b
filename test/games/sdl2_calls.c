/* The calls of SDL2 that keep the stepped clock, or tell the harness of the window's size and of input. */
#include <SDL2/SDL.h>
#include <stdlib.h>
#include <time.h>

#include "stepped_clock.h"

const char kSdlLibrary[] = "libSDL2-2.0.so.0";

enum { FIRST_TIMER = 1 << 29 }; /* Above the numbers that SDL2 gives. */

Uint64 SDL_GetTicks64(void) { return GAME_CALLS_SDL ? pass(ASKING_MS) : REAL(SDL_GetTicks64)(); }

Uint64 SDL_GetPerformanceCounter(void) {
    if (!GAME_CALLS_SDL) return REAL(SDL_GetPerformanceCounter)();
    return pass(ASKING_MS) * (REAL(SDL_GetPerformanceFrequency)() / 1000);
}

/* std::chrono::steady_clock::now(), whose own call of the C library would hide who is asking. */
int64_t steady_now(void) __asm__("_ZNSt6chrono3_V212steady_clock3nowEv");
int64_t steady_now(void) {
    if (GAME_CALLS_SDL && !*library_of(__builtin_return_address(0)))
        return pass(ASKING_MS) * INT64_C(1000000);
    struct timespec now;
    REAL(clock_gettime)(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

SDL_TimerID SDL_AddTimer(Uint32 interval_ms, SDL_TimerCallback callback, void* argument) {
    const struct Timer* timer = GAME_CALLS_SDL ? add_timer(interval_ms, callback, argument) : NULL;
    return timer ? FIRST_TIMER + (timer - timers) : REAL(SDL_AddTimer)(interval_ms, callback, argument);
}

SDL_bool SDL_RemoveTimer(SDL_TimerID id) {
    if (id < FIRST_TIMER || id >= FIRST_TIMER + MAX_TIMERS) return REAL(SDL_RemoveTimer)(id);
    timers[id - FIRST_TIMER].callback = NULL;
    return SDL_TRUE;
}

static void note_events(SDL_Event* events, int count) {
    static SDL_Point travel;
    world->relative = REAL(SDL_GetRelativeMouseMode)();
    for (SDL_Event* event = events; events && event < events + count; ++event) {
        if (world->stepped) event->common.timestamp = world->now_ms;
        if (event->type == SDL_KEYDOWN) world->key = event->key.keysym.sym;
        if (event->type == SDL_MOUSEMOTION && world->counts_travel) {
            travel.x += event->motion.xrel;
            travel.y += event->motion.yrel;
        }
        if (event->type != SDL_MOUSEBUTTONDOWN) continue;
        world->click_x = world->relative ? travel.x : event->button.x;
        world->click_y = world->relative ? travel.y : event->button.y;
    }
}

/* A window that is enlarged moves, and is exposed again. Some programs draw or read the time at each event,
 * which would put them out of step. So they get no moves, and one exposure in each run of polls. */
static bool is_surplus(const SDL_Event* event, bool* was_exposed) {
    if (!event || event->type != SDL_WINDOWEVENT) return false;
    if (event->window.event != SDL_WINDOWEVENT_EXPOSED) return event->window.event == SDL_WINDOWEVENT_MOVED;
    const bool is_repeat = *was_exposed;
    *was_exposed = true;
    return is_repeat;
}

int SDL_PollEvent(SDL_Event* event) {
    static bool was_exposed;
    int found = 0;
    do found = REAL(SDL_PollEvent)(event);
    while (found && is_surplus(event, &was_exposed));
    if (!found) was_exposed = false;
    note_events(event, found);
    if (GAME_CALLS_SDL) note_poll(found);
    return found;
}

int SDL_PeepEvents(SDL_Event* events, int count, SDL_eventaction action, Uint32 first, Uint32 last) {
    const int found = REAL(SDL_PeepEvents)(events, count, action, first, last);
    if (action == SDL_GETEVENT) note_events(events, found);
    return found;
}

static int wait_for_event(bool stepped, SDL_Event* event, int timeout_ms) {
    for (int waited_ms = 0; stepped; waited_ms += SLICE_MS) {
        REAL(SDL_PumpEvents)();
        if (REAL(SDL_HasEvents)(SDL_FIRSTEVENT, SDL_POLLSENTINEL - 1)) break;
        rest(SLICE_MS);
        if (timeout_ms >= 0 && waited_ms >= timeout_ms) return 0;
    }
    const int found = REAL(SDL_WaitEventTimeout)(event, timeout_ms);
    note_events(event, found);
    return found;
}

int SDL_WaitEvent(SDL_Event* event) { return wait_for_event(GAME_CALLS_SDL, event, -1); }

int SDL_WaitEventTimeout(SDL_Event* event, int timeout_ms) {
    return wait_for_event(GAME_CALLS_SDL, event, timeout_ms);
}

/* Programs are kept in a window, and told of a small display, so that there is room to enlarge them. */
enum { DISPLAY_WIDTH = 1024, DISPLAY_HEIGHT = 768 };

int SDL_GetDisplayBounds(int display, SDL_Rect* area) {
    (void)display;
    *area = (SDL_Rect){0, 0, DISPLAY_WIDTH, DISPLAY_HEIGHT};
    return 0;
}

int SDL_GetDisplayUsableBounds(int display, SDL_Rect* area) { return SDL_GetDisplayBounds(display, area); }

int SDL_GetDesktopDisplayMode(int display, SDL_DisplayMode* mode) {
    const int result = REAL(SDL_GetDesktopDisplayMode)(display, mode);
    mode->w = DISPLAY_WIDTH;
    mode->h = DISPLAY_HEIGHT;
    return result;
}

int SDL_GetCurrentDisplayMode(int display, SDL_DisplayMode* mode) {
    return SDL_GetDesktopDisplayMode(display, mode);
}

int SDL_SetWindowFullscreen(SDL_Window* window, Uint32 flags) {
    (void)flags;
    return REAL(SDL_SetWindowFullscreen)(window, 0);
}

/* Under the plugin a resizable window keeps its real size, unless it is drawn with GL. */
static Uint32 granted(Uint32 flags) {
    return flags & ~(SDL_WINDOW_FULLSCREEN_DESKTOP | (getenv("FIXED_SIZE") ? SDL_WINDOW_RESIZABLE : 0));
}

SDL_Window* SDL_CreateWindow(const char* title, int x, int y, int w, int h, Uint32 flags) {
    (void)x, (void)y;
    return REAL(SDL_CreateWindow)(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, w, h,
                                  granted(flags));
}

int SDL_CreateWindowAndRenderer(int w, int h, Uint32 flags, SDL_Window** window, SDL_Renderer** renderer) {
    return REAL(SDL_CreateWindowAndRenderer)(w, h, granted(flags), window, renderer);
}

void SDL_SetWindowResizable(SDL_Window* window, SDL_bool resizable) {
    REAL(SDL_SetWindowResizable)(window, resizable && granted(SDL_WINDOW_RESIZABLE));
}

/* A resizable window's limit would hold for the enlarged one too. */
void SDL_SetWindowMaximumSize(SDL_Window* window, int w, int h) {
    if (granted(SDL_WINDOW_RESIZABLE)) REAL(SDL_SetWindowMaximumSize)(window, w, h);
}

/* GL and we widen an RGB565 texture's pixels with other low bits. */
static int depth = 32;

SDL_Texture* SDL_CreateTexture(SDL_Renderer* renderer, Uint32 format, int access, int w, int h) {
    if (access == SDL_TEXTUREACCESS_STREAMING) depth = format == SDL_PIXELFORMAT_RGB565 ? 16 : 32;
    return REAL(SDL_CreateTexture)(renderer, format, access, w, h);
}

static void note_size(SDL_Window* window) {
    int width = 0, height = 0;
    if (window) REAL(SDL_GetWindowSize)(window, &width, &height);
    world->width = width;
    world->height = height;
    world->depth = depth;
}

void SDL_RenderPresent(SDL_Renderer* renderer) {
    if (GAME_CALLS_SDL) begin_whole_frame(SWAP_MS);
    REAL(SDL_RenderPresent)(renderer);
    note_size(REAL(SDL_RenderGetWindow)(renderer));
}

void SDL_GL_SwapWindow(SDL_Window* window) {
    if (GAME_CALLS_SDL) begin_whole_frame(SWAP_MS);
    REAL(SDL_GL_SwapWindow)(window);
    note_size(window);
}

int SDL_UpdateWindowSurface(SDL_Window* window) {
    if (GAME_CALLS_SDL) begin_whole_frame(FLIP_MS);
    note_size(window);
    return REAL(SDL_UpdateWindowSurface)(window);
}

int SDL_UpdateWindowSurfaceRects(SDL_Window* window, const SDL_Rect* areas, int count) {
    if (GAME_CALLS_SDL) note_update();
    note_size(window);
    return REAL(SDL_UpdateWindowSurfaceRects)(window, areas, count);
}
