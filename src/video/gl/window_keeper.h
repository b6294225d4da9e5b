#pragma once

#include <memory>

#include "host/sdl2.h"

namespace hybrid::gl {

// Mesa's GLX frees a window's buffers as soon as no context is current on it. For a game that draws offscreen
// they would be made anew at every swap, so while this lives, a thread keeps an idle context there.
class WindowKeeper {
public:
    // For the window on which `context` is current, which must outlive it. Null where none is needed.
    static std::unique_ptr<WindowKeeper> create(SDL_GLContext context);

    virtual ~WindowKeeper() = default;
};

}  // namespace hybrid::gl
