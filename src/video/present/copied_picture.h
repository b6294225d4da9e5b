#pragma once

#include <optional>

#include "video/present/filter_runner.h"
#include "video/present/gl_picture.h"
#include "video/source/frame.h"

namespace hybrid::gl {

// A picture that was drawn with GL, copied from the window system's framebuffer.
class CopiedPicture final : public GlPicture {
public:
    CopiedPicture(passes::Compiler& compiler, FilterRunner& filter, Size size);

    [[nodiscard]] Size size() const { return copy_.size(); }

    // From the lower left corner of framebuffer 0.
    void copy();

    // Returns the part of the window that changes.
    Region update(const std::optional<GammaRamps>& gamma);

    void draw(Painter& painter, const Painter::Target& target, Rect window_area) override;

private:
    passes::Compiler& compiler_;
    FilterRunner& filter_;
    Texture copy_;  // Bottom row first.

    // The copy after gamma, with its top row first, and the pass that makes it.
    std::optional<RenderTarget> upright_;
    std::unique_ptr<passes::Chain> first_pass_;
    std::optional<GammaRamps> gamma_;
};

}  // namespace hybrid::gl
