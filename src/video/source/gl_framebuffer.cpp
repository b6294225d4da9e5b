#include "video/source/gl_framebuffer.h"

#include <cstdlib>
#include <utility>

#include "host/x_server.h"
#include "support/log.h"
#include "video/gl/desktop_gl.h"

namespace hybrid {
namespace {

constexpr const char* kOwner = "sdl-hybrid-framebuffer";

}  // namespace

GlFramebuffer::GlFramebuffer(SDL_Window* window) : window_(window) {
    sdl2().SetWindowData(window_, kOwner, this);
}

GlFramebuffer::~GlFramebuffer() {
    if (current() == this) sdl2().GL_MakeCurrent(window_, nullptr);
    sdl2().SetWindowData(window_, kOwner, nullptr);
}

GlFramebuffer* GlFramebuffer::current() {
    SDL_Window* window = sdl2().GL_GetCurrentContext() ? sdl2().GL_GetCurrentWindow() : nullptr;
    return window ? static_cast<GlFramebuffer*>(sdl2().GetWindowData(window, kOwner)) : nullptr;
}

void GlFramebuffer::move_offscreen(SDL_GLContext games, Size size) {
    move_to_window(games);
    std::unique_ptr<gl::Drawable> drawable = gl::Drawable::create(window_, games, size);
    drawable->bind(games);
    // The drawable may be a hidden window.
    sdl2().SetWindowData(sdl2().GL_GetCurrentWindow(), kOwner, this);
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

void GlFramebuffer::read_pixels(pixel::Image& image, bool is_gles) {
    // SDL2's GL renderer leaves this as it last needed it.
    if (!is_gles) HYBRID_GL(glPixelStorei)(GL_PACK_ROW_LENGTH, 0);
    HYBRID_GL(glReadPixels)
    (0, 0, image.size.w, image.size.h, is_gles ? GL_RGBA : GL_BGRA, GL_UNSIGNED_BYTE, image.pixels.data());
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
    // Mesa's software driver then sends the front buffer to the X server, which refuses it if it has alpha.
    // Left to the next SDL_GL_MakeCurrent, that BadMatch would fail the call.
    const XErrorTrap trap;
    HYBRID_GL(glFlush)();
}

bool GlFramebuffer::has_changed() {
    pixel::Image image(size_);
    read_pixels(image, false);
    return std::exchange(last_read_, std::move(image)).pixels != last_read_.pixels;
}

CurrentContextKeeper::~CurrentContextKeeper() {
    try {
        if (framebuffer_)
            framebuffer_->bind(context_);
        else if (sdl2().GL_GetCurrentContext() != context_)
            sdl2().GL_MakeCurrent(window_, context_);
    } catch (const std::exception& error) {
        log::warn("the game has lost its GL context: %s", error.what());
    }
}

}  // namespace hybrid
