#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "video/hybrid/screen.h"
#include "video/source/frame.h"
#include "video/source/gl_framebuffer.h"

namespace hybrid {

namespace gl {
class GlPresenter;
}

// The window of a game that draws with GL itself.
//
// While there is nothing to scale, filter or draw over, the game draws straight in the window. Otherwise it
// draws offscreen at its own size, and each swap has the presenter copy that and show it. The presenter runs
// on the game's thread, in a context that shares nothing with the game's.
class GlScreen final : public Screen {
public:
    // Opens a window by SDL2's GL attributes, which must ask for a back buffer. Throws Error.
    GlScreen(const WindowRequest& request, const char* title);
    // Takes over a window with SDL_WINDOW_OPENGL that outlives this object.
    GlScreen(const WindowRequest& request, SDL_Window* borrowed);
    GlScreen(const GlScreen&) = delete;
    GlScreen& operator=(const GlScreen&) = delete;
    ~GlScreen() override;

    // Makes a context by SDL2's GL attributes, and leaves it current. Throws Error.
    SDL_GLContext create_context();

    // Binds one of the game's contexts to the calling thread, or with null releases it. Throws Error.
    void make_current(SDL_GLContext context) { framebuffer_.bind(context); }

    // Keeps the contexts and all that is in them.
    void set_mode(const WindowRequest& request);

    // The next three need one of the game's contexts current.

    // GL starts out with the window's size, where the game expects its own.
    void reset_viewport();

    // For a game that asked for no back buffer: it draws in the front one, which is shown as events are
    // pumped.
    void use_front_buffer();

    void swap_buffers();

    // What the game asks for, and what holds with the `vsync` setting.
    void request_swap_interval(int interval) { games_interval_ = interval; }
    // The same, but false if the driver refuses, so that the game can pace itself by other means.
    bool try_swap_interval(int interval);
    [[nodiscard]] int swap_interval() const;

    // SDL_GL_GetAttribute for the game's context. Throws Error.
    [[nodiscard]] int attribute(SDL_GLattr name) const;

    void set_gamma(const std::optional<GammaRamps>& gamma);

    Window& window() override { return *window_; }
    void observe(const SDL_Event& event) override;
    void advance() override;
    void set_fullscreen(bool fullscreen) override;
    void follow_settings() override;
    [[nodiscard]] bool runs_shaders() const override { return true; }
    void set_decals(DecalLayer layer, std::vector<Decal> decals) override;
    pixel::Image capture() override;
    FrameStatistics statistics() override { return statistics_; }

private:
    using Clock = std::chrono::steady_clock;
    enum class Buffer { back, front };

    [[nodiscard]] bool passes_through() const;
    [[nodiscard]] bool is_offscreen() const { return !framebuffer_.offscreen_size().empty(); }
    [[nodiscard]] bool draws_in_front() const;
    void place_framebuffer();
    [[nodiscard]] bool is_current() const { return GlFramebuffer::current() == &framebuffer_; }
    void apply_swap_interval();
    void visit_framebuffer();
    void copy(Buffer buffer);
    bool front_has_changed();
    void present();

    std::unique_ptr<Window> window_;
    GlFramebuffer framebuffer_{window_->handle()};
    std::unique_ptr<gl::GlPresenter> presenter_;
    bool has_front_buffer_ = false;  // Known once there is a presenter.
    Viewport laid_out_for_;
    std::optional<unsigned> laid_out_revision_;

    bool single_buffered_ = false;
    bool offscreen_failed_ = false;
    bool front_is_defined_ = false;  // There has been a swap since the game moved.
    bool expects_captures_ = !settings().script_path.empty();
    bool has_copy_ = false;  // The presenter holds the picture that the window should show.
    bool window_is_stale_ = false;
    Clock::time_point next_idle_check_;
    Clock::time_point last_swap_;

    std::optional<int> games_interval_;
    std::optional<int> applied_interval_;
    std::optional<GammaRamps> gamma_;
    Decals decals_;
    FrameStatistics statistics_;
};

}  // namespace hybrid
