#pragma once

// libsdl-hybrid-hooks.so, which the launcher puts into a game. Named in LD_AUDIT, it steers the loader
// (loader.c). Named in LD_PRELOAD, it stands before some calls of the C library, and passes them on unchanged
// unless a variable of variables.h says otherwise.
#include <stdint.h>

#include "launcher/hooks/variables.h"

// Begins the definition of a replacement for a function. Only the linker sees its name, which the system's
// headers may declare otherwise, or make a macro of.
#define HOOK(result, name, parameters)                                                     \
    __attribute__((visibility("default"))) result hooked_##name parameters __asm__(#name); \
    result hooked_##name parameters

// The function that a hook replaces.
#define NEXT(name)                                \
    __extension__({                               \
        static void* _Atomic found;               \
        if (!found) found = next_function(#name); \
        (typeof(&hooked_##name))found;            \
    })
void* next_function(const char* name);

// Inside a hook: whether the game called it, rather than GL, a sound server's library or a shell.
#define CALLED_BY_GAME() is_game_code(__builtin_return_address(0))
bool is_game_code(const void* address);

// Whether the date and the game's random seeds are to be the same in every run.
bool chance_is_fixed(void);

// The name of a new file of repeatable noise, good until the next call. Null on failure.
const char* noise_file(void);

// Takes it that the next seed is made of this, if it is the same number.
void note_date_read(int64_t seconds);
