/* Preloaded into each game, so that it meets the same world on both libraries.
 * docs/compatibility.md lists each thing that is changed. */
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
    return next ? next : dlsym(dlopen(kSdlLibrary, RTLD_LAZY), name);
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
