#include "sdl12/window/window.h"

#include <utility>

#include "host/video_mutex.h"
#include "sdl12/abi.h"

namespace sdl12::window {
namespace {

constinit hybrid::Screen* attached = nullptr;
constinit Uint32 attached_id = 0;

}  // namespace

hybrid::Screen* screen() { return attached; }

SDL_Window* handle() { return attached ? attached->window().handle() : nullptr; }

bool owns(Uint32 window_id) { return attached && window_id == attached_id; }

bool attach(hybrid::Screen& screen) {
    attached = &screen;
    const Uint32 id = hybrid::sdl2().GetWindowID(handle());
    return std::exchange(attached_id, id) != id;
}

void detach() {
    attached = nullptr;
    attached_id = 0;
}

SDL12_EXPORT(int, SDL_WM_IconifyWindow, ()) {
    return guarded(0, [] {
        const std::lock_guard lock(hybrid::video_mutex());
        if (attached) hybrid::sdl2().MinimizeWindow(handle());
        return int{attached != nullptr};
    });
}

}  // namespace sdl12::window
