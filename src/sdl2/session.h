#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "host/video_mutex.h"
#include "input/router.h"
#include "sdl2/cursors.h"
#include "sdl2/game_window.h"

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
    std::optional<input::Router> router;  // Only for a script or a window surface; else events are SDL2's.
    Mouse mouse;
    Cursors cursors;
    std::map<SDL_GLattr, int> gl_attributes;

    // Null unless we show that window's picture.
    GameWindow* scaled(SDL_Window* handle);
    GameWindow* scaled_under_mouse();

    void show_cursor();
    void start_routing();

    // Call these while events are held. The first throws Error.
    void take_over(GameWindow& window);
    void hand_back(GameWindow& window);
};

// The session or a part of it, with video_mutex() held; or null, with nothing held. A thread may lock
// again.
template <typename Object>
class Locked {
public:
    using Lock = std::unique_lock<VideoMutex>;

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

// SDL2's video must be running. Throws Error.
void begin_session(Driver driver);

// False if video must be left running, as in a forked child. True also if there was no session.
bool end_session();

}  // namespace hybrid::plugin
