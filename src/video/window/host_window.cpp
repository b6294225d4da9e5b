#include "video/window/host_window.h"

#include <cstdlib>

#include "support/log.h"
#include "support/text.h"

#if defined(SDL_VIDEO_DRIVER_X11) && !defined(__ANDROID__)

// Last, for its macros.
#include "host/native_window.h"

namespace hybrid {
namespace {

constexpr long kInputEvents = KeyPressMask | KeyReleaseMask | KeymapStateMask | FocusChangeMask |
                              ButtonPressMask | ButtonReleaseMask | PointerMotionMask | EnterWindowMask |
                              LeaveWindowMask;
constexpr long kWindowEvents = ExposureMask | StructureNotifyMask | PropertyChangeMask;

}  // namespace

HostWindow::HostWindow(unsigned long id, bool for_opengl) : id_(id) {
    sdl2().SetHintWithPriority(SDL_HINT_VIDEO_FOREIGN_WINDOW_OPENGL, for_opengl ? "1" : "0",
                               SDL_HINT_OVERRIDE);
    // Under sdl2-compat, SDL3 would ask for every event, whether or not the host has taken the buttons.
    sdl2().SetHint("SDL_VIDEO_X11_EXTERNAL_WINDOW_INPUT", "0");
    // NOLINTNEXTLINE(performance-no-int-to-ptr): SDL2 takes the number as a pointer.
    window_.reset(sdl2().CreateWindowFrom(reinterpret_cast<void*>(id)));
    if (!window_) throw sdl2_error("Cannot use the window in SDL_WINDOWID");

    display_ = x_window_of(handle()).display;
    XWindowAttributes attributes{};
    if (!HYBRID_XLIB(XGetWindowAttributes)(display_, id, &attributes))
        throw Error(format("SDL_WINDOWID is 0x%lx, and there is no such X window", id));
    // X gives a window's button presses to one client only, and refuses the whole request of a second.
    const long taken = attributes.all_event_masks & ~attributes.your_event_mask & ButtonPressMask;
    if (taken) log::info("SDL_WINDOWID: the window's owner takes the mouse buttons, so the game gets none");
    const long wanted = (kInputEvents | kWindowEvents) & ~(taken ? ButtonPressMask | ButtonReleaseMask : 0);
    HYBRID_XLIB(XSelectInput)(display_, id, wanted);
    HYBRID_XLIB(XSync)(display_, False);
}

HostWindow::~HostWindow() {
    window_.reset();
    HYBRID_XLIB(XSelectInput)(display_, id_, NoEventMask);
    HYBRID_XLIB(XUndefineCursor)(display_, id_);
    HYBRID_XLIB(XSync)(display_, False);
}

}  // namespace hybrid

#else

hybrid::HostWindow::HostWindow(unsigned long id, bool) : id_(id) { throw Error("SDL_WINDOWID needs X11"); }
hybrid::HostWindow::~HostWindow() = default;

#endif

std::optional<unsigned long> hybrid::host_window_id() {
    const std::string text(trimmed(environment_text("SDL_WINDOWID")));
    if (text.empty() || !current_backend().is_x11) return std::nullopt;
    char* end = nullptr;
    const unsigned long id = std::strtoul(text.c_str(), &end, 0);
    if (*end != '\0' || id == 0)
        throw Error("SDL_WINDOWID is \"" + text + "\", which is not a window's number");
    return id;
}
