#include "video/gl/swap_chain.h"

#include <dlfcn.h>

#include <optional>

#include "support/shared_library.h"
#include "video/gl/texture.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

namespace hybrid::gl {
namespace {

class PlainSwap : public SwapChain {
public:
    explicit PlainSwap(SDL_Window* window) : window_(window) {}

    int age() override { return 0; }
    void show(const Region& /*changed*/) override { show_all(); }
    void show_all() override { sdl2().GL_SwapWindow(window_); }
    [[nodiscard]] const char* name() const override { return "whole swaps"; }

private:
    SDL_Window* window_;
};

// GLX_MESA_copy_sub_buffer leaves the back buffer as it is. It cannot wait for a refresh, so it is not for
// GPUs.
class GlxCopy final : public PlainSwap {
public:
    // Throws Error if the current context does not have it.
    explicit GlxCopy(SDL_Window* window) : PlainSwap(window) {
        const SharedLibrary glx("libGL.so.1", RTLD_NOLOAD);
        display_ = reinterpret_cast<void* (*)()>(glx.address_of("glXGetCurrentDisplay"))();
        if (!display_) throw Error("not a GLX context");
        drawable_ = reinterpret_cast<Drawable (*)()>(glx.address_of("glXGetCurrentDrawable"))();
        const auto extensions =
            reinterpret_cast<const char* (*)(void*, int)>(glx.address_of("glXQueryExtensionsString"));
        if (!lists_extension(extensions(display_, 0), "GLX_MESA_copy_sub_buffer"))
            throw Error("no partial copies");
        query_ = reinterpret_cast<decltype(query_)>(glx.address_of("glXQueryDrawable"));
        copy_ = reinterpret_cast<decltype(copy_)>(sdl2().GL_GetProcAddress("glXCopySubBufferMESA"));
    }

    int age() override { return intact_ ? 1 : 0; }

    void resize(Size window) override { size_ = window; }

    void show(const Region& changed) override {
        // Mesa keeps the size that it found after the last swap. If the window had already changed again by
        // then, a copy would raise a fatal X error.
        if (!intact_ && drawable_size() != size_) return show_all();
        for (const Rect part : changed) {
            const Rect area = cheapest_to_send(part, size_.w);
            copy_(display_, drawable_, area.x, area.y, area.w, area.h);
        }
        intact_ = true;
    }

    void show_all() override {
        PlainSwap::show_all();
        intact_ = false;
    }

    [[nodiscard]] const char* name() const override { return "partial copies"; }

private:
    using Drawable = unsigned long;

    [[nodiscard]] Size drawable_size() const {
        constexpr int kWidth = 0x801d;
        constexpr int kHeight = 0x801e;
        Size size;
        query_(display_, drawable_, kWidth, &size.w);
        query_(display_, drawable_, kHeight, &size.h);
        return size;
    }

    Size size_;
    void (*query_)(void* display, Drawable drawable, int attribute, int* value);
    void* display_;
    Drawable drawable_;
    void (*copy_)(void* display, Drawable drawable, int x, int y, int w, int h);
    bool intact_ = false;
};

// Buffer age and swapping with damage, each if EGL offers it.
class EglSwap final : public PlainSwap {
public:
    // Throws Error if the current context is not EGL's.
    explicit EglSwap(SDL_Window* window) : PlainSwap(window) {
#ifdef __ANDROID__
        const SharedLibrary egl("libEGL.so", RTLD_NOLOAD);
#else
        const SharedLibrary egl("libEGL.so.1", RTLD_NOLOAD);
#endif
        display_ = HYBRID_FUNCTION_IN(egl, eglGetCurrentDisplay)();
        if (display_ == EGL_NO_DISPLAY) throw Error("not an EGL context");
        surface_ = HYBRID_FUNCTION_IN(egl, eglGetCurrentSurface)(EGL_DRAW);
        const char* extensions = HYBRID_FUNCTION_IN(egl, eglQueryString)(display_, EGL_EXTENSIONS);
        if (lists_extension(extensions, "EGL_EXT_buffer_age"))
            query_ = HYBRID_FUNCTION_IN(egl, eglQuerySurface);
        for (const std::string vendor : {"EXT", "KHR"})
            if (current_backend().presents_by_egl &&
                lists_extension(extensions, "EGL_" + vendor + "_swap_buffers_with_damage"))
                swap_ = reinterpret_cast<decltype(swap_)>(HYBRID_FUNCTION_IN(
                    egl, eglGetProcAddress)(("eglSwapBuffersWithDamage" + vendor).c_str()));
    }

    int age() override {
        EGLint age = 0;
        return query_ && query_(display_, surface_, EGL_BUFFER_AGE_EXT, &age) ? age : 0;
    }

    void show(const Region& changed) override {
        if (!swap_) return show_all();
        std::vector<EGLint> corners;
        for (const Rect area : changed) corners.insert(corners.end(), {area.x, area.y, area.w, area.h});
        if (!swap_(display_, surface_, corners.data(), static_cast<EGLint>(changed.size())))
            throw Error("EGL cannot swap its buffers");
    }

    [[nodiscard]] const char* name() const override {
        if (query_) return swap_ ? "buffer age and swaps with damage" : "buffer age";
        return swap_ ? "swaps with damage" : PlainSwap::name();
    }

private:
    EGLDisplay display_;
    EGLSurface surface_;
    decltype(&eglQuerySurface) query_ = nullptr;
    EGLBoolean (*swap_)(EGLDisplay, EGLSurface, const EGLint* rects, EGLint count) = nullptr;
};

// SDL2's offscreen surfaces cannot be resized, so the window's pixels live in a texture.
class Offscreen final : public SwapChain {
public:
    Offscreen(const Functions& gl, const Capabilities& capabilities)
        : gl_(gl), format_(capabilities.runs_on_cpu ? capabilities.full_colour : TextureFormat::rgba) {
        gl_.GenFramebuffers(1, &framebuffer_);
        gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    }
    Offscreen(const Offscreen&) = delete;
    Offscreen& operator=(const Offscreen&) = delete;
    ~Offscreen() override { gl_.DeleteFramebuffers(1, &framebuffer_); }

    void resize(Size window) override {
        pixels_.emplace(gl_, window, format_, GL_NEAREST);
        gl_.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, pixels_->name(), 0);
        if (gl_.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
            throw Error("GLES cannot draw offscreen");
    }

    [[nodiscard]] bool top_first() const override { return true; }
    int age() override { return 1; }
    void show(const Region& /*changed*/) override { show_all(); }
    void show_all() override { gl_.Finish(); }
    [[nodiscard]] const char* name() const override { return "an offscreen buffer"; }

private:
    const Functions& gl_;
    TextureFormat format_;
    GLuint framebuffer_ = 0;
    std::optional<Texture> pixels_;
};

template <typename Chain>
std::unique_ptr<SwapChain> if_available(SDL_Window* window) {
    try {
        return std::make_unique<Chain>(window);
    } catch (const Error&) {
        return nullptr;
    }
}

}  // namespace

std::unique_ptr<SwapChain> SwapChain::create(SDL_Window* window, const Functions& gl,
                                             const Capabilities& capabilities) {
    if (current_backend().shows_nothing) return std::make_unique<Offscreen>(gl, capabilities);
    std::unique_ptr<SwapChain> chain;
    if (capabilities.keeps_back_buffer && capabilities.runs_on_cpu) chain = if_available<GlxCopy>(window);
    if (capabilities.keeps_back_buffer && !chain) chain = if_available<EglSwap>(window);
    return chain ? std::move(chain) : std::make_unique<PlainSwap>(window);
}

}  // namespace hybrid::gl
