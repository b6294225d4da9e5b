#pragma once

#include <deque>
#include <memory>

#include "video/gl/swap_chain.h"
#include "video/present/gl_picture.h"

namespace hybrid::gl {

// Shows the picture as a GLES 2 texture.
class GlPresenter final : public Presenter {
public:
    GlPresenter(SDL_Window* window, Settings settings, const CapabilityOverride& adjust);

    void lay_out(const Layout& layout) override;
    [[nodiscard]] PictureFormat preferred_format() const override { return route_.preferred_format; }
    void present(const Picture& picture, const std::vector<Decal>& decals, const Changes& changes) override;
    pixel::Image read_back() override;

private:
    [[nodiscard]] Rect whole_window() const { return Rect::of(target_.viewport.window); }
    Region stale_region(const Region& changed);
    void draw(const Region& region);

    const Settings settings_;
    const Context context_;
    const Capabilities capabilities_;
    const std::unique_ptr<SwapChain> swap_chain_;
    Painter painter_;

    Painter::Target target_;
    Route route_;
    std::unique_ptr<GlPicture> picture_;

    std::deque<Region> history_;  // What the latest frames changed, newest first.
};

}  // namespace hybrid::gl
