// Tells the game's code from the system's, which must keep real time and real chance.
#define _GNU_SOURCE
#include <link.h>
#include <string.h>

#include "launcher/hooks/hooks.h"

// A game that is written in one of these languages calls the C library from its interpreter.
static const char* const kInterpreters[] = {"/libperl", "/perl/",   "/libpython", "/lib-dynload/",
                                            "/liblua",  "/libruby", "/libtcl"};

typedef struct {
    uintptr_t address;
    int objects_seen;
    bool is_games;
    bool sdl_is_loaded;
} Search;

static bool is_sdl(const char* file) {
    return strstr(file, "libSDL-1.") == file || strstr(file, "libSDL2-2.") == file;
}

static bool links_sdl(ElfW(Addr) base, const ElfW(Dyn) * entries) {
    ElfW(Addr) strings = 0;
    for (const ElfW(Dyn)* entry = entries; entry->d_tag != DT_NULL; ++entry)
        if (entry->d_tag == DT_STRTAB) strings = entry->d_un.d_ptr;
    // The loader has added the base, unless the entries are read-only.
    if (strings < base) strings += base;
    for (const ElfW(Dyn)* entry = entries; entry->d_tag != DT_NULL; ++entry)
        if (entry->d_tag == DT_NEEDED && is_sdl((const char*)strings + entry->d_un.d_val)) return true;
    return false;
}

static bool is_interpreter(const char* path) {
    for (size_t i = 0; i < sizeof kInterpreters / sizeof *kInterpreters; ++i)
        if (strstr(path, kInterpreters[i])) return true;
    return false;
}

static int visit(struct dl_phdr_info* object, size_t size, void* data) {
    (void)size;
    Search* search = data;
    const bool is_program = search->objects_seen++ == 0;
    const ElfW(Dyn)* entries = NULL;
    bool holds_address = false;
    for (int i = 0; i < object->dlpi_phnum; ++i) {
        const ElfW(Phdr)* segment = &object->dlpi_phdr[i];
        const uintptr_t start = object->dlpi_addr + segment->p_vaddr;
        if (segment->p_type == PT_DYNAMIC) entries = (const ElfW(Dyn)*)start;
        if (segment->p_type == PT_LOAD && search->address - start < segment->p_memsz) holds_address = true;
    }
    search->sdl_is_loaded |= is_sdl(basename(object->dlpi_name));
    if (holds_address)
        search->is_games = is_program || is_interpreter(object->dlpi_name) ||
                           (entries && links_sdl(object->dlpi_addr, entries));
    return 0;
}

// The game is the program, its interpreter, and each library that links SDL, in a process that has loaded
// SDL.
bool is_game_code(const void* address) {
    // Each entry is an address, with the answer in its lowest bit.
    static _Atomic uintptr_t answers[251];
    const uintptr_t key = (uintptr_t)address & ~(uintptr_t)1;
    _Atomic uintptr_t* answer = &answers[key % (sizeof answers / sizeof *answers)];
    const uintptr_t known = *answer;
    if ((known & ~(uintptr_t)1) == key) return known & 1;

    Search search = {.address = (uintptr_t)address};
    dl_iterate_phdr(visit, &search);
    if (!search.sdl_is_loaded) return false;
    *answer = key | search.is_games;
    return search.is_games;
}
