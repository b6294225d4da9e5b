/* Preloaded into each game, so that it meets the same world on both libraries, and the harness learns its
 * mode. docs/compatibility.md lists each thing that is changed. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "world.h"

/* Until the file is mapped: other libraries' constructors may run before ours. */
static struct World unmapped;
volatile struct World* world = &unmapped;

__attribute__((constructor)) static void map_world(void) {
    const char* path = getenv("WORLD");
    if (!path) return;
    const int file = open(path, O_RDWR);
    world = mmap(NULL, sizeof *world, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
}

void* next_function(const char* name) {
    void* next = dlsym(RTLD_NEXT, name);
    /* Language bindings load SDL where RTLD_NEXT does not look. */
    return next ? next : dlsym(dlopen("libSDL-1.2.so.0", RTLD_LAZY), name);
}

const char* library_of(void* code) {
    struct dl_find_object found;
    return _dl_find_object(code, &found) == 0 ? basename(found.dlfo_link_map->l_name) : "";
}

/* The same levels are dealt. */
void srand(unsigned seed) { (void)seed; }
void srandom(unsigned seed) { (void)seed; }
void srand48(long seed) { (void)seed; }

/* A music player on the audio thread, or a library below SDL, would take numbers from the game's sequence. */
static int next_number(void* caller) {
    static __thread unsigned seeds[] = {1, 1};
    return rand_r(&seeds[*library_of(caller) != '\0']);
}

int rand(void) { return next_number(__builtin_return_address(0)); }
long random(void) { return next_number(__builtin_return_address(0)); }

/* std.random.unpredictableSeed, for the games that are written in D. */
unsigned d_seed(void) __asm__("_D3std6random17unpredictableSeedFNdNeZk");
unsigned d_seed(void) { return 1; }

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
