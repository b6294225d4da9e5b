#pragma once

#include "support/geometry.h"
#include "support/shared_library.h"

// A function of Xlib, which SDL2 has loaded and we do not link.
#define HYBRID_XLIB(name) HYBRID_FUNCTION_IN(SharedLibrary("libX11.so.6"), name)

// What we ask of Xlib itself. On other backends these do nothing, and give false.
namespace hybrid {

// Whether there is a window manager that sizes a fullscreen window.
bool x_manager_knows_fullscreen();

// An X server copies whole rows of an image faster than parts of them, so a wide area is best sent so.
constexpr Rect cheapest_to_send(Rect area, int window_width) {
    return area.w * 3 >= window_width * 2 ? Rect{0, area.y, window_width, area.h} : area;
}

// When Xlib loses its server, it locks all other threads out and calls exit(). From the first call of
// watch_x_server() on, exit handlers can ask whether that is why they run.
void watch_x_server();
bool x_server_is_lost();

// While one lives, an error from the X server fails a call and not the process. Without a DRI driver, GLX
// raises one for each new context. Any thread may have one.
class XErrorTrap {
public:
    XErrorTrap();
    XErrorTrap(const XErrorTrap&) = delete;
    XErrorTrap& operator=(const XErrorTrap&) = delete;
    ~XErrorTrap();

private:
    [[maybe_unused]] bool is_set_ = false;
};

}  // namespace hybrid
