#pragma once

#include <dlfcn.h>

/* OVERRIDE(result, name, (parameters)) { ... } defines `name` for the one library that this is linked into.
   It is weak, since a game may have a function of its own by that name. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a parameter list. */
#define OVERRIDE(result, name, parameters)                                                        \
    __attribute__((weak, visibility("hidden"))) result override_##name parameters __asm__(#name); \
    result override_##name parameters
/* NOLINTEND(bugprone-macro-parentheses) */

/* The function that an override hides. */
#define ORIGINAL(name) ((typeof(&override_##name))dlsym(RTLD_DEFAULT, #name))
