#pragma once

#include <map>

#include "host/sdl2.h"

namespace hybrid::plugin {

// Afterwards, puts back the program's GL attributes and this thread's current context.
class GlStateKeeper {
public:
    explicit GlStateKeeper(const std::map<SDL_GLattr, int>& attributes) : attributes_(attributes) {}
    GlStateKeeper(const GlStateKeeper&) = delete;
    GlStateKeeper& operator=(const GlStateKeeper&) = delete;
    ~GlStateKeeper();

private:
    const std::map<SDL_GLattr, int>& attributes_;
    SDL_Window* window_ = sdl2().GL_GetCurrentWindow();
    SDL_GLContext context_ = sdl2().GL_GetCurrentContext();
};

}  // namespace hybrid::plugin
