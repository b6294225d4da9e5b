#include "video/present/read_frame.h"

#include "video/gl/render_target.h"

namespace hybrid::gl {

void ReadFrame::read(const Functions& gl, Size size) {
    if (size != bottom_first_.size) {
        frame_.reset(size, pixel::ScreenFormat::xrgb8888);
        bottom_first_ = pixel::Image(size);
    }
    const FramebufferScope scope(gl);
    gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
    gl.ReadPixels(0, 0, size.w, size.h, GL_BGRA_EXT, GL_UNSIGNED_BYTE, bottom_first_.pixels.data());
    const pixel::ConstView rows = bottom_first_.view();
    frame_.update({rows.row(size.h - 1), -rows.pitch_bytes, size}, std::array{Rect::of(size)});
}

}  // namespace hybrid::gl
