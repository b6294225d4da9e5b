#pragma once

#include <memory>
#include <optional>

#include "video/present/copied_picture.h"
#include "video/source/frame.h"

namespace hybrid {

// Moves an OpenGL game's picture from the corner of the back buffer to its place in the window. It has a
// context of its own that shares nothing with the game's, whose state and object names it therefore cannot
// disturb. Each call leaves current whichever context was.
class GlScaler {
public:
    explicit GlScaler(SDL_Window* window);
    GlScaler(const GlScaler&) = delete;
    GlScaler& operator=(const GlScaler&) = delete;
    ~GlScaler();

    // Swaps the buffers. The corner then holds the game's picture again, since some games draw on from it.
    void show(const Layout& layout, Size drawn, const std::optional<GammaRamps>& gamma,
              const std::vector<Decal>& decals);

    // The window's pixels, if the last frame went through show(), and if it did not.
    pixel::Image read_scaled();
    pixel::Image read_unscaled(const Viewport& viewport);

private:
    class Turn;

    void lay_out(const Layout& layout, Size drawn);
    void copy_corner_to(const gl::Texture& texture) const;
    void draw_in_corner(const gl::Texture& texture);
    void paint();

    SDL_Window* window_;
    std::unique_ptr<gl::Context> context_;
    std::unique_ptr<gl::Painter> painter_;
    std::unique_ptr<gl::Texture> frame_;
    gl::Capabilities capabilities_;
    std::unique_ptr<passes::Compiler> compiler_;
    std::unique_ptr<gl::FilterRunner> filter_;
    std::unique_ptr<gl::CopiedPicture> picture_;
    Layout layout_;
};

}  // namespace hybrid
