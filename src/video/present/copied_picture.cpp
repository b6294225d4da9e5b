#include "video/present/copied_picture.h"

#include "video/passes/filters.h"

namespace hybrid::gl {

CopiedPicture::CopiedPicture(passes::Compiler& compiler, FilterRunner& filter, Size size)
    : compiler_(compiler),
      filter_(filter),
      copy_(compiler.functions(), size, TextureFormat::rgb, GL_NEAREST) {}

void CopiedPicture::copy() {
    const Functions& gl = compiler_.functions();
    const FramebufferScope scope(gl);
    gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
    copy_.bind();
    gl.CopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, size().w, size().h);
}

Region CopiedPicture::update(const std::optional<GammaRamps>& gamma) {
    const Region whole{Rect::of(size())};
    // These two look the same either way up, which saves a pass.
    if (!gamma && (filter_.filter() == Filter::sharp || filter_.filter() == Filter::linear)) {
        upright_.reset();
        return filter_.run(copy_, whole);
    }
    if (!upright_) upright_.emplace(compiler_.functions(), size(), TextureFormat::rgba);
    if (!first_pass_ || gamma != gamma_) {
        const bool has_highp = compiler_.capabilities().shaders.has_highp;
        first_pass_ = std::make_unique<passes::Chain>(
            compiler_,
            gamma ? passes::gamma_preset(*gamma, has_highp)
                  : passes::filter_preset(Filter::sharp, {size(), size(), has_highp}),
            size(), size());
        gamma_ = gamma;
    }
    {
        const FramebufferScope scope(compiler_.functions());
        upright_->bind();
        first_pass_->run(copy_, whole, 0);
        first_pass_->draw({whole.front(), true});
    }
    return filter_.run(upright_->texture(), whole);
}

void CopiedPicture::draw(Painter& /*painter*/, const Painter::Target& target, Rect window_area) {
    filter_.draw(target, window_area, upright_.has_value());
}

}  // namespace hybrid::gl
