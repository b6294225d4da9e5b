// Answers the loader's every search for SDL 1.2 with the library beside this one. So ours wins over an RPATH,
// a bundled copy, and a script that sets its own LD_LIBRARY_PATH. LD_PRELOAD would do that too, but would
// break each SDL2 program that the script starts, since the two versions share names.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <stdio.h>
#include <string.h>

#include "launcher/hooks/hooks.h"

static char our_sdl12[PATH_MAX];
static char our_sdl11[PATH_MAX];

HOOK(unsigned, la_version, (unsigned version)) {
    Dl_info self;
    if (!dladdr(our_sdl12, &self) || !strchr(self.dli_fname, '/')) return 0;
    const int folder_length = (int)(strrchr(self.dli_fname, '/') - self.dli_fname);
    snprintf(our_sdl12, sizeof our_sdl12, "%.*s/libSDL-1.2.so.0", folder_length, self.dli_fname);
    snprintf(our_sdl11, sizeof our_sdl11, "%.*s/libSDL-1.1.so.0", folder_length, self.dli_fname);
    return version;
}

HOOK(const char*, la_objsearch, (const char* name, const uintptr_t*, unsigned stage)) {
    const char* file = basename(name);
    if (stage != LA_SER_ORIG) return name;
    if (strstr(file, "libSDL-1.1.so") == file) return our_sdl11;
    return strstr(file, "libSDL-1.2.so") == file || strcmp(file, "libSDL.so") == 0 ? our_sdl12 : name;
}

// Before glibc 2.36, RTLD_NEXT finds a name's oldest version. Of those that we replace, only i386's fopen has
// an old one that differs. No lookup may fail: that allocates, and a game's allocator may be the caller.
void* next_function(const char* name) {
#ifdef __i386__
    if (strcmp(name, "fopen") == 0) return dlvsym(RTLD_NEXT, name, "GLIBC_2.1");
#endif
    return dlsym(RTLD_NEXT, name);
}
