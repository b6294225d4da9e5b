#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "host/video_mutex.h"
#include "input/router.h"
#include "sdl2/cursors.h"
#include "sdl2/game_window.h"
#include "sdl2/renderer.h"

namespace hybrid::plugin {

// The mouse as the events that the program has been sent describe it.
struct Mouse {
    Uint32 window_id = 0;
    Point position;
    Point travel;  // Since the program last asked.
    Uint32 buttons = 0;

    void follow(const SDL_Event& event);
};

// All that the plugin keeps while video runs on one of our drivers.
struct Session {
    Driver driver;
    bool driver_is_named = false;
    std::map<SDL_Window*, GameWindow> windows;
    std::map<SDL_Renderer*, std::unique_ptr<Renderer>> renderers;
    std::optional<input::Router> router;  // Only for a script or a window of ours; else events are SDL2's.
    Mouse mouse;
    Cursors cursors;
    std::map<SDL_GLattr, int> gl_attributes;

    // Null unless we show that window's picture.
    GameWindow* scaled(SDL_Window* handle);
    GameWindow* scaled_under_mouse();

    void show_cursor();
    void start_routing();

    // Call these while events are held. The first throws Error.
    void take_over(GameWindow& window, Source source);
    void hand_back(GameWindow& window);
};

// The session or a part of it, with video_mutex() held; or null, with nothing held. A thread may lock
// again.
template <typename Object, typename Mutex = VideoMutex>
class Locked {
public:
    using Lock = std::unique_lock<Mutex>;

    Locked() = default;
    Locked(Lock lock, Object* object) : lock_(object ? std::move(lock) : Lock()), object_(object) {}

    explicit operator bool() const { return object_ != nullptr; }
    Object* operator->() const { return object_; }
    Object& operator*() const { return *object_; }

private:
    Lock lock_;
    Object* object_ = nullptr;
};

Locked<Session> session();
Locked<GameWindow> known_window(SDL_Window* handle);
Locked<GameWindow> scaled_window(SDL_Window* handle);
Locked<Renderer> known_renderer(SDL_Renderer* handle);
Locked<Renderer> known_renderer(SDL_Texture* texture);

// For an update: holds screen_mutex() alone. Null unless the window has a SoftwareScreen.
Locked<GameWindow, std::recursive_mutex> window_to_update(SDL_Window* handle);

// SDL2's video must be running. Throws Error.
void begin_session(Driver driver);

// False if video must be left running, as in a forked child. True also if there was no session.
bool end_session();

}  // namespace hybrid::plugin
