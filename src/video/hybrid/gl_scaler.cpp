#include "video/hybrid/gl_scaler.h"

namespace hybrid {

using gl::Texture;
using gl::TextureFormat;

// Makes the scaler's context current, if it has one yet, and afterwards the earlier one.
class GlScaler::Turn {
public:
    explicit Turn(const GlScaler& scaler) : window_(scaler.window_) {
        if (scaler.context_) sdl2().GL_MakeCurrent(window_, scaler.context_->handle());
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() { sdl2().GL_MakeCurrent(window_, earlier_); }

private:
    SDL_Window* window_;
    SDL_GLContext earlier_ = sdl2().GL_GetCurrentContext();
};

GlScaler::GlScaler(SDL_Window* window) : window_(window) {
    const Turn turn(*this);
    context_ = std::make_unique<gl::Context>(window);
    capabilities_ = context_->capabilities();
    compiler_ = std::make_unique<passes::Compiler>(context_->functions(), capabilities_);
    painter_ = std::make_unique<gl::Painter>(*compiler_);
    filter_ = std::make_unique<gl::FilterRunner>(*compiler_);
}

GlScaler::~GlScaler() {
    const Turn turn(*this);
    picture_.reset();
    filter_.reset();
    frame_.reset();
    painter_.reset();
}

void GlScaler::show(const Layout& layout, Size drawn, const std::optional<GammaRamps>& gamma,
                    const std::vector<Decal>& decals) {
    const Turn turn(*this);
    if (!frame_ || layout != layout_ || drawn != frame_->size()) lay_out(layout, drawn);
    copy_corner_to(*frame_);
    picture_->copy();
    try {
        picture_->update(gamma);
    } catch (const gl::FilterError& error) {
        if (!filter_->give_up(error.what())) throw;
        picture_->update(gamma);
    }
    painter_->set_decals(decals);
    paint();
    sdl2().GL_SwapWindow(window_);
    draw_in_corner(*frame_);
}

pixel::Image GlScaler::read_scaled() {
    const Turn turn(*this);
    // The game may be halfway through its next frame.
    const Texture unfinished(context_->functions(), frame_->size(), TextureFormat::rgb, GL_NEAREST);
    copy_corner_to(unfinished);
    paint();
    pixel::Image image = painter_->read({layout_.viewport});
    draw_in_corner(unfinished);
    return image;
}

pixel::Image GlScaler::read_unscaled(const Viewport& viewport) {
    const Turn turn(*this);
    if (!current_backend().is_x11) return painter_->read({viewport});
    // Only GLX lets us read what is really shown.
    const auto read_from = reinterpret_cast<void (*)(GLenum)>(gl::function_named("glReadBuffer"));
    read_from(GL_FRONT);
    pixel::Image image = painter_->read({viewport});
    read_from(GL_BACK);
    return image;
}

void GlScaler::lay_out(const Layout& layout, Size drawn) {
    layout_ = layout;
    filter_->choose(layout, settings());
    frame_ = std::make_unique<Texture>(context_->functions(), drawn, TextureFormat::rgb, GL_NEAREST);
    picture_ = std::make_unique<gl::CopiedPicture>(*compiler_, *filter_, drawn);
}

void GlScaler::copy_corner_to(const Texture& texture) const {
    texture.bind();
    context_->functions().CopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, texture.size().w, texture.size().h);
}

void GlScaler::draw_in_corner(const Texture& texture) {
    painter_->draw_unscaled(texture, {}, {layout_.viewport, true}, Rect::of(texture.size()));
}

void GlScaler::paint() {
    const gl::Painter::Target target{layout_.viewport};
    const Rect window = Rect::of(layout_.viewport.window);
    painter_->draw_bars(target, window);
    picture_->draw(*painter_, target, layout_.viewport.picture);
    painter_->draw_decals(target, window);
}

}  // namespace hybrid
