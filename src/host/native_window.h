#pragma once

// Include this last, since it brings X11's macros with it.

#include <optional>

#include "host/sdl2.h"

// After host/sdl2.h, which says how SDL2 is declared.
#include <SDL2/SDL_syswm.h>

namespace hybrid {

// The handles that a backend has for a window. None if the window is null, or on another backend.
inline std::optional<SDL_SysWMinfo> native_window(SDL_Window* window, SDL_SYSWM_TYPE backend) {
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version);
    if (!window || !sdl2().GetWindowWMInfo(window, &info) || info.subsystem != backend) return std::nullopt;
    return info;
}

#ifdef SDL_VIDEO_DRIVER_X11
// The members `display` and `window`. Throws Error.
inline auto x_window_of(SDL_Window* window) {
    const std::optional native = native_window(window, SDL_SYSWM_X11);
    if (!native) throw sdl2_error("Cannot reach the X server");
    return native->info.x11;
}
#endif

}  // namespace hybrid
