#include "video/present/banded_picture.h"

#include "support/log.h"

namespace hybrid::gl {
namespace {

// A CPU rasteriser does glBlitFramebuffer as a plain copy on our own thread, so a small band stays in the
// cache. Without that call each band costs a draw, so there is only one.
Size band_size(Size picture, const Capabilities& capabilities) {
    constexpr int kCachedPixels = 1 << 15;
    const int rows = capabilities.blits_by_copying ? kCachedPixels / picture.w + 1 : picture.h;
    return {picture.w, std::min(rows, picture.h)};
}

}  // namespace

BandedPicture::BandedPicture(const Functions& gl, const Layout& layout, const Capabilities& capabilities)
    : gl_(gl),
      layout_(layout),
      filter_(passes::CpuFilter::create(layout.filter, layout.viewport.game, layout.viewport.picture.size(),
                                        settings().parameters)),
      texture_(gl, band_size(layout.viewport.picture.size(), capabilities), capabilities.full_colour,
               GL_NEAREST),
      band_(texture_.size()) {
    log::info("texture: %s bands, scaled by the CPU", name_of(texture_.format()));
    if (!capabilities.blits_by_copying) return;
    blit_ = reinterpret_cast<decltype(blit_)>(function_named("glBlitFramebuffer"));
    gl_.GenFramebuffers(1, &framebuffer_);
}

BandedPicture::~BandedPicture() { gl_.DeleteFramebuffers(1, &framebuffer_); }

Region BandedPicture::update(const Picture& picture, const Region& changed) {
    filter_->update(picture, changed);
    return layout_.window_region_of(changed, filter_->reach());
}

void BandedPicture::draw(Painter& painter, const Painter::Target& target, Rect window_area) {
    const Rect place = layout_.viewport.picture;
    filter_->start(window_area.moved(-place.x, -place.y));
    for (int y = window_area.y; y < window_area.bottom(); y += band_.size.h) {
        const Rect area = intersection(window_area, {place.x, y, place.w, band_.size.h});
        const pixel::View rows{band_.view().pixels, area.w * 4, area.size()};
        filter_->write(rows);
        texture_.upload_argb8888(rows, {});
        // A blit cannot turn.
        if (blit_ && target.viewport.rotation == Rotation{})
            blit(target, area);
        else
            painter.draw_unscaled(texture_, {area.x, area.y}, target, area);
    }
}

void BandedPicture::blit(const Painter::Target& target, Rect window_area) const {
    constexpr GLenum kReading = GL_READ_FRAMEBUFFER_NV;  // The same number in GLES 3.
    GLint window = 0;
    gl_.GetIntegerv(GL_FRAMEBUFFER_BINDING, &window);
    gl_.BindFramebuffer(kReading, framebuffer_);
    gl_.FramebufferTexture2D(kReading, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
    const Rect to = target.in_gl(window_area);
    const auto [top, bottom] = target.top_first ? std::pair(to.y, to.bottom()) : std::pair(to.bottom(), to.y);
    blit_(0, 0, to.w, to.h, to.x, top, to.right(), bottom, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl_.BindFramebuffer(kReading, window);
}

}  // namespace hybrid::gl
