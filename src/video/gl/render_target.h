#pragma once

#include "video/gl/texture.h"

namespace hybrid::gl {

// A texture that can be drawn into. It starts out transparent black.
class RenderTarget {
public:
    // Throws Error if GL cannot draw into it. The framebuffer that was bound stays bound.
    RenderTarget(const Functions& gl, Size size, TextureFormat format);
    RenderTarget(const RenderTarget&) = delete;
    RenderTarget& operator=(const RenderTarget&) = delete;
    ~RenderTarget();

    void bind() const { gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_); }
    [[nodiscard]] const Texture& texture() const { return texture_; }

private:
    const Functions& gl_;
    Texture texture_;
    GLuint framebuffer_ = 0;
};

// At its end, binds the framebuffer that was bound at its start.
class FramebufferScope {
public:
    explicit FramebufferScope(const Functions& gl) : gl_(gl) {
        gl_.GetIntegerv(GL_FRAMEBUFFER_BINDING, &bound_);
    }
    FramebufferScope(const FramebufferScope&) = delete;
    FramebufferScope& operator=(const FramebufferScope&) = delete;
    ~FramebufferScope() { gl_.BindFramebuffer(GL_FRAMEBUFFER, bound_); }

private:
    const Functions& gl_;
    GLint bound_ = 0;
};

// While it lives, drawing and clearing change nothing outside `area`.
class ScissorScope {
public:
    ScissorScope(const Functions& gl, Rect area) : gl_(gl) {
        gl_.Enable(GL_SCISSOR_TEST);
        gl_.Scissor(area.x, area.y, area.w, area.h);
    }
    ScissorScope(const ScissorScope&) = delete;
    ScissorScope& operator=(const ScissorScope&) = delete;
    ~ScissorScope() { gl_.Disable(GL_SCISSOR_TEST); }

private:
    const Functions& gl_;
};

// Fills the bound framebuffer with black, within the scissor if there is one.
inline void clear_to_black(const Functions& gl, GLfloat alpha) {
    gl.ClearColor(0, 0, 0, alpha);
    gl.Clear(GL_COLOR_BUFFER_BIT);
}

}  // namespace hybrid::gl
