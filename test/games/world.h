/* What the parts of the library that is preloaded into each game share. */
#ifndef SDL_HYBRID_TEST_GAMES_WORLD_H
#define SDL_HYBRID_TEST_GAMES_WORLD_H

#include <stdint.h>

/* The file that WORLD names, which the harness maps too. world.py has the same fields. */
struct World {
    /* Written by the harness. */
    uint32_t stepped;       /* Whether the game has the stepped clock. */
    uint32_t turn;          /* Raised to let the game go on, */
    uint32_t until_ms;      /* up to this time, */
    uint32_t one_frame;     /* or, if this is set, until it has drawn a frame. */
    uint32_t counts_travel; /* Once the harness has moved the mouse by a relative step. */
    /* Written in the game. */
    uint32_t ended_turn;
    uint32_t now_ms;
    uint32_t width, height, depth;
    uint32_t overlay; /* Whether it has shown a YUV overlay. */
    /* The last click and key that an SDL2 program has taken from its queue. In relative mode a click has
     * no place, so this is how far the mouse has travelled. */
    uint32_t click_x, click_y, key;
    uint32_t relative;
};

extern volatile struct World* world __attribute__((visibility("hidden")));

/* The soname of the game's SDL. */
extern const char kSdlLibrary[] __attribute__((visibility("hidden")));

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
