#include <cstdio>
#include <cstdlib>

#include "sdl12/abi.h"
#include "sdl12/input/input.h"
#include "sdl12/quirks.h"
#include "sdl12/subsystems.h"
#include "sdl12/video/mode_list.h"
#include "sdl12/video/state.h"
#include "sdl12/window/caption.h"
#include "support/log.h"
#include "support/text.h"

namespace sdl12 {
namespace {

using namespace surface_flag;

int open_depth(const Video& video, std::uint32_t flags) {
    if (flags & kOpenGl) return kDisplayDepth;
    const hybrid::Settings chosen = hybrid::settings();
    return chosen.depth.value_or(std::min(video.prefers_rgb565 ? 16 : kDisplayDepth, chosen.max_depth));
}

// With SDL_ANYFORMAT, classic answers with the display's depth, unless that would lose a palette that was
// asked for. A game that would get less than the display's depth keeps the one that it named.
bool takes_display_depth(const Video& video, int depth, std::uint32_t flags) {
    return (flags & (kAnyFormat | kHardwarePalette)) == kAnyFormat && is_screen_depth(depth) &&
           open_depth(video, flags) == kDisplayDepth;
}

// The window is centred unless SDL_VIDEO_WINDOW_POS has a place for it.
std::optional<hybrid::Point> wanted_position() {
    const char* text = std::getenv("SDL_VIDEO_WINDOW_POS");
    hybrid::Point position;
    if (!text || std::sscanf(text, "%5d,%5d", &position.x, &position.y) != 2) return std::nullopt;
    return position;
}

hybrid::WindowRequest window_request(hybrid::Size size, std::uint32_t flags) {
    return {.game_size = size,
            .fullscreen = (flags & kFullscreen) != 0,
            .borderless = (flags & kNoFrame) != 0,
            .game_resizes = (flags & kResizable) != 0,
            .own_size = (flags & kOpenGl) != 0,
            .display = wanted_display(),
            .position = wanted_position(),
            .host_window = hybrid::host_window_id()};
}

std::uint32_t granted_flags(std::uint32_t asked, int depth) {
    std::uint32_t flags = asked & (kFullscreen | kResizable | kNoFrame);
    if (asked & kOpenGl) return flags | (asked & kOpenGlBlit);
    return depth == 8 ? flags | kHardwarePalette : flags;
}

void set_software_mode(Video& video, const hybrid::SoftwareScreen::Mode& mode) {
    if (video.display) return video.display->set_mode(mode);
    close_screen(video);
    video.display = std::make_unique<hybrid::SoftwareScreen>(mode, caption::title(), video.driver);
    if (!video.driver_is_named) video.display->start_gl_when_needed();
}

Surface* set_mode(hybrid::Size size, int depth, std::uint32_t asked) {
    if (!video_running()) {
        prepare_start();
        start_video(nullptr, false);
    }
    const std::lock_guard lock(video_mutex());
    const std::lock_guard screen_lock(screen_mutex());
    Video& video = running_video();
    if (size.w == 0) size.w = video_info().current_w;
    if (size.h == 0) size.h = video_info().current_h;
    hybrid::SoftwareScreen::check_size(size);
    const bool depth_open = depth == 0 || takes_display_depth(video, depth, asked);
    if (depth_open) depth = open_depth(video, asked);
    if (!is_screen_depth(depth))
        throw hybrid::Error(hybrid::format("Invalid bits per pixel: %d is not 8 to 32", depth));

    if (hybrid::host_window_id()) asked &= ~kFullscreen;
    ScreenSurface::Storage storage(size, depth, granted_flags(asked, depth));
    if (asked & kOpenGl)
        set_gl_mode(video, window_request(size, asked));
    else
        set_software_mode(video, {window_request(size, asked), storage.format});
    video.screen.publish(std::move(storage));
    describe_mode(*screen_surface(), depth_open);
    reset_palette(video);
    apply_gamma(video);
    input_mode_set(*current_screen());
    hybrid::log::info("mode: %dx%d at %d bits%s", size.w, size.h, depth, asked & kOpenGl ? ", OpenGL" : "");
    quirks::wipe_stack();
    return screen_surface();
}

}  // namespace

SDL12_EXPORT(Surface*, SDL_SetVideoMode, (int width, int height, int depth, std::uint32_t flags)) {
    return guarded(nullptr, [&] { return set_mode({width, height}, depth, flags); });
}

SDL12_EXPORT(int, SDL_WM_ToggleFullScreen, (Surface * surface)) {
    return guarded(0, [&] {
        const std::lock_guard lock(video_mutex());
        if (!surface || surface != screen_surface() || current_screen()->window().request().host_window)
            return 0;
        {
            const std::lock_guard screen_lock(screen_mutex());
            surface->flags ^= kFullscreen;
        }
        hybrid::Screen& screen = *current_screen();
        screen.set_fullscreen(screen.window().take_fullscreen_request(surface->flags & kFullscreen));
        input_fullscreen_toggled();
        return 1;
    });
}

}  // namespace sdl12
