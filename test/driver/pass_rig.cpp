#include "driver/pass_rig.h"

#include <utility>

#include "video/hybrid/driver.h"
#include "video/passes/filters.h"

namespace test {

using namespace hybrid;

namespace {

SDL_Window* open_window() {
    const gl::CreationScope scope;
    return sdl2().CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL);
}

gl::Capabilities capabilities_for(const gl::Context& context, Gpu gpu) {
    gl::Capabilities capabilities = context.capabilities();
    assert_true(capabilities.shaders.is_gles == (gpu != Gpu::desktop));
    capabilities.shaders.has_highp = gpu != Gpu::half_floats;
    return capabilities;
}

}  // namespace

PassRig::PassRig(Gpu gpu)
    : window_(open_window()),
      context_(gpu == Gpu::desktop ? gl::Context::create_for_user_shader(window_.get())
                                   : gl::Context::create_gles(window_.get())),
      capabilities_(capabilities_for(context_, gpu)),
      compiler_(context_.functions(), capabilities_),
      painter_(compiler_) {}

void PassRig::load(passes::Preset preset, Size source, Size viewport) {
    chain_ = std::make_unique<passes::Chain>(compiler_, std::move(preset), source, viewport);
    screen_ = std::make_unique<gl::RenderTarget>(context_.functions(), viewport, gl::TextureFormat::rgba);
}

Image PassRig::show(const Image& picture, std::int64_t frame) {
    gl::Texture source(context_.functions(), picture.size, gl::TextureFormat::rgba, GL_NEAREST);
    source.upload_argb8888(picture.view(), {});
    const bool same = std::exchange(last_picture_, picture).pixels == picture.pixels;
    const Rect place = Rect::of(screen_->texture().size());
    screen_->bind();
    chain_->run(source, same ? Region() : Region{Rect::of(picture.size)}, frame);
    chain_->draw({place, true});
    Image shown = painter_.read({{picture.size, place.size(), place}});
    context_.check();
    return shown;
}

Image PassRig::filtered(const Image& picture, Filter filter, Size viewport, const ParameterValues& values) {
    load(passes::filter_preset(filter, {picture.size, viewport, capabilities_.shaders.has_highp}, values),
         picture.size, viewport);
    return show(picture);
}

Image noise(Size size, Random& random) {
    return GameScreen(size, pixel::ScreenFormat::xrgb8888, random).colours();
}

int start_offscreen(void**) {
    start_backend("offscreen");
    return 0;
}

int stop_offscreen(void**) {
    sdl2().Quit();
    return 0;
}

}  // namespace test
