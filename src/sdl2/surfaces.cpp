// The window surface: the one thing that makes a window ours.
#include <algorithm>
#include <array>

#include "clock/clock.h"
#include "sdl2/events.h"
#include "sdl2/hooks.h"
#include "sdl2/session.h"
#include "support/log.h"

namespace hybrid::plugin {
namespace {

SDL_bool (*real_has_surface)(SDL_Window*) = nullptr;

bool may_take_over(SDL_Window* handle) {
    const Locked window = known_window(handle);
    return window && !window->display() && !window->left_alone && !sdl2().GetRenderer(handle) &&
           !(sdl2().GetWindowFlags(handle) & SDL_WINDOW_VULKAN);
}

void take_over(SDL_Window* handle) {
    if (const Locked current = session()) current->start_routing();
    holding_events([&](Session& current) {
        GameWindow& window = current.windows.at(handle);
        try {
            current.take_over(window);
        } catch (const Error& error) {
            log::warn("This window is not scaled: %s", error.what());
            window.left_alone = true;
        }
    });
}

// The program is about to draw in the window by other means than its surface.
void step_aside(SDL_Window* handle) {
    if (!scaled_window(handle)) return;
    holding_events([&](Session& current) {
        if (GameWindow* window = current.scaled(handle)) current.hand_back(*window);
    });
    // An SDL2 that has this function gives no renderer to a window with a surface, such as hybrid-soft's.
    if (sdl2().DestroyWindowSurface) sdl2().DestroyWindowSurface(handle);
}

SDL_Renderer* create_renderer(SDL_Window* handle, int index, Uint32 flags) {
    step_aside(handle);
    if (session() && !settings().script_path.empty())
        log::warn(
            "This program draws with SDL_Renderer: a script can press its keys, but neither click nor see");
    return sdl2().CreateRenderer(handle, index, flags);
}

SDL_GLContext create_context(SDL_Window* handle) {
    // Without the flag, the call fails and the window stays ours.
    if (const Locked window = scaled_window(handle); window && !(window->requested.flags & SDL_WINDOW_OPENGL))
        throw Error("The window was not created with SDL_WINDOW_OPENGL");
    step_aside(handle);
    SDL_GLContext context = sdl2().GL_CreateContext(handle);
    if (const Locked window = known_window(handle); window && context) window->left_alone = true;
    return context;
}

SDL_Surface* get_surface(SDL_Window* handle) {
    if (may_take_over(handle)) take_over(handle);
    if (const Locked window = known_window(handle)) {
        if (window->display()) return window->surface();
        window->drop_surface();
    }
    return sdl2().GetWindowSurface(handle);
}

SDL_bool has_surface(SDL_Window* handle) {
    if (const Locked window = scaled_window(handle)) return window->last_surface() ? SDL_TRUE : SDL_FALSE;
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
    if (const Locked window = scaled_window(handle)) {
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
    if (const Locked window = scaled_window(handle)) return window->pixel_format();
    return sdl2().GetWindowPixelFormat(handle);
}

}  // namespace

void hook_surfaces(JumpTable table) {
    HYBRID_HOOK(table, GetWindowSurface, get_surface);
    HYBRID_HOOK(table, UpdateWindowSurface, update_surface);
    HYBRID_HOOK(table, UpdateWindowSurfaceRects, update_areas);
    HYBRID_HOOK(table, GetWindowPixelFormat, get_pixel_format);
    HYBRID_HOOK(table, CreateRenderer, create_renderer);
    HYBRID_HOOK(table, GL_CreateContext, create_context);
    if (table.size() <= slot::DestroyWindowSurface) return;
    real_has_surface = reinterpret_cast<decltype(real_has_surface)>(table[slot::HasWindowSurface]);
    install<decltype(real_has_surface), has_surface>(table, slot::HasWindowSurface);
    HYBRID_HOOK(table, DestroyWindowSurface, destroy_surface);
}

}  // namespace hybrid::plugin
