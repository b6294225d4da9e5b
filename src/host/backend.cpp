#include "host/backend.h"

#include <algorithm>
#include <atomic>
#include <memory>
#include <string_view>

#include "host/sdl2.h"
#include "support/shared_library.h"

namespace hybrid {
namespace {

constinit std::atomic<bool> server_lost = false;

template <typename Function>
Function* xlib(const char* name) {
    return reinterpret_cast<Function*>(SharedLibrary("libX11.so.6").address_of(name));
}

template <typename Handler>
Handler replace_x_handler(const char* setter, Handler handler) {
    return xlib<Handler(Handler)>(setter)(handler);
}

}  // namespace

Backend current_backend() {
    const char* current = sdl2().GetCurrentVideoDriver();
    const std::string_view name = current ? current : "";
    const bool is_x11 = name == "x11";
    const bool is_android = name == "Android";
    const bool shows_nothing = name == "offscreen" || name == "dummy" || name == "evdev";
    return {.is_x11 = is_x11,
            .is_android = is_android,
            .shows_nothing = shows_nothing,
            .has_framebuffer = is_x11 || shows_nothing,
            .presents_by_egl = is_x11 || name == "wayland" || is_android};
}

// The root's property tells of a manager that knows fullscreen. It outlasts one that dies; WM_S0 does not.
bool x_manager_knows_fullscreen() {
    if (!current_backend().is_x11) return false;
    using Id = unsigned long;
    const std::unique_ptr<void, int (*)(void*)> display(xlib<void*(const char*)>("XOpenDisplay")(nullptr),
                                                        xlib<int(void*)>("XCloseDisplay"));
    if (!display) return false;
    const auto atom = [&](const char* name) {
        return xlib<Id(void*, const char*, int)>("XInternAtom")(display.get(), name, 0);
    };
    if (xlib<Id(void*, Id)>("XGetSelectionOwner")(display.get(), atom("WM_S0")) == 0) return false;

    const Id root = xlib<Id(void*)>("XDefaultRootWindow")(display.get());
    int count = 0;
    const std::unique_ptr<Id, int (*)(void*)> properties(
        xlib<Id*(void*, Id, int*)>("XListProperties")(display.get(), root, &count),
        xlib<int(void*)>("XFree"));
    return std::count(properties.get(), properties.get() + count, atom("_NET_SUPPORTING_WM_CHECK")) > 0;
}

void watch_x_server() {
    if (!current_backend().is_x11) return;
    using Handler = int (*)(void* display);
    static const Handler earlier = replace_x_handler<Handler>("XSetIOErrorHandler", [](void* display) {
        server_lost = true;
        return earlier(display);
    });
}

bool x_server_is_lost() { return server_lost; }

XErrorTrap::XErrorTrap() {
    if (!current_backend().is_x11) return;
    earlier_ = replace_x_handler<Handler>("XSetErrorHandler", [](void*, void*) { return 0; });
}

XErrorTrap::~XErrorTrap() {
    if (earlier_) replace_x_handler("XSetErrorHandler", earlier_);
}

}  // namespace hybrid
