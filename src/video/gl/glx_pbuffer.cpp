#include "video/gl/drawable.h"

#if defined(SDL_VIDEO_DRIVER_X11) && !defined(__ANDROID__)

#include <array>

#include "video/gl/glx.h"

namespace hybrid::gl {
namespace {

// An unmapped window would not do: GL need not keep pixels that the display does not show.
class GlxPbuffer final : public Drawable {
public:
    explicit GlxPbuffer(Size size) {
        const XErrorTrap trap;
        const std::array<int, 5> extent{GLX_PBUFFER_WIDTH, size.w, GLX_PBUFFER_HEIGHT, size.h, None};
        pbuffer_ = HYBRID_GLX(glXCreatePbuffer)(display_, config_for_pbuffer(display_), extent.data());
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

}  // namespace

std::unique_ptr<Drawable> create_glx_pbuffer(SDL_GLContext context, Size size) {
    if (!is_current_in_glx(context)) return nullptr;
    return std::make_unique<GlxPbuffer>(size);
}

}  // namespace hybrid::gl

#else

std::unique_ptr<hybrid::gl::Drawable> hybrid::gl::create_glx_pbuffer(SDL_GLContext, Size) { return nullptr; }

#endif
