#pragma once

#include <map>

#include "video/source/gl_framebuffer.h"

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
    CurrentContextKeeper context_;
};

}  // namespace hybrid::plugin
