#include "video/gl/window_keeper.h"

#if defined(SDL_VIDEO_DRIVER_X11) && !defined(__ANDROID__)

#include <unistd.h>

#include <future>
#include <thread>

#include "support/signals.h"
#include "video/gl/glx.h"

namespace hybrid::gl {
namespace {

class GlxKeeper final : public WindowKeeper {
public:
    GlxKeeper(Display* display, GLXContext idle) {
        const auto make_current = HYBRID_GLX(glXMakeCurrent);
        const auto destroy = HYBRID_GLX(glXDestroyContext);
        const GLXDrawable window = HYBRID_GLX(glXGetCurrentDrawable)();
        std::promise<void> bound;
        const std::future<void> is_bound = bound.get_future();
        thread_ = std::thread([=, bound = std::move(bound), released = release_.get_future()]() mutable {
            block_process_signals();
            make_current(display, window, idle);
            bound.set_value();
            released.wait();
            make_current(display, None, nullptr);
            destroy(display, idle);
        });
        is_bound.wait();
    }

    ~GlxKeeper() override {
        // A forked child has no such thread, and Xlib locks it out once the server is lost.
        if (getpid() != process_ || x_server_is_lost()) {
            thread_.detach();
            return;
        }
        const XErrorTrap trap;
        release_.set_value();
        thread_.join();
    }

private:
    pid_t process_ = getpid();
    std::promise<void> release_;
    std::thread thread_;
};

}  // namespace

std::unique_ptr<WindowKeeper> WindowKeeper::create(SDL_GLContext context) {
    if (!is_current_in_glx(context) || !is_mesa()) return nullptr;
    const XErrorTrap trap;
    Display* display = HYBRID_GLX(glXGetCurrentDisplay)();
    GLXContext idle = HYBRID_GLX(glXCreateNewContext)(display, config_of_current_window(display),
                                                      GLX_RGBA_TYPE, nullptr, True);
    return idle ? std::make_unique<GlxKeeper>(display, idle) : nullptr;
}

}  // namespace hybrid::gl

#else

std::unique_ptr<hybrid::gl::WindowKeeper> hybrid::gl::WindowKeeper::create(SDL_GLContext) { return nullptr; }

#endif
