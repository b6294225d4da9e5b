#include "video/hybrid/gl_screen.h"

#include <chrono>
#include <string_view>

#include "video/hybrid/gl_scaler.h"
#include "video/hybrid/oversize_buffer.h"

namespace hybrid {
namespace {

std::unique_ptr<Window> open_window(const WindowRequest& request, const char* title) {
    const XErrorTrap trap;
    return std::make_unique<Window>(request, title, SDL_WINDOW_OPENGL);
}

}  // namespace

GlScreen::GlScreen(const WindowRequest& request, const char* title) : window_(open_window(request, title)) {
    const XErrorTrap trap;
    context_.reset(sdl2().GL_CreateContext(window_->handle()));
    if (!context_) throw sdl2_error("Cannot create an OpenGL context");
    begin_mode();
}

GlScreen::~GlScreen() = default;

void GlScreen::set_mode(const WindowRequest& request) {
    if (current_backend().shows_nothing) {
        scaler_.reset();
        window_ = open_window(request, sdl2().GetWindowTitle(window_->handle()));
    } else {
        window_->apply(request);
    }
    make_current(true);
    begin_mode();
}

void GlScreen::swap_buffers() {
    const auto start = std::chrono::steady_clock::now();
    make_current(true);
    const Viewport viewport = window_->viewport();
    last_frame_scaled_ = !passes_through();
    if (last_frame_scaled_) {
        const Size drawn = oversize_ ? oversize_->shrink_to_corner(viewport.picture.size()) : viewport.game;
        scaler().show({viewport, settings().filter}, drawn, gamma_, decals_.all());
    } else {
        sdl2().GL_SwapWindow(window_->handle());
    }
    fit_game_buffer();
    statistics_.presented = ++statistics_.submitted;
    statistics_.presenting_ns += std::chrono::nanoseconds(std::chrono::steady_clock::now() - start).count();
    statistics_.changed_pixels += viewport.game.area();
}

void GlScreen::make_current(bool current) {
    if (sdl2().GL_MakeCurrent(window_->handle(), current ? context_.get() : nullptr) < 0)
        throw sdl2_error("Cannot use the OpenGL context");
}

void* GlScreen::function_named(const char* name) {
    void* address = sdl2().GL_GetProcAddress(name);
    const std::string_view wanted = name;
    if (address && (wanted == "glBindFramebuffer" || wanted == "glBindFramebufferEXT"))
        return OversizeBuffer::redirected_bind(address);
    return address;
}

void GlScreen::observe(const SDL_Event& event) {
    if (event.type != SDL_WINDOWEVENT || event.window.event != SDL_WINDOWEVENT_SIZE_CHANGED) return;
    window_->refit();
}

void GlScreen::set_fullscreen(bool fullscreen) {
    // A surface that keeps its size would have no room for the enlarged picture.
    if (!current_backend().shows_nothing) window_->set_fullscreen(fullscreen);
}

pixel::Image GlScreen::capture() {
    return last_frame_scaled_ && scaler_ ? scaler_->read_scaled()
                                         : scaler().read_unscaled(window_->viewport());
}

bool GlScreen::passes_through() const {
    const Viewport viewport = window_->viewport();
    return viewport.game == viewport.window && viewport.picture == Rect::of(viewport.window) && !oversize_ &&
           !gamma_ && !needs_shader(settings().filter) && decals_.all().empty();
}

// GL starts out with the window's size, where the game expects its own.
void GlScreen::begin_mode() {
    const Size game = window_->request().game_size;
    for (const char* name : {"glViewport", "glScissor"})
        reinterpret_cast<decltype(&glViewport)>(gl::function_named(name))(0, 0, game.w, game.h);
    fit_game_buffer();
}

void GlScreen::fit_game_buffer() {
    const Viewport viewport = window_->viewport();
    const bool fits = viewport.game.w <= viewport.window.w && viewport.game.h <= viewport.window.h;
    if (oversize_ && (fits || oversize_->size() != viewport.game)) {
        oversize_->release();
        oversize_.reset();
    }
    if (!fits && !oversize_) oversize_ = std::make_unique<OversizeBuffer>(viewport.game);
}

GlScaler& GlScreen::scaler() {
    if (!scaler_) scaler_ = std::make_unique<GlScaler>(window_->handle());
    return *scaler_;
}

}  // namespace hybrid
