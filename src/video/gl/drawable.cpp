#include "video/gl/drawable.h"

#include <dlfcn.h>

#include <array>
#include <cstdint>

#include "host/backend.h"
#include "host/hidden_window.h"
#include "support/shared_library.h"

#define EGL_NO_X11
#include <EGL/egl.h>

// Last, for X11's macros.
#include "host/native_window.h"

#define HYBRID_EGL(name) HYBRID_FUNCTION_IN(SharedLibrary(kEglLibrary, RTLD_NOLOAD), name)

namespace hybrid::gl {
namespace {

#ifdef __ANDROID__
constexpr const char* kEglLibrary = "libEGL.so";
#else
constexpr const char* kEglLibrary = "libEGL.so.1";
#endif

// Mesa has no pbuffers on Wayland, where a window's buffers are the client's own, shown or not.
class HiddenWindow final : public Drawable {
public:
    explicit HiddenWindow(Size size) : window_(open_hidden_window(size, SDL_WINDOW_OPENGL)) {}

    void bind(SDL_GLContext context) override {
        if (sdl2().GL_MakeCurrent(window_.get(), context) < 0) throw sdl2_error("Cannot draw offscreen");
    }

private:
    OwnedWindow window_;
};

using NativeWindow = std::unique_ptr<void, void (*)(void*)>;

// Null unless the window is on KMSDRM.
NativeWindow gbm_surface([[maybe_unused]] SDL_Window* window, [[maybe_unused]] Size size,
                         [[maybe_unused]] EGLint format) {
#ifdef SDL_VIDEO_DRIVER_KMSDRM
    if (const std::optional native = native_window(window, SDL_SYSWM_KMSDRM)) {
        constexpr std::uint32_t kForRendering = 1 << 2;  // GBM_BO_USE_RENDERING
        using Create = void* (*)(void* device, std::uint32_t, std::uint32_t, std::uint32_t, std::uint32_t);
        const SharedLibrary gbm("libgbm.so.1");
        const auto create = reinterpret_cast<Create>(gbm.address_of("gbm_surface_create"));
        const auto destroy = reinterpret_cast<void (*)(void*)>(gbm.address_of("gbm_surface_destroy"));
        return {create(native->info.kmsdrm.gbm_dev, size.w, size.h, format, kForRendering), destroy};
    }
#endif
    return {nullptr, nullptr};
}

// A pbuffer, or on KMSDRM, where Mesa has none, a GBM surface that is never scanned out.
class EglSurface final : public Drawable {
public:
    EglSurface(SDL_Window* window, Size size) {
        EGLint id = 0;
        HYBRID_EGL(eglQuerySurface)(display_, HYBRID_EGL(eglGetCurrentSurface)(EGL_DRAW), EGL_CONFIG_ID, &id);
        const std::array<EGLint, 3> same_config{EGL_CONFIG_ID, id, EGL_NONE};
        EGLConfig config = nullptr;
        EGLint count = 0;
        HYBRID_EGL(eglChooseConfig)(display_, same_config.data(), &config, 1, &count);
        if (count == 0) throw Error("EGL does not know the window's config");

        EGLint format = 0;
        HYBRID_EGL(eglGetConfigAttrib)(display_, config, EGL_NATIVE_VISUAL_ID, &format);
        native_ = gbm_surface(window, size, format);
        const std::array<EGLint, 5> extent{EGL_WIDTH, size.w, EGL_HEIGHT, size.h, EGL_NONE};
        surface_ = native_
                       ? HYBRID_EGL(eglCreateWindowSurface)(
                             display_, config, reinterpret_cast<EGLNativeWindowType>(native_.get()), nullptr)
                       : HYBRID_EGL(eglCreatePbufferSurface)(display_, config, extent.data());
        if (surface_ == EGL_NO_SURFACE) throw Error("EGL has no offscreen surface like the window");
    }
    EglSurface(const EglSurface&) = delete;
    EglSurface& operator=(const EglSurface&) = delete;
    ~EglSurface() override { destroy_(display_, surface_); }

    void bind(SDL_GLContext context) override {
        if (!make_current_(display_, surface_, surface_, context)) throw Error("EGL cannot draw offscreen");
    }

private:
    EGLDisplay display_ = HYBRID_EGL(eglGetCurrentDisplay)();
    decltype(&eglMakeCurrent) make_current_ = HYBRID_EGL(eglMakeCurrent);
    decltype(&eglDestroySurface) destroy_ = HYBRID_EGL(eglDestroySurface);
    NativeWindow native_{nullptr, nullptr};
    EGLSurface surface_ = EGL_NO_SURFACE;
};

}  // namespace

std::unique_ptr<Drawable> Drawable::create(SDL_Window* window, SDL_GLContext context, Size size) {
    if (current_backend().is_composited) return std::make_unique<HiddenWindow>(size);
    if (std::unique_ptr<Drawable> pbuffer = create_glx_pbuffer(context, size)) return pbuffer;
    return std::make_unique<EglSurface>(window, size);
}

}  // namespace hybrid::gl
