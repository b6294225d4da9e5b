#include "video/source/gl_framebuffer.h"

#include <cstdlib>
#include <utility>

#include "video/gl/desktop_gl.h"

namespace hybrid {

void GlFramebuffer::move_offscreen(SDL_GLContext games, Size size) {
    move_to_window(games);
    std::unique_ptr<gl::Drawable> drawable = gl::Drawable::create(window_, games, size);
    drawable->bind(games);
    drawable_ = std::move(drawable);
    size_ = size;
}

void GlFramebuffer::move_to_window(SDL_GLContext games) {
    bind_window(games);
    drawable_.reset();
    size_ = {};
    last_read_ = {};
}

// SDL2 is told first, so that it knows the thread's context.
void GlFramebuffer::bind(SDL_GLContext context) {
    if (sdl2().GL_MakeCurrent(window_, context) < 0) throw sdl2_error("Cannot use the OpenGL context");
    if (drawable_ && context) drawable_->bind(context);
}

void GlFramebuffer::visit(SDL_GLContext context) {
    if (drawable_)
        drawable_->bind(context);
    else
        bind(context);
}

// SDL2 skips a call that it believes would change nothing, and it does not know of the drawable.
void GlFramebuffer::bind_window(SDL_GLContext context) {
    if (drawable_ && sdl2().GL_GetCurrentContext() == context) sdl2().GL_MakeCurrent(window_, nullptr);
    if (sdl2().GL_MakeCurrent(window_, context) < 0) throw sdl2_error("Cannot use the OpenGL context");
}

bool GlFramebuffer::has_front_buffer() {
    // GLES has no front buffer to name, and its version starts with a letter. GL 3 brought glBlitFramebuffer.
    if (std::atoi(reinterpret_cast<const char*>(HYBRID_GL(glGetString)(GL_VERSION))) < 3) return false;
    GLint double_buffered = 0;
    HYBRID_GL(glGetIntegerv)(GL_DOUBLEBUFFER, &double_buffered);
    return double_buffered;
}

void GlFramebuffer::read_from_front(bool front) { HYBRID_GL(glReadBuffer)(front ? GL_FRONT : GL_BACK); }

// glCopyPixels would lose a multisampled picture's samples, and take a slow path in many drivers.
void GlFramebuffer::copy_back_to_front() const {
    HYBRID_GL(glDrawBuffer)(GL_FRONT);
    HYBRID_GL(glBlitFramebuffer)
    (0, 0, size_.w, size_.h, 0, 0, size_.w, size_.h, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    HYBRID_GL(glDrawBuffer)(GL_BACK);
}

bool GlFramebuffer::has_changed() {
    std::vector<std::uint32_t> pixels(size_.area());
    HYBRID_GL(glReadPixels)(0, 0, size_.w, size_.h, GL_BGRA, GL_UNSIGNED_BYTE, pixels.data());
    return std::exchange(last_read_, std::move(pixels)) != last_read_;
}

}  // namespace hybrid
