#include "sdl12/input/mouse.h"

#include <atomic>
#include <cstdlib>

#include "sdl12/input/pump.h"
#include "sdl12/window/window.h"

namespace sdl12::mouse {
namespace {

using hybrid::Point;

// X11's button numbers, which classic passes on.
enum : std::uint8_t { kWheelUp = 4, kWheelDown, kWheelLeft, kWheelRight, kFirstSideButton };
constexpr int kButtonsInState = 8;
constexpr int kMostNotches = 32;

struct alignas(4) Position {
    std::uint16_t x, y;
};

// Games read these with no lock.
constinit std::atomic<Position> current{};
constinit std::atomic<std::uint8_t> buttons = 0;
constinit std::atomic<int> moved_x = 0;
constinit std::atomic<int> moved_y = 0;

void set_position(Point point) { current = {std::uint16_t(point.x), std::uint16_t(point.y)}; }

void move(const SDL_MouseMotionEvent& motion) {
    set_position({motion.x, motion.y});
    moved_x += motion.xrel;
    moved_y += motion.yrel;
    const auto [x, y] = current.load();
    queue::post(
        {.motion = {kMouseMotion, 0, buttons, x, y, std::int16_t(motion.xrel), std::int16_t(motion.yrel)}});
}

std::uint8_t bit_of(int button) { return button >= 1 && button <= kButtonsInState ? 1 << (button - 1) : 0; }

void set_button(std::uint8_t button, bool down) {
    buttons = down ? buttons | bit_of(button) : buttons & ~bit_of(button);
    const auto [x, y] = current.load();
    queue::post({.button = {down ? kMouseButtonDown : kMouseButtonUp, 0, button, down, x, y}});
}

void turn_wheel(int notches, std::uint8_t forwards, std::uint8_t backwards) {
    for (int left = std::abs(std::clamp(notches, -kMostNotches, kMostNotches)); left > 0; --left)
        for (const bool down : {true, false}) set_button(notches > 0 ? forwards : backwards, down);
}

std::uint8_t report(Point point, int* x, int* y) {
    if (x) *x = point.x;
    if (y) *y = point.y;
    return buttons;
}

}  // namespace

void stop() {
    reset_position({});
    buttons = 0;
}

void handle(const SDL_Event& event) {
    if (event.type < SDL_MOUSEMOTION || event.type > SDL_MOUSEWHEEL || !window::owns(event.motion.windowID))
        return;
    if (event.type == SDL_MOUSEMOTION) {
        move(event.motion);
    } else if (event.type == SDL_MOUSEWHEEL) {
        turn_wheel(event.wheel.y, kWheelUp, kWheelDown);
        turn_wheel(event.wheel.x, kWheelRight, kWheelLeft);
    } else {
        const int button = event.button.button;
        set_button(button < SDL_BUTTON_X1 ? button : button - SDL_BUTTON_X1 + kFirstSideButton,
                   event.type == SDL_MOUSEBUTTONDOWN);
    }
}

void release_all() {
    for (int button = 1; button <= kButtonsInState; ++button)
        if (buttons & bit_of(button)) set_button(button, false);
}

Point position() {
    const auto [x, y] = current.load();
    return {x, y};
}

void reset_position(Point position) {
    set_position(position);
    moved_x = moved_y = 0;
}

SDL12_EXPORT(std::uint8_t, SDL_GetMouseState, (int* x, int* y)) { return report(position(), x, y); }

SDL12_EXPORT(std::uint8_t, SDL_GetRelativeMouseState, (int* x, int* y)) {
    return report({moved_x.exchange(0), moved_y.exchange(0)}, x, y);
}

SDL12_EXPORT(void, SDL_WarpMouse, (std::uint16_t x, std::uint16_t y)) {
    // Motion from before the warp must not arrive after it.
    pump_events();
    with_input([&] {
        hybrid::input::Pointer* pointer = current_pointer();
        if (!pointer) return set_error("A video mode must be set before warping mouse");
        hybrid::input::Events events;
        pointer->warp({x, y}, events);
        dispatch(events);
    });
}

}  // namespace sdl12::mouse
