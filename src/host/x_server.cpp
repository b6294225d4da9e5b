#include "host/x_server.h"

#include "host/sdl2.h"

#if defined(SDL_VIDEO_DRIVER_X11) && !defined(__ANDROID__)

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>

#include "host/backend.h"
#include "host/video_mutex.h"
#include "support/shared_library.h"

// Last, for its macros.
#include <X11/Xlib.h>

namespace hybrid {
namespace {

constinit std::atomic<bool> server_lost = false;

// Xlib has one error handler for the process, so the first trap sets it and the last restores it.
constinit std::mutex traps_mutex;
constinit int traps = 0;
constinit XErrorHandler untrapped_handler = nullptr;

}  // namespace

// The root's property tells of a manager that knows fullscreen. It outlasts one that dies; WM_S0 does not.
bool x_manager_knows_fullscreen() {
    if (!current_backend().is_x11) return false;
    const std::unique_ptr<Display, decltype(&XCloseDisplay)> display(HYBRID_XLIB(XOpenDisplay)(nullptr),
                                                                     HYBRID_XLIB(XCloseDisplay));
    if (!display) return false;
    const auto atom = [&](const char* name) { return HYBRID_XLIB(XInternAtom)(display.get(), name, False); };
    if (HYBRID_XLIB(XGetSelectionOwner)(display.get(), atom("WM_S0")) == None) return false;

    int count = 0;
    const std::unique_ptr<Atom, decltype(&XFree)> properties(
        HYBRID_XLIB(XListProperties)(display.get(), DefaultRootWindow(display.get()), &count),
        HYBRID_XLIB(XFree));
    return std::count(properties.get(), properties.get() + count, atom("_NET_SUPPORTING_WM_CHECK")) > 0;
}

void watch_x_server() {
    if (!current_backend().is_x11) return;
    static const XIOErrorHandler earlier = HYBRID_XLIB(XSetIOErrorHandler)([](Display* display) {
        server_lost = true;
        // Exit handlers need it, and Xlib may have locked its holder out.
        video_mutex().seize();
        return earlier(display);
    });
}

bool x_server_is_lost() { return server_lost; }

XErrorTrap::XErrorTrap() : is_set_(current_backend().is_x11) {
    if (!is_set_) return;
    const std::lock_guard lock(traps_mutex);
    if (traps == 0)
        untrapped_handler = HYBRID_XLIB(XSetErrorHandler)([](Display*, XErrorEvent*) { return 0; });
    ++traps;
}

XErrorTrap::~XErrorTrap() {
    if (!is_set_) return;
    const std::lock_guard lock(traps_mutex);
    if (--traps == 0) HYBRID_XLIB(XSetErrorHandler)(untrapped_handler);
}

}  // namespace hybrid

#else

namespace hybrid {

bool x_manager_knows_fullscreen() { return false; }
void watch_x_server() {}
bool x_server_is_lost() { return false; }
XErrorTrap::XErrorTrap() = default;
XErrorTrap::~XErrorTrap() = default;

}  // namespace hybrid

#endif
