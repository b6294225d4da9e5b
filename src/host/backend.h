#pragma once

#include <functional>
#include <string>
#include <vector>

#include "host/x_server.h"

// What differs between the hosts that we run on, as data. The rows are in backend.cpp.
namespace hybrid {

// One of SDL2's video drivers.
struct Backend {
    bool is_x11 = false;
    bool is_android = false;
    // Its GL surfaces keep the size they were made with.
    bool shows_nothing = false;
    // A window can be drawn in without GL.
    bool has_framebuffer = false;
    // SDL_GL_SwapWindow only calls eglSwapBuffers, so we may swap by ourselves.
    bool presents_by_egl = false;
    // There is one window, and it is the whole display. Any other size may change the display's mode.
    bool fills_display = false;
    // A compositor sizes fullscreen windows, and tells nobody how much room its panels and title bars take.
    bool is_composited = false;
    // SDL2 replaces a window's EGL surface by itself, after a resize or a switch of virtual terminal. It
    // chooses the config from the GL attributes in force then, so those must stay the context's.
    bool remakes_surfaces = false;
    // In points. On KMSDRM, SDL2 copies a cursor into the display's plane without checking that it fits.
    int longest_cursor_side = 1024;
};

// The defaults above while SDL2's video is not running.
Backend current_backend();

// SDL2 itself, or sdl2-compat, which is SDL2's interface on SDL3.
struct Sdl2Library {
    // SDL_PushEvent crashes on an event that holds text, and event filters also get SDL3's own events.
    bool has_sdl3_events = false;
    bool new_filter_empties_queue = true;
};

Sdl2Library sdl2_library();

// The names for SDL_HINT_VIDEODRIVER that serve a user who names this backend, or none, best first. An empty
// name leaves the choice to SDL2.
std::vector<std::string> backends_to_try(const std::string& named);

// Starts SDL2's video on the first of those that works. `start` tries one name, and `stop` undoes that.
// Throws Error.
void start_first_backend(const std::string& named, const std::function<bool(const std::string&)>& start,
                         const std::function<void()>& stop);

}  // namespace hybrid
