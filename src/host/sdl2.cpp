#include "host/sdl2.h"

#include <dlfcn.h>

#include <optional>

#include "support/privilege.h"
#include "support/shared_library.h"
#include "support/text.h"

namespace hybrid {
namespace {

constinit std::optional<Sdl2> given;

Sdl2 load() {
    distrust_environment();
#ifdef SDL_HYBRID_SYMBOL_PREFIX
    void* const scope = RTLD_DEFAULT;
#define HYBRID_LOAD(name, slot) &::SDL_##name,
#else
    const SharedLibrary library("libSDL2-2.0.so.0");
    void* const scope = library.handle();
#define HYBRID_LOAD(name, slot) HYBRID_FUNCTION_IN(library, SDL_##name),
#endif
    Sdl2 functions{HYBRID_SDL2_FUNCTIONS(HYBRID_LOAD)};
#undef HYBRID_LOAD
    functions.DestroyWindowSurface =
        reinterpret_cast<decltype(Sdl2::DestroyWindowSurface)>(dlsym(scope, "SDL_DestroyWindowSurface"));
    return functions;
}

}  // namespace

const Sdl2& sdl2() {
    static const Sdl2 functions = given ? *given : load();
    return functions;
}

void use_sdl2(const Sdl2& functions) { given = functions; }

Error sdl2_error(const char* action) { return Error(format("%s: %s", action, sdl2().GetError())); }

}  // namespace hybrid
