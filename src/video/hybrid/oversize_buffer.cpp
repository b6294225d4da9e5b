#include "video/hybrid/oversize_buffer.h"

#include <atomic>

#include "video/gl/desktop_gl.h"

namespace hybrid {
namespace {

std::atomic<GLuint> stand_in = 0;
std::atomic<decltype(&glBindFramebuffer)> real_bind = nullptr;

GLuint bound(GLenum binding) {
    GLint name = 0;
    HYBRID_GL(glGetIntegerv)(binding, &name);
    return name;
}

void bind_redirected(GLenum target, GLuint framebuffer) {
    real_bind.load()(target, framebuffer ? framebuffer : stand_in.load());
}

}  // namespace

OversizeBuffer::OversizeBuffer(Size size) : size_(size) {
    const GLuint earlier = bound(GL_RENDERBUFFER_BINDING);
    HYBRID_GL(glGenFramebuffers)(1, &framebuffer_);
    HYBRID_GL(glBindFramebuffer)(GL_FRAMEBUFFER, framebuffer_);
    HYBRID_GL(glGenRenderbuffers)(renderbuffers_.size(), renderbuffers_.data());
    const auto attach = [&](GLuint renderbuffer, GLenum format, GLenum attachment) {
        HYBRID_GL(glBindRenderbuffer)(GL_RENDERBUFFER, renderbuffer);
        HYBRID_GL(glRenderbufferStorage)(GL_RENDERBUFFER, format, size.w, size.h);
        HYBRID_GL(glFramebufferRenderbuffer)(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    };
    attach(renderbuffers_[0], GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(renderbuffers_[1], GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
    HYBRID_GL(glBindRenderbuffer)(GL_RENDERBUFFER, earlier);
    if (HYBRID_GL(glCheckFramebufferStatus)(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        release();
        throw Error("OpenGL cannot draw a picture of this size");
    }
    stand_in = framebuffer_;
}

OversizeBuffer::~OversizeBuffer() { stand_in = 0; }

void OversizeBuffer::release() {
    HYBRID_GL(glDeleteFramebuffers)(1, &framebuffer_);
    HYBRID_GL(glDeleteRenderbuffers)(renderbuffers_.size(), renderbuffers_.data());
}

Size OversizeBuffer::shrink_to_corner(Size size) const {
    const auto bind = HYBRID_GL(glBindFramebuffer);
    const GLuint reading = bound(GL_READ_FRAMEBUFFER_BINDING);
    const GLuint drawing = bound(GL_DRAW_FRAMEBUFFER_BINDING);
    const bool scissoring = HYBRID_GL(glIsEnabled)(GL_SCISSOR_TEST);
    HYBRID_GL(glDisable)(GL_SCISSOR_TEST);
    bind(GL_READ_FRAMEBUFFER, framebuffer_);
    bind(GL_DRAW_FRAMEBUFFER, 0);
    HYBRID_GL(glBlitFramebuffer)
    (0, 0, size_.w, size_.h, 0, 0, size.w, size.h, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    bind(GL_READ_FRAMEBUFFER, reading ? reading : framebuffer_);
    bind(GL_DRAW_FRAMEBUFFER, drawing ? drawing : framebuffer_);
    if (scissoring) HYBRID_GL(glEnable)(GL_SCISSOR_TEST);
    return size;
}

void* OversizeBuffer::redirected_bind(void* bind) {
    real_bind = reinterpret_cast<decltype(&glBindFramebuffer)>(bind);
    return reinterpret_cast<void*>(bind_redirected);
}

}  // namespace hybrid
