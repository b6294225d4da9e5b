#include <algorithm>

#include "clock/clock.h"
#include "sdl12/abi.h"
#include "sdl12/video/state.h"

namespace sdl12 {
namespace {

constexpr int kLogical = 1;
constexpr int kPhysical = 2;

void send_palette(Video& video) {
    const Palette* logical = screen_surface()->format->palette;
    if (!logical || !video.display) return;
    const Color* colors = video.physical_palette ? video.physical_palette->data() : logical->colors;
    hybrid::pixel::ColourTable table;
    std::transform(colors, colors + table.size(), table.begin(),
                   [](Color color) { return 0xff000000 | color.r << 16 | color.g << 8 | color.b; });
    video.display->set_palette(table);
}

void set_screen_colors(Video& video, int which, const Color* colors, int first, int count) {
    Surface& screen = *screen_surface();
    if (which & kLogical) set_logical_colors(screen, colors, first, count);
    if (which == kPhysical && !video.physical_palette) {
        video.physical_palette.emplace();
        std::copy_n(screen.format->palette->colors, video.physical_palette->size(),
                    video.physical_palette->begin());
    }
    if ((which & kPhysical) && video.physical_palette)
        std::copy_n(colors, count, video.physical_palette->begin() + first);
    send_palette(video);
    const Rect whole = narrowed(bounds_of(screen));
    if ((which & kPhysical) && video.display) show(video, {&whole, 1}, hybrid::Update::colours);
}

int set_palette(Surface* surface, int which, const Color* colors, int first, int wanted) {
    std::unique_lock lock(screen_mutex(), std::defer_lock);
    if (is_screen(surface)) lock.lock();
    if (!surface || !surface->format || !surface->format->palette || !colors || first < 0) return 0;
    const int count = std::min(wanted, surface->format->palette->ncolors - first);
    if (count <= 0) return count == wanted;
    if (!is_screen(surface)) {
        if (which & kLogical) set_logical_colors(*surface, colors, first, count);
        return count == wanted;
    }
    set_screen_colors(running_video(), which & (kLogical | kPhysical), colors, first, count);
    lock.unlock();
    if (which & kPhysical) hybrid::clock::frame_submitted(false);
    return count == wanted;
}

}  // namespace

void reset_palette(Video& video) {
    video.physical_palette.reset();
    send_palette(video);
}

SDL12_EXPORT(int, SDL_SetPalette, (Surface * surface, int which, const Color* colors, int first, int count)) {
    return guarded(0, [&] { return set_palette(surface, which, colors, first, count); });
}

SDL12_EXPORT(int, SDL_SetColors, (Surface * surface, const Color* colors, int first, int count)) {
    return guarded(0, [&] { return set_palette(surface, kLogical | kPhysical, colors, first, count); });
}

}  // namespace sdl12
