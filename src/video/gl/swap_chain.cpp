#include "video/gl/swap_chain.h"

#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <optional>

#include "support/shared_library.h"
#include "support/text.h"
#include "video/gl/texture.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#if defined(SDL_VIDEO_DRIVER_X11) && !defined(__ANDROID__)
#define HYBRID_HAS_GLX
#include <X11/Xlib.h>
#endif

namespace hybrid::gl {
namespace {

class PlainSwap : public SwapChain {
public:
    explicit PlainSwap(SDL_Window* window) : window_(window) {}

    int age() override { return 0; }
    void show(const Region& /*changed*/) override { show_all(); }
    void show_all() override { swap_window(window_); }
    [[nodiscard]] const char* name() const override { return "whole swaps"; }

private:
    SDL_Window* window_;
};

#ifdef HYBRID_HAS_GLX
// GLX_MESA_copy_sub_buffer leaves the back buffer as it is. It cannot wait for a refresh, so it is not for
// GPUs.
class GlxCopy final : public PlainSwap {
public:
    // Throws Error if the current context does not have it.
    GlxCopy(SDL_Window* window, const Functions& gl) : PlainSwap(window), gl_(gl) {
        const SharedLibrary glx("libGL.so.1", RTLD_NOLOAD);
        display_ = reinterpret_cast<Display* (*)()>(glx.address_of("glXGetCurrentDisplay"))();
        if (!display_) throw Error("not a GLX context");
        drawable_ = reinterpret_cast<::Drawable (*)()>(glx.address_of("glXGetCurrentDrawable"))();
        const auto extensions =
            reinterpret_cast<const char* (*)(Display*, int)>(glx.address_of("glXQueryExtensionsString"));
        if (!lists_extension(extensions(display_, DefaultScreen(display_)), "GLX_MESA_copy_sub_buffer"))
            throw Error("no partial copies");
        copy_ = reinterpret_cast<decltype(copy_)>(function_named("glXCopySubBufferMESA"));
    }

    int age() override { return intact_ ? 1 : 0; }

    void resize(Size window) override { size_ = window; }

    void show(const Region& changed) override {
        // A copy from beyond the buffer's edge would be a fatal error of X_ShmPutImage.
        if (!buffer_has_size()) return show_all();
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
    // Mesa resizes the buffer after a swap or a glViewport, to whatever size the window has at that moment,
    // and no call gives that size. But it clips reads to the buffer, so of the four pixels around the
    // buffer's far corner exactly one is read.
    [[nodiscard]] bool buffer_has_size() const {
        constexpr std::uint32_t kUnread = 0x01020304;  // Neither opaque nor cleared.
        std::array<std::uint32_t, 4> pixels{kUnread, kUnread, kUnread, kUnread};
        gl_.ReadPixels(size_.w - 1, size_.h - 1, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
        return std::count(pixels.begin(), pixels.end(), kUnread) == 3;
    }

    const Functions& gl_;
    Size size_;
    Display* display_;
    ::Drawable drawable_;
    void (*copy_)(Display* display, ::Drawable drawable, int x, int y, int w, int h);
    bool intact_ = false;
};
#endif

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
        current_surface_ = HYBRID_FUNCTION_IN(egl, eglGetCurrentSurface);
        last_error_ = HYBRID_FUNCTION_IN(egl, eglGetError);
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
        return query_ && query_(display_, surface(), EGL_BUFFER_AGE_EXT, &age) ? age : 0;
    }

    void show(const Region& changed) override {
        if (!swap_) return show_all();
        std::vector<EGLint> corners;
        for (const Rect area : changed) corners.insert(corners.end(), {area.x, area.y, area.w, area.h});
        swap_(display_, surface(), corners.data(), static_cast<EGLint>(changed.size()));
        check();
    }

    // SDL2's KMSDRM backend sets no error of its own when EGL refuses.
    void show_all() override {
        last_error_();
        PlainSwap::show_all();
        check();
    }

    [[nodiscard]] const char* name() const override {
        if (query_) return swap_ ? "buffer age and swaps with damage" : "buffer age";
        return swap_ ? "swaps with damage" : PlainSwap::name();
    }

private:
    // Asked for each time, since SDL2 may have replaced it.
    [[nodiscard]] EGLSurface surface() const { return current_surface_(EGL_DRAW); }

    void check() const {
        if (const EGLint error = last_error_(); error != EGL_SUCCESS)
            throw Error(format("The swap failed with EGL error 0x%04x", error));
    }

    EGLDisplay display_;
    decltype(&eglGetCurrentSurface) current_surface_;
    decltype(&eglGetError) last_error_;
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

template <typename Chain, typename... Arguments>
std::unique_ptr<SwapChain> if_available(SDL_Window* window, const Arguments&... arguments) {
    try {
        return std::make_unique<Chain>(window, arguments...);
    } catch (const Error&) {
        return nullptr;
    }
}

}  // namespace

// SDL_GL_SwapWindow returns nothing, so a failure shows only in the error string.
void swap_window(SDL_Window* window) {
    sdl2().ClearError();
    sdl2().GL_SwapWindow(window);
    if (*sdl2().GetError()) throw sdl2_error("The swap failed");
}

std::unique_ptr<SwapChain> SwapChain::create(SDL_Window* window, const Functions& gl,
                                             const Capabilities& capabilities) {
    if (current_backend().shows_nothing) return std::make_unique<Offscreen>(gl, capabilities);
    std::unique_ptr<SwapChain> chain;
#ifdef HYBRID_HAS_GLX
    if (capabilities.keeps_back_buffer && capabilities.runs_on_cpu) chain = if_available<GlxCopy>(window, gl);
#endif
    if (capabilities.keeps_back_buffer && !chain) chain = if_available<EglSwap>(window);
    return chain ? std::move(chain) : std::make_unique<PlainSwap>(window);
}

}  // namespace hybrid::gl
