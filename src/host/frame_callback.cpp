#include "host/frame_callback.h"

#include <poll.h>

#include <utility>

#include "host/backend.h"
#include "support/log.h"
#include "support/shared_library.h"

// Last, for its macros.
#include "host/native_window.h"

namespace hybrid {
namespace {

using namespace std::chrono_literals;

constexpr int kSwapsUntilHidden = 3;
constexpr auto kHiddenPeriod = 1s;
constexpr std::uint32_t kSurfaceFrameRequest = 3;

// SDL2 has loaded it. Only a few calls are made for a frame, so their addresses are not kept.
void* wayland_symbol(const char* name) {
    static const SharedLibrary library("libwayland-client.so.0");
    return library.address_of(name);
}

template <typename Result, typename... Arguments>
Result wayland(const char* name, Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(wayland_symbol(name))(arguments...);
}

}  // namespace

FrameCallback::FrameCallback([[maybe_unused]] SDL_Window* window) {
#ifdef SDL_VIDEO_DRIVER_WAYLAND
    const std::optional native =
        current_backend().is_composited ? native_window(window, SDL_SYSWM_WAYLAND) : std::nullopt;
    if (!native) return;
    display_ = native->info.wl.display;
    queue_ = wayland<void*>("wl_display_create_queue", display_);
    surface_ = wayland<void*>("wl_proxy_create_wrapper", native->info.wl.surface);
    if (!queue_ || !surface_) throw std::bad_alloc();
    wayland<void>("wl_proxy_set_queue", surface_, queue_);
#endif
}

FrameCallback::~FrameCallback() {
    if (callback_) wayland<void>("wl_proxy_destroy", callback_);
    if (surface_) wayland<void>("wl_proxy_wrapper_destroy", surface_);
    if (queue_) wayland<void>("wl_event_queue_destroy", queue_);
}

// The request takes effect with the next swap.
void FrameCallback::note_swap() {
    if (!surface_) return;
    last_swap_ = std::chrono::steady_clock::now();
    read_events();
    if (callback_) {
        if (++unanswered_swaps_ == kSwapsUntilHidden) log::info("the window is hidden, so drawing pauses");
        return;
    }
    const auto request = reinterpret_cast<void* (*)(void*, std::uint32_t, const void*, ...)>(
        wayland_symbol("wl_proxy_marshal_constructor"));
    callback_ = request(surface_, kSurfaceFrameRequest, wayland_symbol("wl_callback_interface"), nullptr);
    static void (*const on_done)(FrameCallback*, void*, std::uint32_t) = [](FrameCallback* self, void*,
                                                                            std::uint32_t) {
        wayland<void>("wl_proxy_destroy", std::exchange(self->callback_, nullptr));
        self->unanswered_swaps_ = 0;
    };
    if (callback_) wayland<int>("wl_proxy_add_listener", callback_, &on_done, this);
}

bool FrameCallback::window_is_hidden() {
    if (unanswered_swaps_ >= kSwapsUntilHidden) read_events();
    return unanswered_swaps_ >= kSwapsUntilHidden &&
           std::chrono::steady_clock::now() - last_swap_ < kHiddenPeriod;
}

void FrameCallback::read_events() {
    if (wayland<int>("wl_display_prepare_read_queue", display_, queue_) == 0) {
        pollfd connection{wayland<int>("wl_display_get_fd", display_), POLLIN, 0};
        if (poll(&connection, 1, 0) > 0)
            wayland<int>("wl_display_read_events", display_);
        else
            wayland<void>("wl_display_cancel_read", display_);
    }
    wayland<int>("wl_display_dispatch_queue_pending", display_, queue_);
}

}  // namespace hybrid
