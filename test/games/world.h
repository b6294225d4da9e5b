/* What the two halves of the library that is preloaded into each game share. */
#ifndef SDL_HYBRID_TEST_GAMES_WORLD_H
#define SDL_HYBRID_TEST_GAMES_WORLD_H

#include <SDL/SDL.h>

/* The file that WORLD names, which the harness maps too. world.py has the same fields. */
struct World {
    /* Written by the harness. */
    Uint32 stepped;   /* Whether the game has the stepped clock. */
    Uint32 turn;      /* Raised to let the game go on, */
    Uint32 until_ms;  /* up to this time, */
    Uint32 one_frame; /* or, if this is set, until it has drawn a frame. */
    /* Written in the game. */
    Uint32 ended_turn;
    Uint32 now_ms;
    Uint32 width, height, depth;
    Uint32 overlay; /* Whether it has shown a YUV overlay. */
};

extern volatile struct World* world __attribute__((visibility("hidden")));

void* next_function(const char* name) __attribute__((visibility("hidden")));

/* The file name of the library that holds `code`. That of the program itself is empty. */
const char* library_of(void* code) __attribute__((visibility("hidden")));

/* The function that ours of the same name hides. */
#define REAL(function)                                \
    ({                                                \
        static void* found;                           \
        if (!found) found = next_function(#function); \
        (__typeof__(&(function)))found;               \
    })

#endif
