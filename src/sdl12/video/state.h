#pragma once

#include <memory>

#include "host/video_mutex.h"
#include "sdl12/surface/access.h"
#include "sdl12/surface/screen.h"
#include "sdl12/video/screen_surface.h"
#include "video/hybrid/gl_screen.h"
#include "video/hybrid/software_screen.h"

namespace sdl12 {

using hybrid::video_mutex;

// Guards the screen's pixels and palette, and is all that an update takes. The pump holds video_mutex() while
// it waits for a swap to end, so an update must not need that. Take this one second.
std::recursive_mutex& screen_mutex();

// All that lasts from the start of video to its end. Hold both mutexes to change the mode or the screens, and
// either to use them.
struct Video {
    hybrid::Driver driver = hybrid::Driver::automatic;
    bool driver_is_named = false;
    bool prefers_rgb565 = false;  // For a game that leaves the depth open.

    // At most one of the two.
    std::unique_ptr<hybrid::SoftwareScreen> display;
    std::unique_ptr<hybrid::GlScreen> gl_screen;
    hybrid::Sdl2Owner<void, &hybrid::Sdl2::GL_DeleteContext> gl_context;

    bool gl_loaded = false;  // By the game, whatever the presenter does.

    ScreenSurface screen;
    std::optional<std::array<Color, 256>> physical_palette;  // None while the logical one is shown.
    std::vector<hybrid::Rect> areas;                         // Kept so that an update allocates nothing.
};

// Null while video is not running.
Video* video();

// Throws hybrid::Error instead.
Video& running_video();

// Null until a mode is set.
hybrid::Screen* current_screen();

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
void show(Video& video, std::span<const Rect> areas, hybrid::Update kind);

}  // namespace sdl12
