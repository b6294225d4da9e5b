#include "video/gl/drawable.h"

#if defined(SDL_VIDEO_DRIVER_X11) && !defined(__ANDROID__)

#include <dlfcn.h>

#include <array>
#include <span>

#include "host/x_server.h"
#include "support/shared_library.h"

// Last, for its macros.
#include <GL/glx.h>

#define HYBRID_GLX(name) HYBRID_FUNCTION_IN(SharedLibrary("libGL.so.1", RTLD_NOLOAD), name)

namespace hybrid::gl {
namespace {

// SDL2 makes its context from a visual, so the context names no config.
GLXFBConfig config_of_current_window(Display* display) {
    XWindowAttributes window{};
    HYBRID_XLIB(XGetWindowAttributes)(display, HYBRID_GLX(glXGetCurrentDrawable)(), &window);
    int count = 0;
    const std::unique_ptr<GLXFBConfig, decltype(&XFree)> configs(
        HYBRID_GLX(glXGetFBConfigs)(display, HYBRID_XLIB(XScreenNumberOfScreen)(window.screen), &count),
        HYBRID_XLIB(XFree));
    const auto attribute = HYBRID_GLX(glXGetFBConfigAttrib);
    for (GLXFBConfig config : std::span(configs.get(), count)) {
        int visual = 0;
        attribute(display, config, GLX_VISUAL_ID, &visual);
        if (VisualID(visual) == window.visual->visualid) return config;
    }
    throw Error("GLX has no config for the window's visual");
}

// An unmapped window would not do: GL need not keep pixels that the display does not show.
class GlxPbuffer final : public Drawable {
public:
    explicit GlxPbuffer(Size size) {
        const XErrorTrap trap;
        const std::array<int, 5> extent{GLX_PBUFFER_WIDTH, size.w, GLX_PBUFFER_HEIGHT, size.h, None};
        pbuffer_ = HYBRID_GLX(glXCreatePbuffer)(display_, config_of_current_window(display_), extent.data());
        HYBRID_XLIB(XSync)(display_, False);
        if (!pbuffer_) throw Error("GLX has no pbuffer like the window");
    }
    GlxPbuffer(const GlxPbuffer&) = delete;
    GlxPbuffer& operator=(const GlxPbuffer&) = delete;
    ~GlxPbuffer() override { destroy_(display_, pbuffer_); }

    void bind(SDL_GLContext context) override {
        if (!make_current_(display_, pbuffer_, pbuffer_, static_cast<GLXContext>(context)))
            throw Error("GLX cannot draw in a pbuffer");
    }

private:
    Display* display_ = HYBRID_GLX(glXGetCurrentDisplay)();
    decltype(&glXMakeContextCurrent) make_current_ = HYBRID_GLX(glXMakeContextCurrent);
    decltype(&glXDestroyPbuffer) destroy_ = HYBRID_GLX(glXDestroyPbuffer);
    GLXPbuffer pbuffer_ = None;
};

bool is_current_in_glx(SDL_GLContext context) try {
    return HYBRID_GLX(glXGetCurrentContext)() == context;
} catch (const Error&) {
    return false;  // The process has no GLX at all.
}

}  // namespace

std::unique_ptr<Drawable> create_glx_pbuffer(SDL_GLContext context, Size size) {
    if (!is_current_in_glx(context)) return nullptr;
    return std::make_unique<GlxPbuffer>(size);
}

}  // namespace hybrid::gl

#else

std::unique_ptr<hybrid::gl::Drawable> hybrid::gl::create_glx_pbuffer(SDL_GLContext, Size) { return nullptr; }

#endif
