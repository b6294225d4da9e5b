#pragma once

#include <optional>

#include "host/backend.h"
#include "host/sdl2.h"

struct _XDisplay;

namespace hybrid {

// The X window that SDL_WINDOWID names, if it is set and the backend is X11. Throws Error if it is no number.
std::optional<unsigned long> host_window_id();

// An X window that belongs to a toolkit or to another program, as an SDL2 window that gets input. The X
// window outlives this object, and its owner keeps getting the events that it has asked for.
class HostWindow {
public:
    // Throws Error if there is no such window.
    HostWindow(unsigned long id, bool for_opengl);
    HostWindow(const HostWindow&) = delete;
    HostWindow& operator=(const HostWindow&) = delete;
    ~HostWindow();

    [[nodiscard]] SDL_Window* handle() const { return window_.get(); }

private:
    // The owner may destroy the window while a frame is on its way there.
    XErrorTrap trap_;
    [[maybe_unused]] unsigned long id_;
    [[maybe_unused]] _XDisplay* display_ = nullptr;
    Sdl2Owner<SDL_Window, &Sdl2::DestroyWindow> window_;
};

}  // namespace hybrid
