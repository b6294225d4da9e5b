#pragma once

#include <memory>
#include <optional>

#include "video/passes/compiler.h"
#include "video/present/palette_pass.h"
#include "video/present/route.h"

namespace hybrid::gl {

// Keeps a software game's picture in a texture, with as little work for the CPU as the route and GL allow.
class PictureTexture {
public:
    PictureTexture(passes::Compiler& compiler, const Route& route) : compiler_(compiler), route_(route) {}

    // Returns what has changed in the texture, in its own pixels.
    Region update(const Picture& picture, Region changed, Filter filter);

    // In its final colours. Only after update().
    [[nodiscard]] const Texture& texture() const { return palette_ ? palette_->colours() : *uploaded_; }

private:
    [[nodiscard]] TextureFormat format_for(const Picture& picture) const;
    void upload(const Picture& picture, Rect area);

    passes::Compiler& compiler_;
    Route route_;
    std::optional<Texture> uploaded_;
    std::optional<PalettePass> palette_;
    pixel::Image expanded_;
};

}  // namespace hybrid::gl
