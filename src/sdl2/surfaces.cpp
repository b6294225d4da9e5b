// The window surface.
#include <algorithm>
#include <array>

#include "clock/clock.h"
#include "sdl2/hooks.h"
#include "sdl2/session.h"
#include "sdl2/takeover.h"

namespace hybrid::plugin {
namespace {

SDL_bool (*real_has_surface)(SDL_Window*) = nullptr;

// A GL program may ask for the surface only to learn its format.
bool draws_with_gl(SDL_Window* handle) {
    const Locked window = known_window(handle);
    return window && window->gl_screen();
}

SDL_Surface* get_surface(SDL_Window* handle) {
    if (!draws_with_gl(handle)) take_over(handle, Source::software);
    if (const Locked window = known_window(handle)) {
        if (window->display()) return window->surface();
        window->drop_surface();
    }
    return sdl2().GetWindowSurface(handle);
}

SDL_bool has_surface(SDL_Window* handle) {
    if (const Locked window = window_to_update(handle)) return window->last_surface() ? SDL_TRUE : SDL_FALSE;
    return real_has_surface(handle);
}

int destroy_surface(SDL_Window* handle) {
    if (const Locked window = known_window(handle)) {
        window->drop_surface();
        if (window->display()) return 0;
    }
    return sdl2().DestroyWindowSurface(handle);
}

// After a window has been handed back, the program may go on drawing in the surface that it got from us.
void pass_on_last_surface(SDL_Window* handle) {
    const Locked window = known_window(handle);
    if (window && window->last_surface())
        sdl2().UpperBlit(window->last_surface(), nullptr, sdl2().GetWindowSurface(handle), nullptr);
}

Rect clipped(const SDL_Rect& area, Size size) {
    const auto edge = [](std::int64_t at, int most) {
        return static_cast<int>(std::clamp<std::int64_t>(at, 0, most));
    };
    return Rect::between(edge(area.x, size.w), edge(area.y, size.h),
                         edge(std::int64_t{area.x} + area.w, size.w),
                         edge(std::int64_t{area.y} + area.h, size.h));
}

// Returns whether the window is ours.
bool show(SDL_Window* handle, std::span<const SDL_Rect> named) {
    bool whole = false;
    if (const Locked window = window_to_update(handle)) {
        std::vector<Rect> areas(named.size());
        std::transform(named.begin(), named.end(), areas.begin(),
                       [&](const SDL_Rect& area) { return clipped(area, window->size()); });
        whole = areas.size() == 1 && areas[0] == Rect::of(window->size());
        window->update(areas, whole ? Update::whole : Update::part);
    } else {
        pass_on_last_surface(handle);
        return false;
    }
    clock::frame_submitted(whole);
    return true;
}

int update_surface(SDL_Window* handle) {
    constexpr std::array kEverything{
        SDL_Rect{0, 0, SoftwareScreen::kLongestSide, SoftwareScreen::kLongestSide}};
    return show(handle, kEverything) ? 0 : sdl2().UpdateWindowSurface(handle);
}

int update_areas(SDL_Window* handle, const SDL_Rect* areas, int count) {
    const std::span named(areas, areas ? std::max(count, 0) : 0);
    return show(handle, named) ? 0 : sdl2().UpdateWindowSurfaceRects(handle, areas, count);
}

Uint32 get_pixel_format(SDL_Window* handle) {
    if (const Locked window = window_to_update(handle)) return window->pixel_format();
    return sdl2().GetWindowPixelFormat(handle);
}

}  // namespace

void hook_surfaces(JumpTable table) {
    HYBRID_HOOK(table, GetWindowSurface, get_surface);
    HYBRID_HOOK(table, UpdateWindowSurface, update_surface);
    HYBRID_HOOK(table, UpdateWindowSurfaceRects, update_areas);
    HYBRID_HOOK(table, GetWindowPixelFormat, get_pixel_format);
    if (table.size() <= slot::DestroyWindowSurface) return;
    real_has_surface = reinterpret_cast<decltype(real_has_surface)>(table[slot::HasWindowSurface]);
    install<decltype(real_has_surface), has_surface>(table, slot::HasWindowSurface);
    HYBRID_HOOK(table, DestroyWindowSurface, destroy_surface);
}

}  // namespace hybrid::plugin
