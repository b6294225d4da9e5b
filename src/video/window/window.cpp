#include "video/window/window.h"

#include <utility>

#include "host/app_preview.h"
#include "host/backend.h"

namespace hybrid {
namespace {

Rect display_area(int (*query)(int, SDL_Rect*), int display) {
    SDL_Rect area{};
    if (query(display, &area) < 0) throw sdl2_error("Cannot measure the display");
    return {area.x, area.y, area.w, area.h};
}

Point centred_on(int display) {
    const auto centred = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(display));
    return {centred, centred};
}

int rescaled_centre(int coordinate, int from, int to) {
    return static_cast<int>((2 * std::int64_t{coordinate} + 1) * to / (2 * std::int64_t{from}));
}

bool starts_fullscreen(const WindowRequest& request, const Settings& settings) {
    if (request.host_window) return false;
    return request.fullscreen || settings.window.kind == WindowSetting::Kind::fullscreen ||
           current_backend().is_android || previews_app();
}

}  // namespace

Window::Window(const WindowRequest& request, const char* title, Uint32 sdl2_flags)
    : request_(request), fullscreen_(starts_fullscreen(request, settings())) {
    watch_x_server();
    if (request.host_window) {
        handle_ = host_.emplace(*request.host_window, sdl2_flags & SDL_WINDOW_OPENGL).handle();
        refit();
        return;
    }
    const Rect area = manager_enlarges() ? windowed_area(request.display) : wanted_area(request.display);
    if (request.borderless) sdl2_flags |= SDL_WINDOW_BORDERLESS;
    owned_.reset(
        sdl2().CreateWindow(title, area.x, area.y, area.w, area.h, sdl2_flags | SDL_WINDOW_RESIZABLE));
    handle_ = owned_.get();
    if (!handle_) throw sdl2_error("Cannot open a window");
    // The size of the window's frame arrives as an event. Fullscreen comes after creation, where SDL2 would
    // spend 100 ms waiting for a change that has already happened.
    if (current_backend().is_x11) sdl2().PumpEvents();
    if (covers_display() || wanted_area(request.display).size() != area.size()) fit_to_request();
    refit();
}

Window::Window(const WindowRequest& request, SDL_Window* borrowed)
    : request_(request), handle_(borrowed), fullscreen_(starts_fullscreen(request, settings())) {
    watch_x_server();
    sdl2().SetWindowResizable(handle_, SDL_TRUE);
    fit_to_request();
}

// What the player has done to the window stands, unless the game now asks for something else.
void Window::apply(const WindowRequest& request) {
    const WindowRequest earlier = std::exchange(request_, request);
    if (!host_ && request.borderless != earlier.borderless)
        sdl2().SetWindowBordered(handle_, request.borderless ? SDL_FALSE : SDL_TRUE);
    if (request.fullscreen != earlier.fullscreen) set_fullscreen(starts_fullscreen(request, settings()));
    if (!fullscreen_ && (request.game_size != earlier.game_size || request.game_resizes)) fit_to_request();
    refit();
}

void Window::set_fullscreen(bool fullscreen) {
    if (host_ || current_backend().is_android || previews_app()) return;
    if (std::exchange(fullscreen_, fullscreen) != fullscreen) fit_to_request();
}

void Window::follow_settings() {
    if (const WindowSetting wanted = settings().window; std::exchange(applied_, wanted) != wanted) {
        fullscreen_ = starts_fullscreen(request_, settings());
        fit_to_request();
    }
    refit();
}

bool Window::refit() {
    Size points;
    Size pixels;
    sdl2().GetWindowSize(handle_, &points.w, &points.h);
    sdl2().GetWindowSizeInPixels(handle_, &pixels.w, &pixels.h);
    // Many OpenGL games follow a resize with glViewport alone.
    const bool unscaled = request_.own_size && request_.game_resizes && !fullscreen_;
    const Viewport viewport =
        place_picture(unscaled ? pixels : request_.game_size, pixels, settings().scale, aspect());
    const std::lock_guard lock(mutex_);
    points_ = {std::max(points.w, 1), std::max(points.h, 1)};
    return std::exchange(viewport_, viewport) != viewport;
}

Viewport Window::viewport() const {
    const std::lock_guard lock(mutex_);
    return viewport_;
}

Point Window::to_game(Point pointer) const { return viewport().to_game(to_pixels(pointer)); }

Point Window::to_pixels(Point pointer) const {
    const std::lock_guard lock(mutex_);
    return {rescaled_centre(pointer.x, points_.w, viewport_.window.w),
            rescaled_centre(pointer.y, points_.h, viewport_.window.h)};
}

Point Window::to_pointer(Point game_point) const {
    const std::lock_guard lock(mutex_);
    const Point pixel = viewport_.to_window(game_point);
    return {rescaled_centre(pixel.x, viewport_.window.w, points_.w),
            rescaled_centre(pixel.y, viewport_.window.h, points_.h)};
}

Size Window::size_in_points() const {
    const std::lock_guard lock(mutex_);
    return points_;
}

// With no real display, a size that the user has named stands for the display's.
bool Window::covers_display() const {
    using Kind = WindowSetting::Kind;
    const bool size_named = applied_.kind == Kind::multiple || applied_.kind == Kind::exact;
    return fullscreen_ && !(size_named && (current_backend().shows_nothing || previews_app()));
}

// A game that lays itself out for the window has square pixels.
std::optional<Size> Window::aspect() const {
    return request_.game_resizes && !fullscreen_ ? std::nullopt : settings().aspect;
}

Size Window::windowed_size(int display) const {
    const bool automatic = applied_.kind == WindowSetting::Kind::automatic;
    if ((request_.game_resizes && !fullscreen_) || (request_.own_size && automatic && !aspect()))
        return request_.game_size;
    const WindowSetting unscaled{WindowSetting::Kind::multiple, 1, {}};
    int top = 0, left = 0, bottom = 0, right = 0;
    if (handle_) sdl2().GetWindowBordersSize(handle_, &top, &left, &bottom, &right);
    const Size desktop = display_area(sdl2().GetDisplayUsableBounds, display).size();
    Size room{std::max(desktop.w - left - right, 1), std::max(desktop.h - top - bottom, 1)};
    // A picture that fits the display is not shrunk for the sake of a title bar or a panel.
    const Size whole = display_area(sdl2().GetDisplayBounds, display).size();
    room = {std::max(room.w, std::min(request_.game_size.w, whole.w)),
            std::max(room.h, std::min(request_.game_size.h, whole.h))};
    return window_size_for(request_.game_size, room, request_.own_size && automatic ? unscaled : applied_,
                           aspect());
}

// We enlarge a fullscreen window only if no window manager will. Otherwise SDL2 would spend 100 ms waiting
// for the window to change.
bool Window::manager_enlarges() const { return covers_display() && x_manager_knows_fullscreen(); }

Rect Window::windowed_area(int display) const {
    const Point position = request_.position.value_or(centred_on(display));
    const Size size = windowed_size(display);
    return {position.x, position.y, size.w, size.h};
}

Rect Window::wanted_area(int display) const {
    return covers_display() ? display_area(sdl2().GetDisplayBounds, display) : windowed_area(display);
}

void Window::fit_to_request() {
    if (host_) return;
    if (current_backend().is_android) {
        // The system gives the window its size, which on a split screen is not the display's.
        // SDL_SetWindowSize would only make SDL2 report a wrong one. Fullscreen hides the system's bars.
        sdl2().SetWindowFullscreen(handle_, SDL_WINDOW_FULLSCREEN_DESKTOP);
        refit();
        return;
    }
    const bool was_fullscreen = sdl2().GetWindowFlags(handle_) & SDL_WINDOW_FULLSCREEN;
    if (was_fullscreen) sdl2().SetWindowFullscreen(handle_, 0);
    const Rect area = wanted_area(std::max(sdl2().GetWindowDisplayIndex(handle_), 0));
    Size size;
    sdl2().GetWindowSize(handle_, &size.w, &size.h);
    if ((size != area.size() || was_fullscreen) && !manager_enlarges()) {
        sdl2().SetWindowSize(handle_, area.w, area.h);
        if (fullscreen_ || was_fullscreen || !request_.game_resizes)
            sdl2().SetWindowPosition(handle_, area.x, area.y);
    }
    if (covers_display()) sdl2().SetWindowFullscreen(handle_, SDL_WINDOW_FULLSCREEN_DESKTOP);
    refit();
}

}  // namespace hybrid
