// A game that brings its own C++ runtime, libpng, zlib and SDL_gfx under their usual names. A portable build
// must call none of them. It shows four colours, for scripts/check-portable to compare.
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

#define DECOY(name)                                                                \
    __attribute__((visibility("default"))) void decoy_##name(void) __asm__(#name); \
    void decoy_##name(void) { fail("the library called the game's " #name); }

static void fail(const char* cause) {
    fprintf(stderr, "neighbour: %s\n", cause);
    exit(1);
}

DECOY(png_image_write_to_memory)
DECOY(png_image_begin_read_from_file)
DECOY(ini_parse_stream)
DECOY(zoomSurface)
DECOY(adler32)
DECOY(__cxa_throw)
DECOY(__gxx_personality_v0)

static int wait_for_ever(void* semaphore) { return SDL_SemWait(semaphore); }

int main(void) {
    if (SDL_Init(SDL_INIT_VIDEO) < 0) fail(SDL_GetError());
    // Inside the library this is an exception.
    if (SDL_SetVideoMode(100, 60, 99, 0) || !SDL_strstr(SDL_GetError(), "99"))
        fail("a bad mode gave no error");
    // And here the system's unwinder passes through the library's frames.
    SDL_KillThread(SDL_CreateThread(wait_for_ever, SDL_CreateSemaphore(0)));

    SDL_Surface* screen = SDL_SetVideoMode(100, 60, 32, 0);
    if (!screen) fail(SDL_GetError());
    const Uint32 colours[] = {0xff0000, 0x00ff00, 0x0000ff, 0xffffff};
    for (int quarter = 0; quarter < 4; ++quarter) {
        SDL_Rect area = {(Sint16)(quarter % 2 * 50), (Sint16)(quarter / 2 * 30), 50, 30};
        SDL_FillRect(screen, &area, colours[quarter]);
    }
    SDL_Flip(screen);
    for (SDL_Event event; SDL_WaitEvent(&event) && event.type != SDL_QUIT;) continue;
    SDL_Quit();
    return 0;
}
