#pragma once

#include <memory>
#include <optional>

#include "video/hybrid/screen.h"
#include "video/source/frame.h"

namespace hybrid {

class GlScaler;
class OversizeBuffer;

// The window and context of a game that draws with OpenGL itself.
//
// The game draws at its own size in the lower left corner of the window's back buffer, so that framebuffer 0
// is what it expects. If the picture belongs elsewhere, each swap moves it there first.
class GlScreen final : public Screen {
public:
    // Goes by SDL2's GL attributes, and leaves the context current. Throws Error.
    GlScreen(const WindowRequest& request, const char* title);
    ~GlScreen() override;

    // Keeps the context and all that is in it.
    void set_mode(const WindowRequest& request);

    void swap_buffers();
    void set_gamma(const std::optional<GammaRamps>& gamma) { gamma_ = gamma; }

    // Binds the game's context to the calling thread, or releases it.
    void make_current(bool current);

    // As SDL_GL_GetProcAddress, but framebuffer 0 stays the game's picture.
    static void* function_named(const char* name);

    Window& window() override { return *window_; }
    void observe(const SDL_Event& event) override;
    void set_fullscreen(bool fullscreen) override;
    void follow_settings() override { window_->follow_settings(); }
    [[nodiscard]] bool runs_shaders() const override { return true; }
    void set_decals(DecalLayer layer, std::vector<Decal> decals) override {
        decals_.set(layer, std::move(decals));
    }
    pixel::Image capture() override;
    FrameStatistics statistics() override { return statistics_; }

private:
    [[nodiscard]] bool passes_through() const;
    void begin_mode();
    void fit_game_buffer();
    GlScaler& scaler();

    std::unique_ptr<Window> window_;
    Sdl2Owner<void, &Sdl2::GL_DeleteContext> context_;
    std::unique_ptr<OversizeBuffer> oversize_;
    std::unique_ptr<GlScaler> scaler_;

    std::optional<GammaRamps> gamma_;
    Decals decals_;
    FrameStatistics statistics_;
    bool last_frame_scaled_ = false;
};

}  // namespace hybrid
