#pragma once

#include "support/geometry.h"

namespace hybrid {

// What we need to know of the SDL2 video driver underneath.
struct Backend {
    bool is_x11 = false;
    bool is_android = false;       // Its one window is the whole display, whatever size SDL2 is told.
    bool shows_nothing = false;    // Its GL surfaces keep the size they were made with.
    bool has_framebuffer = false;  // A window can be drawn in without GL.
    bool presents_by_egl = false;  // Swapping EGL's buffers is all that it takes to show them.
};

Backend current_backend();

// Whether this is X11 with a window manager that sizes a fullscreen window.
bool x_manager_knows_fullscreen();

// An X server copies whole rows of an image faster than parts of them, so a wide area is best sent so.
constexpr Rect cheapest_to_send(Rect area, int window_width) {
    return area.w * 3 >= window_width * 2 ? Rect{0, area.y, window_width, area.h} : area;
}

// When Xlib loses its server, it locks all other threads out and calls exit(). From the first call of
// watch_x_server() on, exit handlers can ask whether that is why they run.
void watch_x_server();
bool x_server_is_lost();

// While it lives, an error from the X server fails a call and not the process. Without a DRI driver, GLX
// raises one for each new context.
class XErrorTrap {
public:
    XErrorTrap();
    XErrorTrap(const XErrorTrap&) = delete;
    XErrorTrap& operator=(const XErrorTrap&) = delete;
    ~XErrorTrap();

private:
    using Handler = int (*)(void* display, void* error);
    Handler earlier_ = nullptr;
};

}  // namespace hybrid
