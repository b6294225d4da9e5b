// The life, size and flags of windows.
#include <algorithm>

#include "host/backend.h"
#include "host/imports.h"
#include "sdl2/events.h"
#include "sdl2/hooks.h"
#include "sdl2/init.h"
#include "sdl2/rendering.h"
#include "sdl2/session.h"
#include "sdl2/takeover.h"

namespace hybrid::plugin {
namespace {

using Requested = GameWindow::Requested;

std::optional<Point> named_position(int x, int y) {
    const auto is_open = [](int at) { return SDL_WINDOWPOS_ISUNDEFINED(at) || SDL_WINDOWPOS_ISCENTERED(at); };
    return is_open(x) || is_open(y) ? std::nullopt : std::optional(Point{x, y});
}

// Whether a new window will be drawn in through its surface, and so become ours.
bool is_for_surface(Uint32 flags) {
    const auto imports = [](std::string_view wanted) {
        return any_import([&](std::string_view name) { return name == wanted; });
    };
    return !(flags & SDL_WINDOW_OPENGL) && imports("SDL_GetWindowSurface") && !imports("SDL_CreateRenderer");
}

// Two things cannot be put right later: a compositor blurs a window that lacks SDL_WINDOW_ALLOW_HIGHDPI, and
// on KMSDRM sdl2-compat keeps the display mode that a window's first size has chosen.
SDL_Window* create_window(const char* title, int x, int y, int w, int h, Uint32 flags) {
    start_video_if_needed();
    const Backend backend = current_backend();
    const bool may_be_ours = session() && !(flags & SDL_WINDOW_VULKAN);
    if (backend.is_composited && may_be_ours && (user_has_chosen_a_setting() || is_for_surface(flags)))
        flags |= SDL_WINDOW_ALLOW_HIGHDPI;
    SDL_DisplayMode real{0, w, h, 0, nullptr};
    if (backend.remakes_surfaces && may_be_ours) sdl2().GetDesktopDisplayMode(0, &real);
    SDL_Window* handle = sdl2().CreateWindow(title, x, y, real.w, real.h, flags);
    if (const Locked current = session(); current && handle) {
        const std::lock_guard lock(screen_mutex());
        const Requested requested{{w, h}, named_position(x, y), {}};
        GameWindow& window = current->windows.try_emplace(handle, handle, requested).first->second;
        window.born_enlarged = requested.size != Size{real.w, real.h} &&
                               (flags & SDL_WINDOW_FULLSCREEN_DESKTOP) != SDL_WINDOW_FULLSCREEN_DESKTOP;
    }
    if (handle && (flags & SDL_WINDOW_VULKAN) && session() && user_has_chosen_a_setting())
        warn_of_unseen_window("it is drawn with Vulkan");
    return handle;
}

int create_window_and_renderer(int w, int h, Uint32 flags, SDL_Window** window, SDL_Renderer** renderer) {
    start_video_if_needed();
    if (!session()) return sdl2().CreateWindowAndRenderer(w, h, flags, window, renderer);
    *window = create_window(nullptr, SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, w, h, flags);
    *renderer = *window ? guarded<create_renderer, SDL_Renderer*>(*window, -1, 0U) : nullptr;
    return *renderer ? 0 : -1;
}

void destroy_window(SDL_Window* handle) {
    if (const Locked current = session()) {
        if (GameWindow* window = current->scaled(handle)) {
            if (!PresenterThread::can_be_stopped()) return;
            current->router->detach(*window->screen());
        }
        for (const auto& [created, renderer] : current->renderers)
            if (renderer->window() == handle) renderer->forget_window();
        const std::lock_guard lock(screen_mutex());
        current->windows.erase(handle);
    }
    sdl2().DestroyWindow(handle);
}

// Notes what the program wants. Returns false if granting it is left to SDL2.
template <typename Change>
bool request(SDL_Window* handle, Change change) {
    Requested earlier;
    {
        const Locked window = known_window(handle);
        if (!window) return false;
        earlier = window->requested;
        change(window->requested);
        if (!window->screen()) return false;
        if (window->requested == earlier) return true;
    }
    holding_events([&](Session& current) {
        GameWindow& window = current.windows.at(handle);
        try {
            window.apply_requested();
            lose_pointer(window);
        } catch (const Error&) {
            window.requested = earlier;
            throw;
        }
    });
    return true;
}

Size within_limits(SDL_Window* handle, Size size) {
    Size least;
    Size most;
    sdl2().GetWindowMinimumSize(handle, &least.w, &least.h);
    sdl2().GetWindowMaximumSize(handle, &most.w, &most.h);
    size = {std::max(size.w, least.w), std::max(size.h, least.h)};
    return most.empty() ? size : Size{std::min(size.w, most.w), std::min(size.h, most.h)};
}

void set_size(SDL_Window* handle, int w, int h) {
    const Size size{w, h};
    if (!size.empty() &&
        request(handle, [&](Requested& requested) { requested.size = within_limits(handle, size); }))
        return;
    if (const Locked window = known_window(handle); window && window->awaits_scaling()) return;
    sdl2().SetWindowSize(handle, w, h);
}

void set_position(SDL_Window* handle, int x, int y) {
    if (const Locked window = known_window(handle)) window->requested.position = named_position(x, y);
    sdl2().SetWindowPosition(handle, x, y);
}

bool request_flags(SDL_Window* handle, Uint32 mask, Uint32 flags) {
    return request(
        handle, [&](Requested& requested) { requested.flags = (requested.flags & ~mask) | (flags & mask); });
}

int set_fullscreen(SDL_Window* handle, Uint32 flags) {
    return request_flags(handle, SDL_WINDOW_FULLSCREEN_DESKTOP, flags)
               ? 0
               : sdl2().SetWindowFullscreen(handle, flags);
}

void set_resizable(SDL_Window* handle, SDL_bool resizable) {
    if (!request_flags(handle, SDL_WINDOW_RESIZABLE, resizable ? SDL_WINDOW_RESIZABLE : 0))
        sdl2().SetWindowResizable(handle, resizable);
}

int set_display_mode(SDL_Window* handle, const SDL_DisplayMode* mode) {
    request(handle, [&](Requested& requested) {
        requested.fullscreen_size = mode ? Size{mode->w, mode->h} : Size{};
    });
    return sdl2().SetWindowDisplayMode(handle, mode);
}

// The one mode that SDL2's offscreen backend lists has no size, and some programs give up at that.
int get_display_mode(int display, int index, SDL_DisplayMode* mode) {
    const int result = sdl2().GetDisplayMode(display, index, mode);
    return result == 0 && mode && mode->w == 0 ? sdl2().GetDesktopDisplayMode(display, mode) : result;
}

template <auto Real>
void get_size(SDL_Window* handle, int* w, int* h) {
    if (const Locked window = scaled_window(handle)) return give(window->size().w, window->size().h, w, h);
    if (const Locked window = known_window(handle); window && window->awaits_scaling())
        return give(window->requested.size.w, window->requested.size.h, w, h);
    (sdl2().*Real)(handle, w, h);
}

Uint32 get_flags(SDL_Window* handle) {
    const Uint32 flags = sdl2().GetWindowFlags(handle);
    const Locked window = scaled_window(handle);
    return window ? (flags & ~GameWindow::kOwnFlags) | window->requested.flags : flags;
}

}  // namespace

void hook_windows(JumpTable table) {
    HYBRID_HOOK(table, CreateWindow, create_window);
    HYBRID_HOOK(table, CreateWindowAndRenderer, create_window_and_renderer);
    HYBRID_HOOK(table, DestroyWindow, destroy_window);
    HYBRID_HOOK(table, SetWindowSize, set_size);
    HYBRID_HOOK(table, SetWindowPosition, set_position);
    HYBRID_HOOK(table, SetWindowFullscreen, set_fullscreen);
    HYBRID_HOOK(table, SetWindowResizable, set_resizable);
    HYBRID_HOOK(table, SetWindowDisplayMode, set_display_mode);
    HYBRID_HOOK(table, GetDisplayMode, get_display_mode);
    HYBRID_HOOK(table, GetWindowSize, get_size<&Sdl2::GetWindowSize>);
    HYBRID_HOOK(table, GetWindowSizeInPixels, get_size<&Sdl2::GetWindowSizeInPixels>);
    HYBRID_HOOK(table, GL_GetDrawableSize, get_size<&Sdl2::GL_GetDrawableSize>);
    HYBRID_HOOK(table, GetWindowFlags, get_flags);
}

}  // namespace hybrid::plugin
