#include "sdl12/video/mode_list.h"

#include <algorithm>
#include <cstdlib>

#include "sdl12/abi.h"
#include "sdl12/subsystems.h"
#include "sdl12/video/state.h"

namespace sdl12 {
namespace {

using hybrid::sdl2;
using hybrid::Size;

constexpr std::uint32_t kWindowManagerAvailable = 1 << 1;

// Any size can be shown fullscreen, but games offer only those that are listed. Like a monitor's list,
// this stops at 640x480: some take the smallest unseen, and Barrage crashes in one that is smaller.
constexpr std::array<Size, 14> kUsualSizes{{{2560, 1440},
                                            {1920, 1200},
                                            {1920, 1080},
                                            {1680, 1050},
                                            {1600, 1200},
                                            {1600, 900},
                                            {1366, 768},
                                            {1280, 1024},
                                            {1280, 960},
                                            {1280, 800},
                                            {1280, 720},
                                            {1024, 768},
                                            {800, 600},
                                            {640, 480}}};

// Games keep pointers to these.
PixelFormat display_format;
VideoInfo info;
std::array<Rect, kUsualSizes.size() + 1> modes;
std::array<Rect*, modes.size() + 1> mode_pointers;

Size largest_mode() {
    SDL_DisplayMode desktop{};
    if (sdl2().GetDesktopDisplayMode(wanted_display(), &desktop) < 0)
        throw hybrid::sdl2_error("Cannot measure the display");
    const Size upright = hybrid::chosen_rotation().of(Size{desktop.w, desktop.h});
    const Size cap = hybrid::settings().max_mode.value_or(upright);
    return {std::min(upright.w, cap.w), std::min(upright.h, cap.h)};
}

PixelFormat deepest_format() {
    const SurfaceOwner sample(create_surface(0, 0, hybrid::settings().max_depth, {}));
    return *sample->format;
}

Rect** fullscreen_modes() {
    const Size largest = largest_mode();
    std::size_t count = 0;
    const auto add = [&](Size size) {
        modes[count] = {0, 0, std::uint16_t(size.w), std::uint16_t(size.h)};
        mode_pointers[count] = &modes[count];
        ++count;
    };
    add(largest);
    for (const Size size : kUsualSizes)
        if (size != largest && size.w <= largest.w && size.h <= largest.h) add(size);
    mode_pointers[count] = nullptr;
    return mode_pointers.data();
}

}  // namespace

int wanted_display() {
    const char* named = std::getenv("SDL_VIDEO_FULLSCREEN_DISPLAY");
    if (!named) named = std::getenv("SDL_VIDEO_FULLSCREEN_HEAD");
    const long display = named ? std::strtol(named, nullptr, 10) : 0;
    return display > 0 && display < sdl2().GetNumVideoDisplays() ? static_cast<int>(display) : 0;
}

const VideoInfo& video_info() {
    if (info.vfmt) return info;
    const Size size = largest_mode();
    display_format = deepest_format();
    info = {kWindowManagerAvailable, 0, &display_format, size.w, size.h};
    return info;
}

void reset_mode_list() { info.vfmt = nullptr; }

// A game that leaves the depth open may count on getting the display's format.
void describe_mode(const Surface& screen, bool depth_was_open) {
    video_info();
    info.current_w = screen.w;
    info.current_h = screen.h;
    display_format = depth_was_open && !screen.format->palette ? *screen.format : deepest_format();
}

SDL12_EXPORT(const VideoInfo*, SDL_GetVideoInfo, ()) {
    return guarded(nullptr, [] {
        const std::lock_guard lock(video_mutex());
        return video_running() ? &video_info() : nullptr;
    });
}

SDL12_EXPORT(Rect**, SDL_ListModes, (const PixelFormat* format, std::uint32_t flags)) {
    return guarded(nullptr, [&]() -> Rect** {
        const std::lock_guard lock(video_mutex());
        if (!video_running() || (format && !is_screen_depth(format->bits_per_pixel))) return nullptr;
        Rect** const any_size = reinterpret_cast<Rect**>(-1);
        return flags & surface_flag::kFullscreen ? fullscreen_modes() : any_size;
    });
}

SDL12_EXPORT(int, SDL_VideoModeOK, (int width, int height, int depth, std::uint32_t /*flags*/)) {
    return guarded(0, [&] {
        hybrid::SoftwareScreen::check_size({width, height});
        return video_running() && is_screen_depth(depth) ? hybrid::settings().max_depth : 0;
    });
}

}  // namespace sdl12
