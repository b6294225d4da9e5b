/* Preloaded below the stepped clock, to give a library the fault that FAULT names. See
 * classic_harness_test.py. */
#define _GNU_SOURCE
#include <SDL/SDL.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Faults begin when the pointer comes in, so that the start takes no longer for them. */
static int has_fault(const char* name) {
    int x = 0;
    SDL_GetMouseState(&x, NULL);
    return x > 0 && strcmp(getenv("FAULT"), name) == 0;
}

static void update(SDL_Surface* screen) {
    SDL_Rect whole = {0, 0, screen->w, screen->h};
    ((__typeof__(&SDL_UpdateRects))dlsym(RTLD_NEXT, "SDL_UpdateRects"))(screen, 1, &whole);
}

static void flip_bits(SDL_Surface* screen, int bytes, Uint8 bits) {
    for (int i = 0; i < bytes; ++i) ((Uint8*)screen->pixels)[i] ^= bits;
}

/* Shows the screen with some bits changed in its first bytes. */
static void update_changed(SDL_Surface* screen, int bytes, Uint8 bits) {
    flip_bits(screen, bytes, bits);
    update(screen);
    flip_bits(screen, bytes, bits);
}

void SDL_UpdateRects(SDL_Surface* screen, int count, SDL_Rect* areas) {
    static int updates;
    (void)count, (void)areas;
    if (has_fault("crash")) abort();
    if (has_fault("dropped frames") && ++updates % 2) return;
    if (has_fault("flicker")) {
        update_changed(screen, screen->pitch, 0x80);
        usleep(40000);
    }
    update_changed(screen, has_fault("one level of one pixel"), 1);
}
