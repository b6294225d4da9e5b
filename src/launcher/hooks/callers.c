// Tells the game's code from the system's, which must keep real time and real chance.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <stdio.h>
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

static int visit(struct dl_phdr_info* object, size_t, void* data) {
    Search* search = data;
    const bool is_program = search->objects_seen++ == 0;
    const ElfW(Dyn)* entries = nullptr;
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

// Null unless a sanitizer's runtime is in the process.
extern void sanitizer_function(void) __asm__("__sanitizer_print_stack_trace") __attribute__((weak));

// clang links a sanitizer's runtime into the program. Its interceptors then get everyone's calls before we
// do.
static bool is_interceptor(const void* address) {
    Dl_info symbol;
    if (!sanitizer_function || !dladdr(address, &symbol) || !symbol.dli_sname) return false;
    char alias[128];
    snprintf(alias, sizeof alias, "__interceptor_%s", symbol.dli_sname);
    return strstr(symbol.dli_sname, "__interceptor_") || dlsym(RTLD_DEFAULT, alias);
}

// Where the function that `address` returns into was itself called from.
static const void* caller_before(const void* address) {
    void* frames[12];
    const int count = backtrace(frames, sizeof frames / sizeof *frames);
    for (int i = 0; i + 1 < count; ++i)
        if (frames[i] == address) return frames[i + 1];
    return nullptr;
}

typedef enum { kSystem, kGame, kInterceptor, kOwnerBits = 3 } Owner;

static Owner owner_of(const void* address) {
    // Each entry is an address, with the answer in its lowest bits.
    static _Atomic uintptr_t answers[251];
    const uintptr_t key = (uintptr_t)address & ~(uintptr_t)kOwnerBits;
    _Atomic uintptr_t* answer = &answers[key % (sizeof answers / sizeof *answers)];
    const uintptr_t known = *answer;
    if ((known & ~(uintptr_t)kOwnerBits) == key) return known & kOwnerBits;

    Search search = {.address = (uintptr_t)address};
    dl_iterate_phdr(visit, &search);
    if (!search.sdl_is_loaded) return kSystem;
    const Owner owner = !search.is_games ? kSystem : is_interceptor(address) ? kInterceptor : kGame;
    *answer = key | owner;
    return owner;
}

// The game is the program, its interpreter, and each library that links SDL, in a process that has loaded
// SDL.
bool is_game_code(const void* address) {
    const Owner owner = owner_of(address);
    return (owner == kInterceptor ? owner_of(caller_before(address)) : owner) == kGame;
}
