#pragma once

#include <memory>

#include "video/gl/render_target.h"
#include "video/passes/compiler.h"
#include "video/pixel/scanout.h"

namespace hybrid::gl {

// Turns palette indices into colours on the GPU, before any filter, since indices cannot be blended.
class PalettePass {
public:
    PalettePass(passes::Compiler& compiler, Size size);

    void look_up(const Texture& indices, const pixel::ColourTable& palette);
    [[nodiscard]] const Texture& colours() const { return colours_.texture(); }

private:
    const Functions& gl_;
    std::shared_ptr<const Program> program_;
    Texture palette_;
    pixel::ColourTable uploaded_{};  // No palette is transparent, so the first differs.
    RenderTarget colours_;
};

}  // namespace hybrid::gl
