#include "sdl2/session.h"

#include <atomic>

#include "sdl2/events.h"
#include "sdl2/opengl.h"

namespace hybrid::plugin {
namespace {

// Not destroyed at exit, when SDL2 may be gone and the program's threads are not.
constinit std::atomic<Session*> current = nullptr;

template <typename Object, typename Find>
Locked<Object> lock_and(Find find) {
    if (!current) return {};
    std::unique_lock lock(video_mutex());
    return {std::move(lock), current ? find(*current.load()) : nullptr};
}

GameWindow* find_window(Session& within, SDL_Window* handle) {
    const auto found = within.windows.find(handle);
    return found == within.windows.end() ? nullptr : &found->second;
}

}  // namespace

GameWindow* Session::scaled(SDL_Window* handle) {
    GameWindow* window = find_window(*this, handle);
    return window && window->screen() ? window : nullptr;
}

GameWindow* Session::scaled_under_mouse() { return scaled(sdl2().GetWindowFromID(mouse.window_id)); }

void Session::show_cursor() {
    const GameWindow* window = scaled_under_mouse();
    cursors.show(window ? &window->screen()->window() : nullptr);
}

void Session::start_routing() {
    if (router) return;
    router.emplace();
    intercept_events();
}

void Session::take_over(GameWindow& window, Source source) {
    Point position;
    const Uint32 buttons = sdl2().GetMouseState(&position.x, &position.y);
    const SDL_Window* focus = sdl2().GetMouseFocus();
    {
        const GlStateKeeper keeper(gl_attributes);
        window.take_over(source, driver);
    }
    if (SoftwareScreen* display = window.display()) {
        driver = display->driver();
        if (!driver_is_named) display->start_gl_when_needed();
    }
    router->attach(*window.screen(), position);
    if (focus == window.handle() || (!focus && !scaled_under_mouse()))
        mouse = {window.id(), router->pointer(*window.screen()).position(), {}, buttons};
}

void Session::hand_back(GameWindow& window) {
    router->detach(*window.screen());
    window.hand_back();
}

Locked<Session> session() {
    return lock_and<Session>([](Session& whole) { return &whole; });
}

Locked<GameWindow> known_window(SDL_Window* handle) {
    return lock_and<GameWindow>([&](Session& whole) { return find_window(whole, handle); });
}

Locked<GameWindow> scaled_window(SDL_Window* handle) {
    return lock_and<GameWindow>([&](Session& whole) { return whole.scaled(handle); });
}

Locked<Renderer> known_renderer(SDL_Renderer* handle) {
    return lock_and<Renderer>([&](Session& whole) {
        const auto found = whole.renderers.find(handle);
        return found == whole.renderers.end() ? nullptr : found->second.get();
    });
}

Locked<Renderer> known_renderer(SDL_Texture* texture) {
    return lock_and<Renderer>([&](Session& whole) -> Renderer* {
        for (const auto& [handle, renderer] : whole.renderers)
            if (renderer->textures.contains(texture)) return renderer.get();
        return nullptr;
    });
}

Locked<GameWindow, std::recursive_mutex> window_to_update(SDL_Window* handle) {
    std::unique_lock lock(screen_mutex());
    GameWindow* window = current ? find_window(*current.load(), handle) : nullptr;
    return {std::move(lock), window && window->display() ? window : nullptr};
}

void begin_session(Driver driver) {
    auto begun = std::make_unique<Session>();
    begun->driver = resolve(driver);
    begun->driver_is_named = driver != Driver::automatic;
    const Settings chosen = settings();
    if (!chosen.script_path.empty() || !chosen.record_path.empty()) begun->start_routing();
    current = begun.release();
}

bool end_session() {
    if (!current) return true;
    if (!PresenterThread::can_be_stopped()) return false;
    const std::lock_guard lock(video_mutex());
    const std::lock_guard screen_lock(screen_mutex());
    delete current.exchange(nullptr);
    stop_intercepting_events();
    return true;
}

}  // namespace hybrid::plugin
