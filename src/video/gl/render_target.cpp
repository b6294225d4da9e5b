#include "video/gl/render_target.h"

#include "support/error.h"
#include "support/text.h"

namespace hybrid::gl {

RenderTarget::RenderTarget(const Functions& gl, Size size, TextureFormat format)
    : gl_(gl), texture_(gl, size, format, GL_NEAREST) {
    const FramebufferScope scope(gl_);
    gl_.GenFramebuffers(1, &framebuffer_);
    bind();
    gl_.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
    if (gl_.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        gl_.DeleteFramebuffers(1, &framebuffer_);
        throw Error(
            hybrid::format("GL cannot draw into a %dx%d %s texture", size.w, size.h, name_of(format)));
    }
    clear_to_black(gl_, 0);
}

RenderTarget::~RenderTarget() { gl_.DeleteFramebuffers(1, &framebuffer_); }

}  // namespace hybrid::gl
