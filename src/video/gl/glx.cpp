#include "host/sdl2.h"

#if defined(SDL_VIDEO_DRIVER_X11) && !defined(__ANDROID__)

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "video/gl/glx.h"

namespace hybrid::gl {
namespace {

int attribute_of(Display* display, GLXFBConfig config, int name) {
    int value = 0;
    HYBRID_GLX(glXGetFBConfigAttrib)(display, config, name, &value);
    return value;
}

XWindowAttributes current_window(Display* display) {
    XWindowAttributes window{};
    HYBRID_XLIB(XGetWindowAttributes)(display, HYBRID_GLX(glXGetCurrentDrawable)(), &window);
    return window;
}

std::vector<GLXFBConfig> configs_of(Display* display, Screen* screen) {
    int count = 0;
    const std::unique_ptr<GLXFBConfig, decltype(&XFree)> configs(
        HYBRID_GLX(glXGetFBConfigs)(display, HYBRID_XLIB(XScreenNumberOfScreen)(screen), &count),
        HYBRID_XLIB(XFree));
    return {configs.get(), configs.get() + count};
}

bool has_visual_of_its_own_depth(Display* display, GLXFBConfig config) {
    const std::unique_ptr<XVisualInfo, decltype(&XFree)> visual(
        HYBRID_GLX(glXGetVisualFromFBConfig)(display, config), HYBRID_XLIB(XFree));
    return visual && visual->depth == attribute_of(display, config, GLX_BUFFER_SIZE);
}

bool have_same_buffers(Display* display, GLXFBConfig first, GLXFBConfig second) {
    constexpr std::array kAttributes{GLX_BUFFER_SIZE,
                                     GLX_RED_SIZE,
                                     GLX_ALPHA_SIZE,
                                     GLX_DOUBLEBUFFER,
                                     GLX_STEREO,
                                     GLX_DEPTH_SIZE,
                                     GLX_STENCIL_SIZE,
                                     GLX_ACCUM_RED_SIZE,
                                     GLX_SAMPLES,
                                     GLX_DRAWABLE_TYPE,
                                     GLX_FRAMEBUFFER_SRGB_CAPABLE_ARB};
    return std::ranges::all_of(kAttributes, [&](int name) {
        return attribute_of(display, first, name) == attribute_of(display, second, name);
    });
}

}  // namespace

bool is_current_in_glx(SDL_GLContext context) try {
    return HYBRID_GLX(glXGetCurrentContext)() == context;
} catch (const Error&) {
    return false;  // The process has no GLX at all.
}

bool is_mesa() {
    return std::string_view(reinterpret_cast<const char*>(HYBRID_GLX(glGetString)(GL_VERSION)))
        .contains("Mesa");
}

GLXFBConfig config_of_current_window(Display* display) {
    const XWindowAttributes window = current_window(display);
    for (GLXFBConfig config : configs_of(display, window.screen))
        if (VisualID(attribute_of(display, config, GLX_VISUAL_ID)) == window.visual->visualid) return config;
    throw Error("GLX has no config for the window's visual");
}

// The X server gives a pbuffer with alpha a depth of 32. Mesa's software driver sends it the front buffer at
// the depth of the config's visual, and with 24 each flush is a BadMatch.
GLXFBConfig config_for_pbuffer(Display* display) {
    GLXFBConfig windows = config_of_current_window(display);
    if (!is_mesa() || has_visual_of_its_own_depth(display, windows)) return windows;
    for (GLXFBConfig config : configs_of(display, current_window(display).screen))
        if (have_same_buffers(display, config, windows) && has_visual_of_its_own_depth(display, config))
            return config;
    return windows;
}

}  // namespace hybrid::gl

#endif
