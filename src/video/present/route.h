#pragma once

#include "video/gl/context.h"
#include "video/present/presenter.h"

namespace hybrid::gl {

// The way from a software game's picture into GL, as data.
struct Route {
    enum class Scaling {
        none,      // The texture is the picture, and the filter's passes scale it.
        prescale,  // SDL2_gfx scales it to a power of two, and the passes the rest of the way.
        cpu,       // Our own scaler does all, and GL only copies.
    };

    Scaling scaling = Scaling::none;
    Size texture_size;
    bool packs_to_rgb565 = false;
    bool keeps_depth = false;  // 8- and 16-bit pictures are uploaded as they are.
    bool reads_back = false;   // Our own scaler draws the texture, in place of the filter's passes.
};

// Whether what is in GL is best read back and scaled by the CPU.
bool reading_back_pays(const Settings& settings, const Capabilities& capabilities);

Route choose_route(const Layout& layout, const Settings& settings, const Capabilities& capabilities);

}  // namespace hybrid::gl
