#pragma once

#include <deque>
#include <memory>

#include "video/gl/swap_chain.h"
#include "video/gl/window_keeper.h"
#include "video/present/copied_picture.h"
#include "video/present/read_frame.h"
#include "video/present/route.h"

namespace hybrid::gl {

// Shows a picture with GL: through the filter's passes, between bars, and under decals. The picture is either
// a software frame or a copy of what a game drew with GL. Its context must be current for every call, and
// when it is destroyed.
class GlPresenter final : public Presenter {
public:
    // Takes a context that is current on the window, and has at least the functions of GLES 2.
    GlPresenter(SDL_Window* window, Context context, const CapabilityOverride& adjust = {});

    [[nodiscard]] const Context& context() const { return context_; }

    void lay_out(const Layout& layout) override;
    void draw(const Picture& picture, const std::vector<Decal>& decals, const Changes& changes) override;
    pixel::Image read_back() override;
    void show() override;
    [[nodiscard]] bool animated() const override;
    [[nodiscard]] bool has_memory() const override;

    // For a GL game. The first copies the lower left corner of framebuffer 0, whichever drawable that is at
    // the time. The second shows the latest copy in the window and swaps, and may be repeated.
    void copy_frame(Size size);
    void present_copy(const std::optional<GammaRamps>& gamma, const std::vector<Decal>& decals);

private:
    [[nodiscard]] Rect whole_window() const { return Rect::of(target_.viewport.window); }
    [[nodiscard]] bool shows_bands() const {
        return software_picture_ && (route_.scaling == Route::Scaling::cpu || route_.reads_back);
    }
    void choose_software_route();
    std::unique_ptr<SoftwarePicture> new_software_picture();
    void with_fallback(const std::function<void()>& work);
    void draw_frame(Region changed, bool everything);
    Region stale_region(const Region& changed);
    void paint(const Region& region);

    const Context context_;
    const Capabilities capabilities_;
    const std::unique_ptr<SwapChain> swap_chain_;
    passes::Compiler compiler_;
    Painter painter_;
    FilterRunner filter_;

    Painter::Target target_;
    Route route_;
    std::unique_ptr<SoftwarePicture> software_picture_;  // Made when the first frame of a layout comes.
    std::unique_ptr<CopiedPicture> copied_picture_;
    std::unique_ptr<ReadFrame> read_frame_;                // In place of that, where reading back pays.
    std::optional<std::unique_ptr<WindowKeeper>> keeper_;  // From a GL game's first frame on.
    GlPicture* shown_picture_ = nullptr;
    Region unshown_;  // Drawn, and not yet swapped.

    std::deque<Region> history_;  // What the latest frames changed, newest first.
};

}  // namespace hybrid::gl
