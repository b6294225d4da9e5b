/* The stepped clock, for the calls of either version of SDL. Time passes for the game's main thread only in
 * those calls, by fixed amounts, and the game stands still between the turns that the harness gives it. So it
 * reaches the same frame in every run, however busy the machine is. */
#ifndef SDL_HYBRID_TEST_GAMES_STEPPED_CLOCK_H
#define SDL_HYBRID_TEST_GAMES_STEPPED_CLOCK_H

#include <stdbool.h>

#include "world.h"

#pragma GCC visibility push(hidden)

enum {
    ASKING_MS = 3, /* Asking takes time, or a game that waits in a loop would wait for ever. */
    FLIP_MS = 5,
    SWAP_MS = 30,  /* Each of OpenGL's frames is dear without a GPU. */
    SLICE_MS = 10, /* Timers run, and a turn may end, this often in a long sleep. */
    MAX_TIMERS = 64,
};

typedef uint32_t (*TimerCallback)(uint32_t interval_ms, void* argument);

/* The first is SDL_SetTimer's. */
extern struct Timer {
    TimerCallback callback;
    void* argument;
    uint32_t interval_ms, due_ms;
} timers[MAX_TIMERS];

/* Null if all are in use. */
struct Timer* add_timer(uint32_t interval_ms, TimerCallback callback, void* argument);

bool is_stepped_for(void* caller);
#define GAME_CALLS_SDL is_stepped_for(__builtin_return_address(0))

/* Returns the time afterwards. */
uint32_t pass(uint32_t ms);

/* The game sleeps or looks for input, so its frame is whole, and the turn may end. */
void rest(uint32_t ms);

void note_poll(bool found);
void note_update(void);
void begin_whole_frame(uint32_t ms);

#pragma GCC visibility pop

#endif
