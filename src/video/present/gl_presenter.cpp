#include "video/present/gl_presenter.h"

#include <numeric>
#include <utility>

#include "support/log.h"
#include "video/present/banded_picture.h"
#include "video/present/textured_picture.h"

namespace hybrid::gl {
namespace {

constexpr std::size_t kOldestBuffer = 4;
constexpr int kMostErrorFlags = 8;

Capabilities adjusted(Capabilities capabilities, const CapabilityOverride& adjust) {
    if (adjust) adjust(capabilities);
    return capabilities;
}

}  // namespace

GlPresenter::GlPresenter(SDL_Window* window, Context context, const CapabilityOverride& adjust)
    : context_(std::move(context)),
      capabilities_(adjusted(context_.capabilities(), adjust)),
      swap_chain_(SwapChain::create(window, context_.functions(), capabilities_)),
      compiler_(context_.functions(), capabilities_),
      painter_(compiler_),
      filter_(compiler_) {
    log::info("presenter: %s on %s, with %s", capabilities_.shaders.is_gles ? "GLES" : "GL",
              capabilities_.renderer.c_str(), swap_chain_->name());
}

void GlPresenter::lay_out(const Layout& layout) {
    const Size window = layout.viewport.real_window();
    if (window != target_.viewport.real_window()) swap_chain_->resize(window);
    target_ = {layout.viewport, swap_chain_->top_first()};
    filter_.choose(layout, settings());
    choose_software_route();
    shown_picture_ = nullptr;
}

void GlPresenter::draw(const Picture& picture, const std::vector<Decal>& decals, const Changes& changes) {
    if (changes.everything) sdl2().GL_SetSwapInterval(settings().vsync);
    painter_.set_decals(decals);
    const Filter chosen = filter_.filter();
    with_fallback([&] {
        // Sharp may have a faster route than the filter that it replaces.
        if (filter_.filter() != chosen) choose_software_route();
        const bool anew = !software_picture_;
        if (anew) software_picture_ = new_software_picture();
        shown_picture_ = software_picture_.get();
        Region changed = software_picture_->update(picture, changes.picture);
        changed.insert(changed.end(), changes.window.begin(), changes.window.end());
        draw_frame(std::move(changed), changes.everything || anew);
    });
}

void GlPresenter::copy_frame(Size size) {
    if (reading_back_pays(settings(), capabilities_)) {
        if (!read_frame_) read_frame_ = std::make_unique<ReadFrame>();
        read_frame_->read(context_.functions(), size);
        return context_.check();
    }
    if (!copied_picture_ || copied_picture_->size() != size) {
        shown_picture_ = nullptr;
        copied_picture_ = std::make_unique<CopiedPicture>(compiler_, filter_, size);
    }
    copied_picture_->copy();
    context_.check();
}

void GlPresenter::present_copy(const std::optional<GammaRamps>& gamma, const std::vector<Decal>& decals) {
    if (!keeper_) keeper_ = WindowKeeper::create(context_.handle());
    if (read_frame_) {
        read_frame_->frame().set_gamma(gamma);
        const Frame::Reader reader(read_frame_->frame());
        // The copy is of an earlier mode until the game's next swap.
        if (const Size size = reader.picture.view.size; size != target_.viewport.game)
            lay_out(Layout{target_.viewport, settings().filter}.with_source(size));
        draw(reader.picture, decals, {reader.changed, {whole_window()}});
        return show();
    }
    const bool anew = std::exchange(shown_picture_, copied_picture_.get()) != copied_picture_.get();
    painter_.set_decals(decals);
    with_fallback([&] {
        copied_picture_->update(gamma);
        draw_frame({whole_window()}, anew);
    });
    show();
}

bool GlPresenter::animated() const { return !shows_bands() && filter_.animated(); }

bool GlPresenter::has_memory() const { return !shows_bands() && filter_.has_memory(); }

void GlPresenter::choose_software_route() {
    route_ = choose_route({target_.viewport, filter_.filter()}, settings(), capabilities_);
    software_picture_.reset();
}

std::unique_ptr<SoftwarePicture> GlPresenter::new_software_picture() {
    const Functions& gl = context_.functions();
    if (route_.scaling == Route::Scaling::cpu)
        return std::make_unique<BandedPicture>(gl, Layout{target_.viewport, filter_.filter()}, capabilities_);
    if (route_.reads_back)
        return std::make_unique<ReadBackPicture>(compiler_, Layout{target_.viewport, filter_.filter()},
                                                 route_);
    return std::make_unique<TexturedPicture>(compiler_, filter_, route_);
}

// Does the work again with sharp if the filter's shaders do not compile or raise a GL error.
void GlPresenter::with_fallback(const std::function<void()>& work) {
    try {
        work();
    } catch (const FilterError& error) {
        if (!filter_.give_up(error.what())) throw;
        // GL may have more errors on record, which are no fault of sharp's.
        for (int left = kMostErrorFlags; left > 0 && context_.functions().GetError() != GL_NO_ERROR;) --left;
        work();
    }
}

void GlPresenter::draw_frame(Region changed, bool everything) {
    if (everything) {
        // The buffer may take on the window's new size only with this swap, and Mesa notices that one command
        // later still. So all is drawn once more, after a clear.
        changed = {whole_window()};
        paint(changed);
        swap_chain_->show_all();
        clear_to_black(context_.functions(), 1);
        history_.clear();
    }
    for (Rect& area : changed) area = intersection(area, whole_window());
    std::erase(changed, Rect{});
    if (changed.empty()) return;

    paint(stale_region(changed));
    unshown_ = std::move(changed);
}

void GlPresenter::show() {
    Region changed = std::exchange(unshown_, {});
    if (changed.empty()) return;
    history_.push_front(changed);
    if (history_.size() > kOldestBuffer) history_.pop_back();
    for (Rect& area : changed) area = target_.in_gl(area);
    swap_chain_->show(changed);
}

pixel::Image GlPresenter::read_back() {
    if (unshown_.empty() && swap_chain_->age() != 1) paint({whole_window()});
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

void GlPresenter::paint(const Region& region) {
    for (const Rect area : region) {
        painter_.draw_bars(target_, area);
        if (const Rect inside = intersection(area, target_.viewport.picture); !inside.empty())
            shown_picture_->draw(painter_, target_, inside);
        painter_.draw_decals(target_, area);
    }
    as_filters_fault([&] { context_.check(); });
}

}  // namespace hybrid::gl
