// Lets a game that uses GLEW start with no display. glewInit loads every GL function, and then fails because
// the context is EGL's, so there is no GLX to ask for its extensions.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "launcher/hooks/hooks.h"

enum { kGlewOk = 0, kGlewNoGlVersion = 1, kGlewNoGlxDisplay = 4 };

typedef unsigned (*Init)(void);

// A library that was loaded with RTLD_LOCAL has its GLEW out of NEXT's reach.
static Init init_linked_to(const void* caller) {
    Dl_info object;
    void* library = dladdr(caller, &object) ? dlopen(object.dli_fname, RTLD_LAZY | RTLD_NOLOAD) : nullptr;
    if (!library) return nullptr;
    const Init init = __extension__(Init) dlsym(library, "glewInit");
    dlclose(library);
    return init;
}

HOOK(unsigned, glewInit, (void)) {
    Init init = NEXT(glewInit);
    if (!init) init = init_linked_to(__builtin_return_address(0));
    const unsigned result = init ? init() : kGlewNoGlVersion;
    const char* backend = getenv("SDL_HYBRID_BACKEND");
    return result == kGlewNoGlxDisplay && backend && strcmp(backend, "offscreen") == 0 ? kGlewOk : result;
}
