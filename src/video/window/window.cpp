#include "video/window/window.h"

#include <utility>

#include "clock/clock.h"
#include "host/app_preview.h"
#include "host/backend.h"
#include "video/window/size_memory.h"

namespace hybrid {
namespace {

// In points: a guess at what a desktop takes from the display's height, where it does not say.
constexpr int kLeastPanelAndTitle = 80;
constexpr int kUsualTitleBar = 40;

constexpr Uint32 kSettlingMs = 500;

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

bool names_size(const WindowSetting& setting) {
    return setting.kind == WindowSetting::Kind::multiple || setting.kind == WindowSetting::Kind::exact;
}

// With no real display, or in the preview of an app, a size that the user has named stands for the display's.
bool pretends_display(const WindowSetting& setting) {
    return names_size(setting) && (current_backend().shows_nothing || previews_app());
}

bool stays_in_window(const WindowSetting& setting) {
    return names_size(setting) && !pretends_display(setting);
}

bool is_always_fullscreen() { return current_backend().fills_display || previews_app(); }

bool starts_fullscreen(const WindowRequest& request, const Settings& settings) {
    if (request.host_window) return false;
    return (request.fullscreen && !stays_in_window(settings.window)) ||
           settings.window.kind == WindowSetting::Kind::fullscreen || is_always_fullscreen();
}

// A named size enlarges an OpenGL game's picture, even if the game would rather follow the window.
WindowRequest granted(WindowRequest request) {
    if (request.own_size && names_size(settings().window)) request.game_resizes = false;
    return request;
}

bool manager_sizes_fullscreen() { return current_backend().is_composited || x_manager_knows_fullscreen(); }

// SDL2 warps the pointer when fullscreen changes. On Wayland that would lock a hidden one for good.
void switch_fullscreen(SDL_Window* window, Uint32 flags) {
    const bool hidden = current_backend().is_composited && sdl2().ShowCursor(SDL_QUERY) == SDL_DISABLE;
    if (hidden) sdl2().ShowCursor(SDL_ENABLE);
    sdl2().SetWindowFullscreen(window, flags);
    if (hidden) sdl2().ShowCursor(SDL_DISABLE);
}

Rect whole_display(int display) {
    Rect area = display_area(sdl2().GetDisplayBounds, display);
    // On KMSDRM the bounds follow the mode that the last window chose.
    SDL_DisplayMode mode{};
    if (current_backend().fills_display && sdl2().GetDesktopDisplayMode(display, &mode) == 0)
        area = {area.x, area.y, mode.w, mode.h};
    return area;
}

// The room for the inside of a window whose frame takes that much.
Size room_on(int display, Size frame) {
    const Size desktop = display_area(sdl2().GetDisplayUsableBounds, display).size();
    if (current_backend().is_composited) frame = {0, std::max(kLeastPanelAndTitle, desktop.h / 12)};
    return {std::max(desktop.w - frame.w, 1), std::max(desktop.h - frame.h, 1)};
}

// SDL2 centres the inside, and a window manager then adds the title bar, which may push the bottom off the
// display.
void centre_frame_if_tight(SDL_Window* window, int display) {
    int top = 0, left = 0, bottom = 0, right = 0;
    sdl2().GetWindowBordersSize(window, &top, &left, &bottom, &right);
    Size size;
    sdl2().GetWindowSize(window, &size.w, &size.h);
    const Rect room = display_area(sdl2().GetDisplayUsableBounds, display);
    const int spare = room.h - top - size.h - bottom;
    if (spare < 0 || spare >= top + bottom) return;
    sdl2().SetWindowPosition(window, room.x + (room.w - size.w) / 2, room.y + top + spare / 2);
}

}  // namespace

int refresh_rate_of(SDL_Window* window) {
    SDL_DisplayMode mode{};
    sdl2().GetCurrentDisplayMode(sdl2().GetWindowDisplayIndex(window), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

Window::Window(const WindowRequest& request, const char* title, Uint32 sdl2_flags)
    : request_(granted(request)), fullscreen_(starts_fullscreen(request, settings())) {
    watch_x_server();
    if (request.host_window) {
        handle_ = host_.emplace(*request.host_window, sdl2_flags & SDL_WINDOW_OPENGL).handle();
        refit();
        return;
    }
    const Rect area = manager_enlarges() ? windowed_area(request.display) : wanted_area(request.display);
    expected_size_ = chosen_rotation().of(area.size());
    if (request.borderless) sdl2_flags |= SDL_WINDOW_BORDERLESS;
    sdl2_flags |= SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    owned_.reset(sdl2().CreateWindow(title, area.x, area.y, area.w, area.h, sdl2_flags));
    handle_ = owned_.get();
    if (!handle_) throw sdl2_error("Cannot open a window");
    // The size of the window's frame arrives as an event. Fullscreen comes after creation, where SDL2 would
    // spend 100 ms waiting for a change that has already happened.
    if (current_backend().is_x11) sdl2().PumpEvents();
    refit();
    if (covers_display() || wanted_area(request.display).size() != area.size()) fit_to_request();
    if (current_backend().is_x11 && !fullscreen_ && !request.position)
        centre_frame_if_tight(handle_, request.display);
    refit();
}

Window::Window(const WindowRequest& request, SDL_Window* borrowed)
    : request_(granted(request)), handle_(borrowed), fullscreen_(starts_fullscreen(request, settings())) {
    watch_x_server();
    sdl2().SetWindowResizable(handle_, SDL_TRUE);
    refit();
    fit_to_request();
}

// What the player has done to the window stands, unless the game now asks for something else.
void Window::apply(const WindowRequest& request) {
    const WindowRequest earlier = std::exchange(request_, granted(request));
    const bool was_fullscreen = fullscreen_;
    if (!host_ && request.borderless != earlier.borderless)
        sdl2().SetWindowBordered(handle_, request.borderless ? SDL_FALSE : SDL_TRUE);
    if (request.fullscreen != earlier.fullscreen) {
        if (request_.game_resizes) windowed_.reset();
        set_fullscreen(starts_fullscreen(request, settings()));
    }
    if (!fullscreen_ && !was_fullscreen && (request.game_size != earlier.game_size || request_.game_resizes))
        fit_to_request();
    refit();
}

void Window::set_fullscreen(bool fullscreen) {
    if (host_ || is_always_fullscreen() || std::exchange(fullscreen_, fullscreen) == fullscreen) return;
    if (fullscreen) {
        windowed_ = {request_.game_size, {}};
        sdl2().GetWindowPosition(handle_, &windowed_->area.x, &windowed_->area.y);
        sdl2().GetWindowSize(handle_, &windowed_->area.w, &windowed_->area.h);
        return fit_to_request();
    }
    // A game that follows its window has changed its mode only because the window did.
    const std::optional old = std::exchange(windowed_, std::nullopt);
    if (!old || (old->game_size != request_.game_size && !request_.game_resizes)) return fit_to_request();
    switch_fullscreen(handle_, 0);
    if (!manager_sizes_fullscreen()) {
        sdl2().SetWindowSize(handle_, old->area.w, old->area.h);
        sdl2().SetWindowPosition(handle_, old->area.x, old->area.y);
    }
    refit();
}

bool Window::take_fullscreen_request(bool fullscreen) {
    request_.fullscreen = fullscreen;
    return fullscreen && !stays_in_window(applied_);
}

void Window::follow_settings() {
    if (const WindowSetting wanted = settings().window; std::exchange(applied_, wanted) != wanted) {
        windowed_.reset();
        fullscreen_ = starts_fullscreen(request_, settings());
        fit_to_request();
    } else if (!fullscreen_ && settings().quarter_turns % 2 != viewport().rotation.quarter_turns % 2) {
        fit_to_request();
    }
    refit();
}

// Sizes come and go while the player drags the frame, and on the way into and out of fullscreen.
void Window::note_settled_size() {
    if (!resized_ms_ || sdl2().GetTicks() - *resized_ms_ < kSettlingMs) return;
    resized_ms_.reset();
    const Uint32 flags = sdl2().GetWindowFlags(handle_);
    if (fullscreen_ || flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED) ||
        !is_the_players())
        return;
    if (std::exchange(expected_size_, size_in_points()) != size_in_points())
        remember_window_size(request_.game_size, size_in_points());
}

bool Window::refit() {
    int top = 0, left = 0, bottom = 0, right = 0;
    // Elsewhere it would only set SDL2's error.
    if (current_backend().is_x11) sdl2().GetWindowBordersSize(handle_, &top, &left, &bottom, &right);
    frame_ = {std::max(frame_.w, left + right), std::max(frame_.h, top + bottom)};
    Size points;
    Size pixels;
    sdl2().GetWindowSize(handle_, &points.w, &points.h);
    sdl2().GetWindowSizeInPixels(handle_, &pixels.w, &pixels.h);
    const Rotation rotation = chosen_rotation();
    points = rotation.of(points);
    // Many OpenGL games follow a resize with glViewport alone.
    const bool unscaled = request_.own_size && request_.game_resizes && !fullscreen_;
    Viewport viewport = place_picture(unscaled ? points : request_.game_size, rotation.of(pixels),
                                      settings().scale, aspect());
    viewport.rotation = rotation;
    clock::set_refresh_period(clock::Time(std::chrono::seconds(1)) / refresh_rate_of(handle_));
    if (points != points_) resized_ms_ = sdl2().GetTicks();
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
    pointer = viewport_.rotation.inverse().of(pointer, viewport_.rotation.of(points_));
    return {rescaled_centre(pointer.x, points_.w, viewport_.window.w),
            rescaled_centre(pointer.y, points_.h, viewport_.window.h)};
}

Point Window::to_pointer(Point game_point) const {
    const std::lock_guard lock(mutex_);
    const Point pixel = viewport_.to_window(game_point);
    return viewport_.rotation.of(Point{rescaled_centre(pixel.x, viewport_.window.w, points_.w),
                                       rescaled_centre(pixel.y, viewport_.window.h, points_.h)},
                                 points_);
}

Size Window::size_in_points() const {
    const std::lock_guard lock(mutex_);
    return points_;
}

bool Window::covers_display() const { return fullscreen_ && !pretends_display(applied_); }

// A game that lays itself out for the window has square pixels.
std::optional<Size> Window::aspect() const {
    return request_.game_resizes && !fullscreen_ ? std::nullopt : settings().aspect;
}

// Not under a script, whose pictures need the same window in every run.
bool Window::is_the_players() const {
    const Settings now = settings();
    return applied_.kind == WindowSetting::Kind::automatic && !request_.game_resizes && !host_ &&
           !current_backend().shows_nothing && now.script_path.empty() && now.record_path.empty();
}

// Upright.
Size Window::windowed_size(int display) const {
    if (request_.game_resizes) return request_.game_size;
    const Rotation rotation = chosen_rotation();
    if (applied_.kind == WindowSetting::Kind::exact) return rotation.of(applied_.size);
    const Size whole = rotation.of(display_area(sdl2().GetDisplayBounds, display).size());
    if (is_the_players())
        if (const auto size = remembered_window_size(request_.game_size);
            size && size->w <= whole.w && size->h <= whole.h)
            return *size;

    const bool automatic = applied_.kind == WindowSetting::Kind::automatic;
    if (request_.own_size && automatic && !aspect()) return request_.game_size;
    // A picture that fits the display is not shrunk for the sake of a title bar or a panel.
    Size room = rotation.of(room_on(display, frame_));
    room = {std::max(room.w, std::min(request_.game_size.w, whole.w)),
            std::max(room.h, std::min(request_.game_size.h, whole.h))};
    const Size unscaled =
        window_size_for(request_.game_size, room, {WindowSetting::Kind::multiple, 1, {}}, aspect());
    if (request_.own_size && automatic) return unscaled;
    const Size size = window_size_for(request_.game_size, room, applied_, aspect());
    return size == unscaled && is_the_players() && settings().scale != Scale::integer
               ? enlarged_by_half(size, room)
               : size;
}

// We enlarge a fullscreen window only if no window manager will. Otherwise SDL2 would spend 100 ms waiting
// for the window to change.
bool Window::manager_enlarges() const { return covers_display() && manager_sizes_fullscreen(); }

Rect Window::windowed_area(int display) const {
    const Point position = request_.position.value_or(centred_on(display));
    const Size size = chosen_rotation().of(windowed_size(display));
    return {position.x, position.y, size.w, size.h};
}

Rect Window::wanted_area(int display) const {
    return covers_display() ? whole_display(display) : windowed_area(display);
}

void Window::fit_to_request() {
    if (host_) return;
    if (current_backend().is_android) {
        // The system gives the window its size, which on a split screen is not the display's.
        // SDL_SetWindowSize would only make SDL2 report a wrong one. Fullscreen hides the system's bars.
        switch_fullscreen(handle_, SDL_WINDOW_FULLSCREEN_DESKTOP);
        refit();
        return;
    }
    const bool was_fullscreen = sdl2().GetWindowFlags(handle_) & SDL_WINDOW_FULLSCREEN;
    if (was_fullscreen) switch_fullscreen(handle_, 0);
    // A window that was born fullscreen gets its frame only after this.
    if (was_fullscreen && frame_.h == 0 && !request_.borderless && x_manager_knows_fullscreen())
        frame_.h = kUsualTitleBar;
    const Rect area = wanted_area(std::max(sdl2().GetWindowDisplayIndex(handle_), 0));
    if (!fullscreen_) expected_size_ = chosen_rotation().of(area.size());
    Size size;
    sdl2().GetWindowSize(handle_, &size.w, &size.h);
    if ((size != area.size() || was_fullscreen) && !manager_enlarges()) {
        sdl2().SetWindowSize(handle_, area.w, area.h);
        if (fullscreen_ || was_fullscreen || !request_.game_resizes)
            sdl2().SetWindowPosition(handle_, area.x, area.y);
    }
    // A window of the display's size is fullscreen enough where the flag would only have its surface remade.
    if (covers_display() && !current_backend().remakes_surfaces)
        switch_fullscreen(handle_, SDL_WINDOW_FULLSCREEN_DESKTOP);
    refit();
}

}  // namespace hybrid
