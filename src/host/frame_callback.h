#pragma once

#include <chrono>

#include "host/sdl2.h"

namespace hybrid {

// Tells when a Wayland compositor has stopped showing a window, which it does only by holding back frame
// callbacks. SDL2's swap gives up on those after a while, so a hidden window would be drawn 6 to 20 times a
// second. On other backends a window is never taken for hidden.
//
// For one thread at a time. The window must outlive it.
class FrameCallback {
public:
    explicit FrameCallback(SDL_Window* window);
    FrameCallback(const FrameCallback&) = delete;
    FrameCallback& operator=(const FrameCallback&) = delete;
    ~FrameCallback();

    void note_swap();

    // Never waits. It is false once a second all the same, since a window that was unmapped needs a swap to
    // come back.
    [[nodiscard]] bool window_is_hidden();

private:
    void read_events();

    // Wayland's objects.
    void* display_ = nullptr;
    void* queue_ = nullptr;
    void* surface_ = nullptr;  // A wrapper, whose callbacks go to our queue.
    void* callback_ = nullptr;

    int unanswered_swaps_ = 0;
    std::chrono::steady_clock::time_point last_swap_;
};

}  // namespace hybrid
