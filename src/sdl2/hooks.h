#pragma once

#include <span>
#include <type_traits>

#include "host/sdl2.h"

// The SDL2 plugin. A program's calls come to our hooks; sdl2() leads to SDL2 itself.
namespace hybrid::plugin {

// The function pointers through which a copy of SDL2 sends every public call.
using JumpTable = std::span<void*>;

namespace slot {
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a constant's name.
#define HYBRID_SLOT(name, number) constexpr std::size_t name = number;
HYBRID_SDL2_FUNCTIONS(HYBRID_SLOT)
#undef HYBRID_SLOT

// SDL 2.28 added these.
constexpr std::size_t HasWindowSurface = 835;
constexpr std::size_t DestroyWindowSurface = 836;
}  // namespace slot

// Returns -1.
int set_error(const char* message);

// Turns an exception into SDL2's error string, and a result of -1, zero or null.
template <auto Hook, typename Result, typename... Arguments>
Result guarded(Arguments... arguments) {
    try {
        return Hook(arguments...);
    } catch (const std::exception& error) {
        set_error(error.what());
    }
    if constexpr (std::is_same_v<Result, int>)
        return -1;
    else
        return Result();
}

// The table of an old SDL2 ends before the slots of newer functions.
template <typename Function, Function Hook>
void install(JumpTable table, std::size_t slot) {
    const Function function = guarded<Hook>;
    if (slot < table.size()) table[slot] = reinterpret_cast<void*>(function);
}

#define HYBRID_HOOK(table, name, hook) install<decltype(Sdl2::name), hook>(table, slot::name)

void hook_cursors(JumpTable table);
void hook_events(JumpTable table);
void hook_init(JumpTable table);
void hook_joysticks(JumpTable table);
void hook_mouse(JumpTable table);
void hook_opengl(JumpTable table);
void hook_rendering(JumpTable table);
void hook_surfaces(JumpTable table);
void hook_time(JumpTable table);
void hook_windows(JumpTable table);

// SDL2's getters take null for what the caller does not want.
inline void give(int first, int second, int* first_out, int* second_out) {
    if (first_out) *first_out = first;
    if (second_out) *second_out = second;
}

}  // namespace hybrid::plugin
