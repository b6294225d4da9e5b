#pragma once

#include <atomic>
#include <memory>

#include "video/hybrid/pipeline.h"
#include "video/schedule/presenter_thread.h"

namespace hybrid {

// The driver as the front ends use it: a window that shows a game's software frame, scaled.
// The functions that take pixels or colours may be called from any thread, and never wait for the display.
class SoftwareScreen final : public Screen {
public:
    struct Mode {
        WindowRequest window;
        pixel::ScreenFormat format = pixel::ScreenFormat::rgb565;
    };

    // The largest mode. SDL 1.2's pitch cannot describe a wider one.
    static constexpr int kLongestSide = 16383;
    static constexpr std::int64_t kMostPixels = std::int64_t{8192} * 8192;

    // Throws Error if there can be no mode of this size.
    static void check_size(Size size);

    // Opens a window. `driver` is already resolved. Throws Error.
    SoftwareScreen(const Mode& mode, const char* title, Driver driver, gl::CapabilityOverride adjust = {});

    // Takes over the picture of a window that outlives this object. Unless `needs_gl` is false for the
    // driver, the window must have been given SDL_WINDOW_OPENGL within a gl::CreationScope.
    SoftwareScreen(const Mode& mode, SDL_Window* borrowed, Driver driver);
    static bool needs_gl(Driver driver);

    SoftwareScreen(const SoftwareScreen&) = delete;
    SoftwareScreen& operator=(const SoftwareScreen&) = delete;
    ~SoftwareScreen() override;

    // Keeps the window, which turns black. If it throws Error, the earlier mode stands.
    void set_mode(const Mode& mode);

    // Shows these parts of the game's screen, which is of the mode's size and format.
    void update(pixel::ConstView screen, std::span<const Rect> areas, Update kind);
    // In place of update(), for a front end that can `put` the game's own pixels in the window. That is done
    // only while hybrid-soft would merely copy them. `screen` must then last until end_bypass(), since we
    // take it for the frame when we next have to draw.
    bool bypass(pixel::ConstView screen, const std::function<bool()>& put);
    // No new bypass begins while the result lives.
    std::unique_lock<std::mutex> end_bypass();
    // For a frame that need not have the mode's size or format. It is shown at `place`, in the mode's pixels,
    // on black. Call it on the thread that handles the window.
    void show_frame(pixel::ConstView frame, pixel::ScreenFormat format, Rect place);
    // Shown with the next update, even one that changes no pixel.
    void set_palette(const pixel::ColourTable& palette);
    void set_gamma(const std::optional<GammaRamps>& gamma);
    // Shows 0xffRRGGBB pixels until the game updates what lies under them.
    void overlay(pixel::ConstView image, Point position);

    // The driver in use, which becomes Driver::soft if GLES fails.
    [[nodiscard]] Driver driver() const { return pipeline_.driver(); }

    // For a driver that the user left to us: hybrid-soft then gives way to GL when the filter becomes a
    // shader.
    void start_gl_when_needed() { may_start_gl_ = !window_->request().host_window; }

    Window& window() override { return *window_; }
    void observe(const SDL_Event& event) override;
    void set_fullscreen(bool fullscreen) override;
    void follow_settings() override;
    [[nodiscard]] bool runs_shaders() const override { return driver() == Driver::gles || may_start_gl_; }
    void set_decals(DecalLayer layer, std::vector<Decal> decals) override;
    pixel::Image capture() override;
    FrameStatistics statistics() override;

private:
    SoftwareScreen(const Mode& mode, std::unique_ptr<Window> window, Driver driver,
                   gl::CapabilityOverride adjust);

    struct FrameShape {
        Size size;
        pixel::ScreenFormat format;
        Rect place;

        static FrameShape of(const Mode& mode) {
            return {mode.window.game_size, mode.format, Rect::of(mode.window.game_size)};
        }
        friend bool operator==(const FrameShape&, const FrameShape&) = default;
    };

    void catch_up();
    void reset_frame(const FrameShape& shape);
    void rearrange(const std::function<void()>& change);
    void present_in_step();
    void resume();
    static int watch_lifecycle(void* display, SDL_Event* event);

    std::unique_ptr<Window> window_;
    Frame frame_;
    FrameShape shape_{};
    Pipeline pipeline_;
    PresenterThread thread_;
    bool may_start_gl_ = false;

    std::mutex bypass_mutex_;  // Comes before the pipeline's. An update only tries for it.
    bool only_copies_ = false;
    std::optional<pixel::ConstView> bypassed_;  // While the frame is out of date.
    std::atomic<std::uint64_t> submitted_ = 0;
};

}  // namespace hybrid
