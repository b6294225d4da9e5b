#pragma once

#include <memory>

#include "video/gl/context.h"

namespace hybrid::gl {

// As SDL_GL_SwapWindow, but throws Error if it fails.
void swap_window(SDL_Window* window);

// The buffer that is drawn in, and its way to the display. Rectangles are in GL's coordinates. A swap that
// fails throws Error.
class SwapChain {
public:
    // The one that redraws the least on this platform. The context must outlive it.
    static std::unique_ptr<SwapChain> create(SDL_Window* window, const Functions& gl,
                                             const Capabilities& capabilities);

    virtual ~SwapChain() = default;

    virtual void resize(Size /*window*/) {}

    // Whether the top of the window is at the lowest y, against GL's habit.
    [[nodiscard]] virtual bool top_first() const { return false; }

    // How many frames ago the buffer was last drawn in. Zero if it holds nothing of use.
    virtual int age() = 0;

    virtual void show(const Region& changed) = 0;

    // A real swap, which is also when GL notices a window's new size.
    virtual void show_all() = 0;

    [[nodiscard]] virtual const char* name() const = 0;
};

}  // namespace hybrid::gl
