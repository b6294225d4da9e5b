#pragma once

#include <mutex>
#include <optional>

#include "host/sdl2.h"
#include "video/window/host_window.h"
#include "video/window/viewport.h"

namespace hybrid {

struct WindowRequest {
    Size game_size;
    bool fullscreen = false;
    bool borderless = false;
    bool game_resizes = false;  // The game follows the window's size, so the window is not enlarged.
    bool own_size = false;      // Enlarged only if a setting asks for it. With game_resizes, never scaled.
    int display = 0;
    std::optional<Point> position{};
    // An X window to draw in. Its owner decides its size and place.
    std::optional<unsigned long> host_window{};
};

// An SDL2 window, and the place of a game's picture in it. The const members may be called from any thread.
class Window {
public:
    // Opens a window, or throws Error. `sdl2_flags` add to those that the request implies.
    Window(const WindowRequest& request, const char* title, Uint32 sdl2_flags);

    // Sizes a window that stays its caller's, and must outlive this object.
    Window(const WindowRequest& request, SDL_Window* borrowed);

    void apply(const WindowRequest& request);
    void set_fullscreen(bool fullscreen);
    // Notes what the game, and not the player, now wants. Returns what to give set_fullscreen().
    [[nodiscard]] bool take_fullscreen_request(bool fullscreen);
    // Takes up a change of `window`, `scale`, `aspect` or `rotate`.
    void follow_settings();

    // Call it at each pump. It remembers a size that the player has given the window.
    void note_settled_size();

    // Takes note of the window's present size. Returns whether the viewport changed.
    bool refit();

    [[nodiscard]] SDL_Window* handle() const { return handle_; }
    [[nodiscard]] const WindowRequest& request() const { return request_; }
    [[nodiscard]] bool fullscreen() const { return fullscreen_; }
    [[nodiscard]] Viewport viewport() const;

    // Between the game's pixels and the points of SDL2's mouse events, which on HiDPI are not pixels.
    [[nodiscard]] Point to_game(Point pointer) const;
    [[nodiscard]] Point to_pointer(Point game_point) const;

    // These are upright, as the viewport is.
    [[nodiscard]] Point to_pixels(Point pointer) const;
    [[nodiscard]] Size size_in_points() const;

private:
    [[nodiscard]] bool covers_display() const;
    [[nodiscard]] std::optional<Size> aspect() const;
    [[nodiscard]] bool is_the_players() const;
    [[nodiscard]] Size windowed_size(int display) const;
    [[nodiscard]] bool manager_enlarges() const;
    [[nodiscard]] Rect windowed_area(int display) const;
    [[nodiscard]] Rect wanted_area(int display) const;
    void fit_to_request();

    WindowSetting applied_ = settings().window;  // To tell when the setting has changed.
    WindowRequest request_;
    Sdl2Owner<SDL_Window, &Sdl2::DestroyWindow> owned_;
    std::optional<HostWindow> host_;
    SDL_Window* handle_ = nullptr;
    bool fullscreen_ = false;

    // Where the window was before it became fullscreen, and for which mode.
    struct Windowed {
        Size game_size;
        Rect area;
    };
    std::optional<Windowed> windowed_;
    Size frame_;          // What the title bar and borders take. In fullscreen there are none to measure.
    Size expected_size_;  // Upright. Any other is the player's doing.
    std::optional<Uint32> resized_ms_;

    mutable std::mutex mutex_;
    Viewport viewport_;
    Size points_;
};

// In whole hertz, perhaps rounded down.
int refresh_rate_of(SDL_Window* window);

}  // namespace hybrid
