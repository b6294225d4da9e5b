#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "host/frame_callback.h"
#include "video/gl/context.h"
#include "video/hybrid/driver.h"
#include "video/hybrid/screen.h"
#include "video/present/presenter.h"
#include "video/source/frame.h"

namespace hybrid {

// Brings a frame to a window through whichever presenter works, and replaces one that fails.
class Pipeline {
public:
    Pipeline(Frame& frame, SDL_Window* window, Driver driver, gl::CapabilityOverride adjust);

    // For the presenter thread. Only open() throws. Whoever has it run open() or capture() holds
    // video_mutex() meanwhile.
    void open();
    // Returns whether it must be called again, although the game may send nothing new.
    bool present();
    // Presents, and gives the window's pixels, or an empty image if nothing could be shown.
    pixel::Image capture();
    void close();

    // For the thread that handles the window. `change` runs while nothing is being drawn, and gives the
    // layout from then on; everything is then drawn again.
    void rearrange(const std::function<Layout()>& change);

    // While it is closed.
    void set_driver(Driver driver) { driver_ = driver; }

    // Any thread.
    void set_decals(DecalLayer layer, std::vector<Decal> decals);
    [[nodiscard]] bool has_decals();
    [[nodiscard]] Driver driver() const { return driver_; }
    // Whether the filter's result depends on the frames before. Until a user's has run, it is taken to.
    [[nodiscard]] bool has_memory() const { return has_memory_; }
    [[nodiscard]] FrameStatistics statistics();

private:
    [[nodiscard]] std::unique_ptr<Presenter> new_presenter() const;
    void replace_presenter();
    void fall_back(const char* cause);
    bool draw_or_recover(pixel::Image* copy);
    void draw(pixel::Image* copy);

    Frame& frame_;
    SDL_Window* const window_;
    const gl::CapabilityOverride adjust_;
    std::atomic<Driver> driver_;
    std::atomic<bool> has_memory_ = false;
    bool animated_ = false;  // The presenter thread's own.

    std::mutex drawing_mutex_;
    std::unique_ptr<Presenter> presenter_;
    bool for_user_shader_ = false;  // What the presenter's context was made for.
    FrameCallback frame_callback_{window_};
    bool failure_reported_ = false;
    Layout layout_;
    Layout presenters_layout_;
    bool draw_everything_ = true;
    std::vector<Decal> drawn_decals_;

    std::mutex notes_mutex_;  // Never held for long.
    Decals decals_;
    FrameStatistics statistics_;
};

}  // namespace hybrid
