#pragma once

#include <memory>

#include "sdl12/surface/access.h"
#include "sdl12/video/screen_surface.h"
#include "video/hybrid/gl_screen.h"
#include "video/hybrid/software_screen.h"

namespace sdl12 {

// All that lasts from the start of video to its end. Hold video_mutex() to use it.
struct Video {
    hybrid::Driver driver = hybrid::Driver::automatic;
    bool prefers_rgb565 = false;  // For a game that leaves the depth open.

    // At most one of the two.
    std::unique_ptr<hybrid::SoftwareScreen> display;
    std::unique_ptr<hybrid::GlScreen> gl_screen;

    bool gl_loaded = false;  // By the game, whatever the presenter does.

    ScreenSurface screen;
    std::optional<std::array<Color, 256>> physical_palette;  // None while the logical one is shown.
    std::vector<hybrid::Rect> areas;                         // Kept so that an update allocates nothing.
};

// Null while video is not running.
Video* video();

// Throws hybrid::Error instead.
Video& running_video();

void close_screen(Video& video);

// Each file's share of a mode change and of stopping.
void reset_mode_list();
void describe_mode(const Surface& screen, bool depth_was_open);
void reset_palette(Video& video);
void apply_gamma(Video& video);
void reset_gamma();
void set_gl_mode(Video& video, const hybrid::WindowRequest& request);
void reset_gl_attributes();

// SDL_UpdateRects without the pacing.
void show(Video& video, std::span<const Rect> areas, hybrid::Urgency urgency);

}  // namespace sdl12
