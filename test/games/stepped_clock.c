/* The stepped clock. Time passes for the game's main thread only in the calls below, by fixed amounts, and
 * the game stands still between the turns that the harness gives it. So it reaches the same frame on both
 * libraries, however busy the machine is. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdbool.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "world.h"

enum {
    ASKING_MS = 3, /* Asking takes time, or a game that waits in a loop would wait for ever. */
    FLIP_MS = 5,
    SWAP_MS = 30,      /* Each of OpenGL's frames is dear without a GPU. */
    OVERTIME_MS = 250, /* How long past its turn a game may take to come to rest. */
    SLICE_MS = 10,     /* Timers run, and a turn may end, this often in a long sleep. */
    MAX_TIMERS = 64,
};

static const time_t kDate = 946728000; /* Noon on 1 January 2000. */

static struct _SDL_TimerID {
    SDL_NewTimerCallback callback;
    void* argument;
    Uint32 interval_ms, due_ms;
} timers[MAX_TIMERS]; /* The first is SDL_SetTimer's. */

static bool drawn;    /* In this turn. */
static bool draining; /* The last call here was a poll that found an event. */
static bool flipped;  /* Since the last rest. */

/* Other threads, a wrapper script's commands and the game's children keep the real time. */
static bool on_main_thread(void) {
    static pid_t game;
    if (!game && dlopen("libSDL-1.2.so.0", RTLD_LAZY | RTLD_NOLOAD)) game = getpid();
    return gettid() == game;
}

/* So do SDL itself, and SDL_mixer, which shares its times with the audio thread. */
static bool is_sdl(const char* library) {
    return strstr(library, "libSDL-") || strstr(library, "libSDL2-") || strstr(library, "_mixer-");
}

#define CALLER library_of(__builtin_return_address(0))
#define GAME_CALLS_SDL (world->stepped && !is_sdl(CALLER) && on_main_thread())
/* Xlib, Mesa and their like ask the C library for the time too. */
#define GAME_CALLS_LIBC (world->stepped && *CALLER == '\0' && on_main_thread())

static void end_turn(void) {
    const Uint32 turn = world->ended_turn = world->turn;
    while (world->turn == turn) REAL(usleep)(2000);
    drawn = false;
}

static void run_timers(void) {
    static bool running;
    if (running) return;
    running = true;
    for (SDL_TimerID timer = timers; timer < timers + MAX_TIMERS; ++timer) {
        if (!timer->callback || world->now_ms < timer->due_ms) continue;
        timer->interval_ms = timer->callback(timer->interval_ms, timer->argument);
        timer->due_ms = world->now_ms + timer->interval_ms;
        if (timer->interval_ms == 0) timer->callback = NULL;
    }
    running = false;
}

static Uint32 pass(Uint32 ms) {
    draining = false;
    world->now_ms += ms;
    run_timers();
    if (world->now_ms >= world->until_ms + OVERTIME_MS) end_turn();
    return world->now_ms;
}

/* The game sleeps or looks for input, so its frame is whole, and the turn may end. */
static void rest(Uint32 ms) {
    flipped = false;
    do {
        if (world->now_ms >= world->until_ms || (world->one_frame && drawn)) end_turn();
        const Uint32 slice = ms < SLICE_MS ? ms : SLICE_MS;
        pass(slice);
        ms -= slice;
    } while (ms > 0);
}

static void rest_us(long us) { rest(us < 1000 ? 1 : us / 1000); }

Uint32 SDL_GetTicks(void) { return GAME_CALLS_SDL ? pass(ASKING_MS) : REAL(SDL_GetTicks)(); }

void SDL_Delay(Uint32 ms) {
    const bool stepped = GAME_CALLS_SDL;
    /* While the display is sampled, the library must see that the game sleeps, as it would for a player. */
    if (stepped && world->one_frame && drawn) REAL(SDL_Delay)(ms < SLICE_MS ? ms : SLICE_MS);
    if (stepped)
        rest_us(1000L * ms);
    else
        REAL(SDL_Delay)(ms);
}

int usleep(useconds_t us) {
    if (!GAME_CALLS_LIBC) return REAL(usleep)(us);
    rest_us(us);
    return 0;
}

int nanosleep(const struct timespec* span, struct timespec* left) {
    if (!GAME_CALLS_LIBC) return REAL(nanosleep)(span, left);
    rest_us(span->tv_sec * 1000000 + span->tv_nsec / 1000);
    return 0;
}

int gettimeofday(struct timeval* now, void* zone) {
    if (!GAME_CALLS_LIBC) return REAL(gettimeofday)(now, zone);
    const Uint32 ms = pass(ASKING_MS);
    *now = (struct timeval){kDate + ms / 1000, ms % 1000 * 1000L};
    return 0;
}

int clock_gettime(clockid_t clock, struct timespec* now) {
    if (!GAME_CALLS_LIBC) return REAL(clock_gettime)(clock, now);
    const Uint32 ms = pass(ASKING_MS);
    *now = (struct timespec){kDate + ms / 1000, ms % 1000 * 1000000L};
    return 0;
}

/* Games with a generator of their own seed it from the date. */
time_t time(time_t* out) {
    if (!world->stepped) return REAL(time)(out);
    const time_t now = kDate + world->now_ms / 1000;
    if (out) *out = now;
    return now;
}

/* Only the first of a run of polls takes time, since the libraries may report a new window in more or fewer
 * events. */
int SDL_PollEvent(SDL_Event* event) {
    const int found = REAL(SDL_PollEvent)(event);
    if (!GAME_CALLS_SDL) return found;
    if (!draining) rest(ASKING_MS);
    draining = found;
    return found;
}

void SDL_PumpEvents(void) {
    REAL(SDL_PumpEvents)();
    if (!GAME_CALLS_SDL) return;
    rest(ASKING_MS);
    REAL(SDL_PumpEvents)(); /* For what came while the game stood still. */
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
    if (GAME_CALLS_SDL)
        for (SDL_TimerID timer = timers + 1; timer < timers + MAX_TIMERS; ++timer) {
            if (timer->callback) continue;
            *timer = (struct _SDL_TimerID){callback, argument, interval_ms, world->now_ms + interval_ms};
            return timer;
        }
    return REAL(SDL_AddTimer)(interval_ms, callback, argument);
}

SDL_bool SDL_RemoveTimer(SDL_TimerID timer) {
    if (timer < timers || timer >= timers + MAX_TIMERS) return REAL(SDL_RemoveTimer)(timer);
    timer->callback = NULL;
    return SDL_TRUE;
}

static Uint32 call_old_timer(Uint32 interval_ms, void* callback) {
    return ((SDL_TimerCallback)callback)(interval_ms);
}

int SDL_SetTimer(Uint32 interval_ms, SDL_TimerCallback callback) {
    if (!GAME_CALLS_SDL) return REAL(SDL_SetTimer)(interval_ms, callback);
    const SDL_NewTimerCallback call = interval_ms && callback ? call_old_timer : NULL;
    timers[0] = (struct _SDL_TimerID){call, (void*)callback, interval_ms, world->now_ms + interval_ms};
    return 0;
}

static void note_update(void) {
    drawn = true;
    draining = false;
}

/* A game that never rests, as in a fade, has finished one frame when it shows the next. */
static void begin_whole_frame(Uint32 ms) {
    if (flipped) rest(0);
    pass(ms);
    note_update();
    flipped = true;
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
