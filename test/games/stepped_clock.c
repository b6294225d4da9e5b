/* The clock itself, with the C library's calls and those that are alike in both versions of SDL. */
#define _GNU_SOURCE
#include "stepped_clock.h"

#include <dlfcn.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum { OVERTIME_MS = 250 }; /* How long past its turn a game may take to come to rest. */

static const time_t kDate = 946728000; /* Noon on 1 January 2000. */

struct Timer timers[MAX_TIMERS];

static bool drawn;    /* In this turn. */
static bool draining; /* The last call here was a poll that found an event. */
static bool flipped;  /* Since the last rest. */

/* Other threads, a wrapper script's commands and the game's children keep the real time. */
static bool on_main_thread(void) {
    static pid_t game;
    if (!game && dlopen(kSdlLibrary, RTLD_LAZY | RTLD_NOLOAD)) game = getpid();
    return gettid() == game;
}

/* So do SDL itself, and SDL_mixer, which shares its times with the audio thread. */
static bool is_sdl(const char* library) {
    return strstr(library, "libSDL-") || strstr(library, "libSDL2-") || strstr(library, "_mixer-");
}

bool is_stepped_for(void* caller) {
    return world->stepped && !is_sdl(library_of(caller)) && on_main_thread();
}

/* Xlib, Mesa and their like ask the C library for the time too. */
#define GAME_CALLS_LIBC \
    (world->stepped && *library_of(__builtin_return_address(0)) == '\0' && on_main_thread())

static void end_turn(void) {
    const uint32_t turn = world->ended_turn = world->turn;
    while (world->turn == turn) REAL(usleep)(2000);
    drawn = false;
}

static void run_timers(void) {
    static bool running;
    if (running) return;
    running = true;
    for (struct Timer* timer = timers; timer < timers + MAX_TIMERS; ++timer) {
        if (!timer->callback || world->now_ms < timer->due_ms) continue;
        timer->interval_ms = timer->callback(timer->interval_ms, timer->argument);
        timer->due_ms = world->now_ms + timer->interval_ms;
        if (timer->interval_ms == 0) timer->callback = NULL;
    }
    running = false;
}

uint32_t pass(uint32_t ms) {
    draining = false;
    world->now_ms += ms;
    run_timers();
    if (world->now_ms >= world->until_ms + OVERTIME_MS) end_turn();
    return world->now_ms;
}

void rest(uint32_t ms) {
    flipped = false;
    do {
        if (world->now_ms >= world->until_ms || (world->one_frame && drawn)) end_turn();
        const uint32_t slice = ms < SLICE_MS ? ms : SLICE_MS;
        pass(slice);
        ms -= slice;
    } while (ms > 0);
}

static void rest_us(long us) { rest(us < 1000 ? 1 : us / 1000); }

uint32_t SDL_GetTicks(void) { return GAME_CALLS_SDL ? pass(ASKING_MS) : REAL(SDL_GetTicks)(); }

void SDL_Delay(uint32_t ms) {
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
    const uint32_t ms = pass(ASKING_MS);
    *now = (struct timeval){kDate + ms / 1000, ms % 1000 * 1000L};
    return 0;
}

int clock_gettime(clockid_t clock, struct timespec* now) {
    if (!GAME_CALLS_LIBC) return REAL(clock_gettime)(clock, now);
    const uint32_t ms = pass(ASKING_MS);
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
void note_poll(bool found) {
    if (!draining) rest(ASKING_MS);
    draining = found;
}

void SDL_PumpEvents(void) {
    REAL(SDL_PumpEvents)();
    if (!GAME_CALLS_SDL) return;
    rest(ASKING_MS);
    REAL(SDL_PumpEvents)(); /* For what came while the game stood still. */
}

struct Timer* add_timer(uint32_t interval_ms, TimerCallback callback, void* argument) {
    for (struct Timer* timer = timers + 1; timer < timers + MAX_TIMERS; ++timer) {
        if (timer->callback) continue;
        *timer = (struct Timer){callback, argument, interval_ms, world->now_ms + interval_ms};
        return timer;
    }
    return NULL;
}

void note_update(void) {
    drawn = true;
    draining = false;
}

/* A game that never rests, as in a fade, has finished one frame when it shows the next. */
void begin_whole_frame(uint32_t ms) {
    if (flipped) rest(0);
    pass(ms);
    note_update();
    flipped = true;
}
