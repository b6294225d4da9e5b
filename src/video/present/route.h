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
    PictureFormat preferred_format = PictureFormat::argb8888;
};

Route choose_route(const Layout& layout, const Settings& settings, const Capabilities& capabilities);

}  // namespace hybrid::gl
