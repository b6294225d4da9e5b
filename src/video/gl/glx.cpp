#include "host/sdl2.h"

#if defined(SDL_VIDEO_DRIVER_X11) && !defined(__ANDROID__)

#include <span>

#include "video/gl/glx.h"

namespace hybrid::gl {

bool is_current_in_glx(SDL_GLContext context) try {
    return HYBRID_GLX(glXGetCurrentContext)() == context;
} catch (const Error&) {
    return false;  // The process has no GLX at all.
}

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

}  // namespace hybrid::gl

#endif
