#pragma once

#include <exception>
#include <new>

#include "sdl12/cancellation.h"

// Old 32-bit x86 programs call in with a stack that is aligned to 4 bytes only.
#ifdef __i386__
#define SDL12_ENTRY_POINT __attribute__((visibility("default"), force_align_arg_pointer))
#else
#define SDL12_ENTRY_POINT __attribute__((visibility("default")))
#endif

#ifdef SDL_HYBRID_SYMBOL_PREFIX
#define SDL12_SYMBOL_PREFIX "Hybrid_"
#else
#define SDL12_SYMBOL_PREFIX ""
#endif

// Begins the definition of an exported function: SDL12_EXPORT(int, SDL_Flip, (Surface* screen)) { ... }
// Only the linker sees the public name, which in C++ is often SDL2's.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a parameter list.
#define SDL12_EXPORT(result, name, parameters)                                              \
    SDL12_ENTRY_POINT result exported_##name parameters __asm__(SDL12_SYMBOL_PREFIX #name); \
    result exported_##name parameters
// NOLINTEND(bugprone-macro-parentheses)

namespace sdl12 {

// Sets what SDL_GetError gives on this thread. The arguments may point into that text.
[[gnu::format(printf, 1, 2)]] void set_error(const char* pattern, ...);

// Sets the error and gives the failure value: return fail(-1, "No such track: %d", track);
template <typename Result, typename... Arguments>
Result fail(Result failure, const char* pattern, Arguments... arguments) {
    if constexpr (sizeof...(arguments) == 0)
        set_error("%s", pattern);
    else
        set_error(pattern, arguments...);
    return failure;
}

// Turns an exception into the error string. Every export and callback that might throw runs inside one of
// these. SDL_KillThread waits for it to end, but it lets through the unwinding from a KillableWait.
template <typename Body>
void guarded(Body&& body) {
    const KillShield shield;
    try {
        body();
    } catch (const std::bad_alloc&) {
        set_error("Out of memory");
    } catch (const std::exception& error) {
        set_error("%s", error.what());
    }
}

template <typename Failure, typename Body>
auto guarded(Failure failure, Body&& body) {
    decltype(body()) result = failure;
    guarded([&] { result = body(); });
    return result;
}

}  // namespace sdl12
