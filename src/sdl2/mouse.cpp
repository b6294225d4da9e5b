// The mouse's state, and the calls that take positions in a window.
#include <utility>

#include "sdl2/events.h"
#include "sdl2/hooks.h"
#include "sdl2/session.h"

namespace hybrid::plugin {
namespace {

Uint32 get_state(int* x, int* y) {
    const Locked current = session();
    if (!current || !current->scaled_under_mouse()) return sdl2().GetMouseState(x, y);
    give(current->mouse.position.x, current->mouse.position.y, x, y);
    return current->mouse.buttons;
}

Uint32 get_relative_state(int* x, int* y) {
    const Uint32 buttons = sdl2().GetRelativeMouseState(x, y);
    const Locked current = session();
    if (!current) return buttons;
    const Point travel = std::exchange(current->mouse.travel, {});
    if (!current->scaled_under_mouse()) return buttons;
    give(travel.x, travel.y, x, y);
    return current->mouse.buttons;
}

void warp(SDL_Window* handle, int x, int y) {
    SDL_Window* target = handle ? handle : sdl2().GetMouseFocus();
    if (!scaled_window(target)) return sdl2().WarpMouseInWindow(handle, x, y);
    input::Events motion;
    holding_events([&](Session& current) {
        GameWindow& window = current.windows.at(target);
        input::Pointer& pointer = current.router->pointer(*window.screen());
        pointer.warp({x, y}, motion);
        current.mouse.window_id = window.id();
        current.mouse.position = pointer.position();
    });
    // In SDL2 a warp is no travel, and in relative mode no event.
    clear_travel(motion);
    if (!sdl2().GetRelativeMouseMode()) deliver(motion);
}

// Null stays null, and the area of a window that is not ours stays as it is.
const SDL_Rect* in_real_window(SDL_Window* handle, const SDL_Rect* area, SDL_Rect& converted) {
    const Locked window = scaled_window(handle);
    if (!window || !area || area->w <= 0 || area->h <= 0) return area;
    const auto last = [](int start, int length) {
        return static_cast<int>(
            std::min<std::int64_t>(std::int64_t{start} + length - 1, SoftwareScreen::kLongestSide));
    };
    const Window& real = window->screen()->window();
    const Point from = real.to_pointer({area->x, area->y});
    const Point to = real.to_pointer({last(area->x, area->w), last(area->y, area->h)});
    converted = {std::min(from.x, to.x), std::min(from.y, to.y), std::abs(to.x - from.x) + 1,
                 std::abs(to.y - from.y) + 1};
    return &converted;
}

int set_mouse_area(SDL_Window* handle, const SDL_Rect* area) {
    SDL_Rect converted;
    return sdl2().SetWindowMouseRect(handle, in_real_window(handle, area, converted));
}

void set_text_area(const SDL_Rect* area) {
    SDL_Rect converted;
    sdl2().SetTextInputRect(in_real_window(sdl2().GetKeyboardFocus(), area, converted));
}

SDL_HitTestResult test_hit(SDL_Window* handle, const SDL_Point* real, void* /*data*/) {
    const Locked window = known_window(handle);
    if (!window) return SDL_HITTEST_NORMAL;
    Point point{real->x, real->y};
    if (window->screen()) point = window->screen()->window().to_game(point);
    const SDL_Point own{point.x, point.y};
    return window->hit_test(handle, &own, window->hit_test_data);
}

int set_hit_test(SDL_Window* handle, SDL_HitTest function, void* data) {
    if (const Locked window = known_window(handle); window && function) {
        window->hit_test = std::exchange(function, guarded<test_hit>);
        window->hit_test_data = data;
    }
    return sdl2().SetWindowHitTest(handle, function, data);
}

}  // namespace

void Mouse::follow(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION) {
        window_id = event.motion.windowID;
        position = {event.motion.x, event.motion.y};
        // A program that never asks lets it wrap around.
        travel = {static_cast<int>(Uint32(travel.x) + event.motion.xrel),
                  static_cast<int>(Uint32(travel.y) + event.motion.yrel)};
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        window_id = event.button.windowID;
        position = {event.button.x, event.button.y};
        const Uint32 bit = SDL_BUTTON(std::clamp<int>(event.button.button, 1, 31));
        buttons = event.button.state ? buttons | bit : buttons & ~bit;
    }
}

void hook_mouse(JumpTable table) {
    HYBRID_HOOK(table, GetMouseState, get_state);
    HYBRID_HOOK(table, GetRelativeMouseState, get_relative_state);
    HYBRID_HOOK(table, WarpMouseInWindow, warp);
    HYBRID_HOOK(table, SetWindowMouseRect, set_mouse_area);
    HYBRID_HOOK(table, SetTextInputRect, set_text_area);
    HYBRID_HOOK(table, SetWindowHitTest, set_hit_test);
}

}  // namespace hybrid::plugin
