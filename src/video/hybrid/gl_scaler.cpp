#include "video/hybrid/gl_scaler.h"

namespace hybrid {

using gl::Shader;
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
    painter_ =
        std::make_unique<gl::Painter>(context_->functions(), TextureFormat::rgba, settings().shader_path);
}

GlScaler::~GlScaler() {
    const Turn turn(*this);
    corrected_.reset();
    frame_.reset();
    painter_.reset();
}

void GlScaler::show(const Layout& layout, Size drawn, const std::optional<GammaRamps>& gamma,
                    const std::vector<Decal>& decals) {
    const Turn turn(*this);
    if (!frame_ || layout != layout_ || drawn != frame_->size()) lay_out(layout, drawn);
    copy_corner_to(*frame_);
    if (gamma)
        apply(*gamma);
    else
        corrected_.reset();
    painter_->set_decals(decals);
    paint();
    sdl2().GL_SwapWindow(window_);
    draw_in_corner(*frame_, Shader::fetch);
    ++frame_count_;
}

pixel::Image GlScaler::read_scaled() {
    const Turn turn(*this);
    // The game may be halfway through its next frame.
    const Texture unfinished(context_->functions(), frame_->size(), TextureFormat::rgb, GL_NEAREST);
    copy_corner_to(unfinished);
    paint();
    pixel::Image image = painter_->read({layout_.viewport});
    draw_in_corner(unfinished, Shader::fetch);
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
    route_ = gl::gpu_route(painter_->usable(layout.filter), drawn, layout.viewport.picture.size());
    frame_ =
        std::make_unique<Texture>(context_->functions(), drawn, TextureFormat::rgb, route_.texture_filter);
    corrected_.reset();
}

void GlScaler::copy_corner_to(const Texture& texture) const {
    texture.bind();
    context_->functions().CopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, texture.size().w, texture.size().h);
}

void GlScaler::draw_in_corner(const Texture& texture, Shader shader) {
    painter_->program(shader).draw(texture, Rect::of(texture.size()), false);
}

void GlScaler::apply(const GammaRamps& gamma) {
    const gl::Functions& gl = context_->functions();
    pixel::Image ramps({256, 1});
    for (int i = 0; i < ramps.size.w; ++i)
        ramps.at(i, 0) = gamma[0][i] << 16 | gamma[1][i] << 8 | gamma[2][i];
    gl.ActiveTexture(GL_TEXTURE1);
    Texture lookup(gl, ramps.size, TextureFormat::rgba, GL_NEAREST);
    lookup.upload_argb8888(ramps.view(), {});
    gl.ActiveTexture(GL_TEXTURE0);
    draw_in_corner(*frame_, Shader::gamma);
    if (!corrected_)
        corrected_ = std::make_unique<Texture>(gl, frame_->size(), TextureFormat::rgb, route_.texture_filter);
    copy_corner_to(*corrected_);
}

void GlScaler::paint() {
    const gl::Painter::Target target{layout_.viewport};
    const Rect window = Rect::of(layout_.viewport.window);
    painter_->draw_bars(target, window);
    painter_->draw_picture({corrected_ ? *corrected_ : *frame_, route_.shader, false, frame_count_}, target,
                           window);
    painter_->draw_decals(target, window);
}

}  // namespace hybrid
