#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "input/events.h"
#include "sdl2/surface_pixels.h"
#include "video/hybrid/gl_screen.h"
#include "video/hybrid/software_screen.h"

namespace hybrid::plugin {

// Where a window's frames come from: a surface or a renderer, or the program's own GL.
enum class Source { software, gl };

// Guards the windows' surfaces and screens, and is all that an update takes, since the pump holds
// video_mutex() while it waits for a swap to end. Take this one second.
std::recursive_mutex& screen_mutex();

// A window as the program sees it. It is SDL2's business until the program gives it a surface, a renderer or
// a GL context; from then on the real window may have another size and other flags than the program is told.
class GameWindow {
public:
    // What the program has asked for. SDL2 keeps the flags until we take over.
    struct Requested {
        Size size;
        std::optional<Point> position;
        Size fullscreen_size;  // Empty unless it has set a display mode.
        Uint32 flags = 0;      // Those of kOwnFlags.

        friend bool operator==(const Requested&, const Requested&) = default;
    };
    static constexpr Uint32 kOwnFlags =
        SDL_WINDOW_FULLSCREEN_DESKTOP | SDL_WINDOW_RESIZABLE | SDL_WINDOW_OPENGL;

    GameWindow(SDL_Window* handle, const Requested& initial) : requested(initial), handle_(handle) {}

    // For any thread, with no lock.
    static bool is_scaled(Uint32 window_id);

    [[nodiscard]] SDL_Window* handle() const { return handle_; }
    [[nodiscard]] Uint32 id() const { return sdl2().GetWindowID(handle_); }

    // Null, or none, unless the window has been taken over; the last two only for that source.
    [[nodiscard]] Screen* screen() const;
    [[nodiscard]] std::optional<Source> source() const;
    [[nodiscard]] SoftwareScreen* display() const { return display_.get(); }
    [[nodiscard]] GlScreen* gl_screen() const { return gl_screen_.get(); }

    // Whether it has yet to be taken over, and does not have the size that the program is told.
    [[nodiscard]] bool awaits_scaling() const { return born_enlarged && !screen() && !left_alone; }

    // Whether the real window's pixels are finer than its points.
    [[nodiscard]] bool is_dense() const;

    // If it throws Error, the window is as it was.
    void take_over(Source source, Driver driver);
    void hand_back();

    // The surface that the program last got from us. It outlives hand_back(), as the program's pointer does.
    [[nodiscard]] SDL_Surface* last_surface() const { return surface_.get(); }
    void drop_surface();

    // The rest are for a window that has been taken over. They throw Error.

    [[nodiscard]] Size size() const { return screen()->window().request().game_size; }
    [[nodiscard]] Uint32 pixel_format() const;

    // Call it after changing `requested`.
    void apply_requested();

    // Takes note of the real window, and tells the program if its own size has changed.
    void follow(input::Events& out);

    // Replaces the surface if the size has changed.
    SDL_Surface* surface();
    void update(std::span<const Rect> areas, Update kind);

    Requested requested;
    bool left_alone = false;
    bool pointer_is_lost = false;
    bool born_enlarged = false;  // To the display's size, since any other would have changed its mode.
    SDL_HitTest hit_test = nullptr;
    void* hit_test_data = nullptr;

private:
    struct SurfaceDeleter {
        void operator()(SDL_Surface* surface) const;
    };

    [[nodiscard]] Uint32 fullscreen_flags() const { return requested.flags & SDL_WINDOW_FULLSCREEN_DESKTOP; }
    [[nodiscard]] bool has_real_size() const;
    [[nodiscard]] Size real_size() const;
    [[nodiscard]] Size wanted_size() const;
    [[nodiscard]] SoftwareScreen::Mode mode_of(Size size) const;
    [[nodiscard]] bool surface_is_valid() const;
    void set_size(Size size);
    void keep_on_display();

    SDL_Window* handle_;
    Source source_ = Source::software;
    pixel::ScreenFormat format_ = pixel::ScreenFormat::xrgb8888;
    std::unique_ptr<SurfacePixels> pixels_;
    std::unique_ptr<SDL_Surface, SurfaceDeleter> surface_;
    std::unique_ptr<SoftwareScreen> display_;
    std::unique_ptr<GlScreen> gl_screen_;
    Size announced_size_;
    bool was_fullscreen_ = false;
};

}  // namespace hybrid::plugin
