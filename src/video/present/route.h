#pragma once

#include <optional>

#include "video/gl/context.h"
#include "video/passes/shaders.h"
#include "video/present/presenter.h"

namespace hybrid::gl {

// The way from the game's picture to the window, as data.
struct Route {
    enum class Scaling {
        none,      // The texture is the picture, and the GPU scales it.
        prescale,  // SDL2_gfx scales it to a power of two, and the GPU the rest of the way.
        cpu,       // Our own scaler does all, and GL only copies.
    };

    Scaling scaling = Scaling::none;
    Size texture_size;
    std::optional<Shader> shader;  // None for the user's own.
    GLint texture_filter = GL_NEAREST;
    bool packs_to_rgb565 = false;
    PictureFormat preferred_format = PictureFormat::argb8888;
};

// For a texture that is already there.
Route gpu_route(Filter filter, Size texture, Size picture);

Route choose_route(const Layout& layout, const Settings& settings, const Capabilities& capabilities);

}  // namespace hybrid::gl
