#include "video/present/gl_presenter.h"

#include <numeric>

#include "support/log.h"
#include "video/present/banded_picture.h"
#include "video/present/textured_picture.h"

namespace hybrid::gl {
namespace {

constexpr std::size_t kOldestBuffer = 4;

Capabilities adjusted(Capabilities capabilities, const CapabilityOverride& adjust) {
    if (adjust) adjust(capabilities);
    return capabilities;
}

}  // namespace

GlPresenter::GlPresenter(SDL_Window* window, Settings settings, const CapabilityOverride& adjust)
    : settings_(std::move(settings)),
      context_(settings_.filter == Filter::custom ? Context::create_for_user_shader(window)
                                                  : Context::create_gles(window)),
      capabilities_(adjusted(context_.capabilities(), adjust)),
      swap_chain_(SwapChain::create(window, context_.functions(), capabilities_)),
      painter_(context_.functions(), capabilities_.full_colour, settings_.shader_path) {
    sdl2().GL_SetSwapInterval(settings_.vsync);
    log::info("presenter: GLES on %s, with %s", capabilities_.renderer.c_str(), swap_chain_->name());
}

void GlPresenter::lay_out(const Layout& layout) {
    if (layout.viewport.window != target_.viewport.window) swap_chain_->resize(layout.viewport.window);
    target_ = {layout.viewport, swap_chain_->top_first()};
    const Layout usable{layout.viewport, painter_.usable(layout.filter)};
    route_ = choose_route(usable, settings_, capabilities_);
    if (route_.scaling == Route::Scaling::cpu)
        picture_ = std::make_unique<BandedPicture>(context_.functions(), usable, capabilities_);
    else
        picture_ = std::make_unique<TexturedPicture>(context_.functions(), route_, usable,
                                                     capabilities_.full_colour);
}

void GlPresenter::present(const Picture& picture, const std::vector<Decal>& decals, const Changes& changes) {
    painter_.set_decals(decals);
    Region changed = picture_->update(picture, changes.picture);
    changed.insert(changed.end(), changes.window.begin(), changes.window.end());
    if (changes.everything) {
        // The buffer may take on the window's new size only with this swap, and Mesa notices that one command
        // later still. So all is drawn once more, after a clear.
        changed = {whole_window()};
        draw(changed);
        swap_chain_->show_all();
        context_.functions().Clear(GL_COLOR_BUFFER_BIT);
        history_.clear();
    }
    for (Rect& area : changed) area = intersection(area, whole_window());
    std::erase(changed, Rect{});
    if (changed.empty()) return;

    draw(stale_region(changed));
    history_.push_front(changed);
    if (history_.size() > kOldestBuffer) history_.pop_back();
    for (Rect& area : changed) area = target_.in_gl(area);
    swap_chain_->show(changed);
}

pixel::Image GlPresenter::read_back() {
    if (swap_chain_->age() != 1) draw({whole_window()});
    pixel::Image image = painter_.read(target_);
    context_.check();
    return image;
}

// Where the buffer in hand differs from the frame to be shown.
Region GlPresenter::stale_region(const Region& changed) {
    const auto age = static_cast<std::size_t>(swap_chain_->age());
    if (age == 0 || age > history_.size()) return {whole_window()};
    Region stale = changed;
    for (std::size_t i = 0; i + 1 < age; ++i)
        stale.insert(stale.end(), history_[i].begin(), history_[i].end());
    // On a GPU, pixels are cheaper than calls.
    if (capabilities_.runs_on_cpu) return stale;
    return {std::accumulate(stale.begin(), stale.end(), Rect{}, bounds)};
}

void GlPresenter::draw(const Region& region) {
    for (const Rect area : region) {
        painter_.draw_bars(target_, area);
        if (const Rect inside = intersection(area, target_.viewport.picture); !inside.empty())
            picture_->draw(painter_, target_, inside);
        painter_.draw_decals(target_, area);
    }
    context_.check();
}

}  // namespace hybrid::gl
