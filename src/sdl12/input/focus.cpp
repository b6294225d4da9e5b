#include "sdl12/input/focus.h"

#include <atomic>
#include <cstdlib>
#include <utility>

#include "host/app_preview.h"
#include "sdl12/input/cursor.h"
#include "sdl12/input/input.h"
#include "sdl12/input/keyboard.h"
#include "sdl12/input/mouse.h"
#include "sdl12/input/pump.h"
#include "sdl12/input/x11.h"
#include "sdl12/surface/screen.h"
#include "sdl12/window/caption.h"
#include "sdl12/window/window.h"

namespace sdl12 {
namespace focus {
namespace {

using hybrid::sdl2;
using hybrid::Size;
using hybrid::input::PointerMode;

enum : std::uint8_t { kMouseFocus = 1, kInputFocus = 2, kActive = 4 };
constexpr int kGrabQuery = -1;

constinit Size known_size;
constinit bool cursor_was_visible = true;
constinit bool grab_requested = false;
constinit std::atomic<std::uint8_t> app_state = 0;

bool screen_has(std::uint32_t flag) { return screen_surface() && (screen_surface()->flags & flag); }

bool grabbed() { return grab_requested || screen_has(surface_flag::kFullscreen); }

bool switched_on(const char* variable, bool by_default) {
    const char* value = std::getenv(variable);
    return value ? std::strtol(value, nullptr, 10) != 0 : by_default;
}

PointerMode pointer_mode() {
    const bool relative = grabbed() && !cursor::visible() && (app_state & kInputFocus);
    if (!relative || !switched_on("SDL_MOUSE_RELATIVE", true)) return PointerMode::absolute;
    // A 3D game that grabs the mouse steers with it, and wants raw motion. Only X11 lets us move the pointer.
    const bool raw =
        switched_on("SDL_VIDEO_X11_DGAMOUSE", grab_requested && screen_has(surface_flag::kOpenGl));
    return raw || x11::descriptor() < 0 ? PointerMode::relative : PointerMode::recentred;
}

void set_app_state(std::uint8_t bits, bool gain) {
    const std::uint8_t state = gain ? app_state | bits : app_state & ~bits;
    if (app_state.exchange(state) == state) return;
    queue::post({.active = {kActiveEvent, gain, bits}});
    if (!gain && (bits & kInputFocus)) keyboard::release_all();
    if (!gain && (bits & kActive)) mouse::release_all();
    if (bits & kInputFocus) apply_grab();
}

void report_size() {
    const hybrid::Window& window = window::screen()->window();
    const Size size = window.size_in_points();
    const hybrid::WindowRequest& request = window.request();
    if (std::exchange(known_size, size) == size) return;
    if (request.game_resizes && !request.fullscreen && size != request.game_size)
        queue::post({.resize = {kVideoResize, size.w, size.h}});
}

// This goes by the window's present state, since SDL2 may hide and show it in the course of setting a mode,
// and games pause when they lose focus.
void handle_window_event(const SDL_WindowEvent& event) {
    const Uint32 flags = sdl2().GetWindowFlags(window::handle());
    switch (event.event) {
        case SDL_WINDOWEVENT_ENTER:
        case SDL_WINDOWEVENT_LEAVE:
            return set_app_state(kMouseFocus, grabbed() || (flags & SDL_WINDOW_MOUSE_FOCUS));
        case SDL_WINDOWEVENT_FOCUS_GAINED:
        case SDL_WINDOWEVENT_FOCUS_LOST: return set_app_state(kInputFocus, flags & SDL_WINDOW_INPUT_FOCUS);
        case SDL_WINDOWEVENT_SHOWN:
        case SDL_WINDOWEVENT_HIDDEN:
        case SDL_WINDOWEVENT_MINIMIZED:
        case SDL_WINDOWEVENT_MAXIMIZED:
        case SDL_WINDOWEVENT_RESTORED:
            if (flags & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED))
                return set_app_state(kActive | kInputFocus, false);
            return set_app_state(
                flags & SDL_WINDOW_INPUT_FOCUS ? kActive | (kInputFocus & ~app_state) : kActive, true);
        case SDL_WINDOWEVENT_SIZE_CHANGED: return report_size();
        case SDL_WINDOWEVENT_EXPOSED:
            if (screen_has(surface_flag::kOpenGl)) queue::post({kVideoExpose});
            return;
        case SDL_WINDOWEVENT_CLOSE: return queue::post({kQuit});
        default: return;
    }
}

}  // namespace

void start() { app_state = kMouseFocus | kInputFocus | kActive; }

void stop() {
    input_screen_closing();
    caption::stop();
    grab_requested = false;
}

void handle(const SDL_Event& event) {
    if (event.type == SDL_WINDOWEVENT && window::owns(event.window.windowID))
        handle_window_event(event.window);
    if (event.type == SDL_APP_WILLENTERBACKGROUND) set_app_state(kActive | kInputFocus, false);
    if (event.type == SDL_APP_DIDENTERFOREGROUND) set_app_state(kActive | kInputFocus, true);
}

void apply_grab() {
    if (!window::screen()) return;
    const PointerMode mode = pointer_mode();
    cursor_was_visible = cursor::visible();
    // The keyboard is never grabbed, so that the player can always leave the game.
    if (!hybrid::previews_app()) {
        sdl2().SetWindowMouseGrab(window::handle(), grabbed() ? SDL_TRUE : SDL_FALSE);
        sdl2().SetRelativeMouseMode(mode == PointerMode::relative ? SDL_TRUE : SDL_FALSE);
    }
    current_pointer()->set_mode(mode);
    if (grabbed()) set_app_state(kMouseFocus, true);
}

void follow_cursor() {
    if (cursor_was_visible != cursor::visible()) apply_grab();
}

SDL12_EXPORT(std::uint8_t, SDL_GetAppState, ()) { return app_state; }

SDL12_EXPORT(int, SDL_WM_GrabInput, (int mode)) {
    return with_input(0, [&] {
        // Modes 2 and 3 are classic's names for off and on in fullscreen.
        if (router() && mode != kGrabQuery) {
            grab_requested = mode != 0 && mode != 2;
            apply_grab();
        }
        return int{grab_requested};
    });
}

}  // namespace focus

void input_screen_closing() {
    if (!window::screen()) return;
    hybrid::sdl2().SetRelativeMouseMode(SDL_FALSE);
    router()->detach(*window::screen());
    window::detach();
}

void input_mode_set(hybrid::Screen& screen) {
    if (!router()) return;
    keyboard::release_all();
    keyboard::restore_held_keys();
    mouse::release_all();
    router()->attach(screen, mouse::position());
    const bool new_window = window::attach(screen);
    focus::known_size = screen.window().size_in_points();
    mouse::reset_position(current_pointer()->position());
    if (new_window) {
        x11::connect(window::handle());
        caption::apply(window::handle());
    }
    input_fullscreen_toggled();
}

void input_fullscreen_toggled() {
    focus::apply_grab();
    cursor::apply();
}

}  // namespace sdl12
