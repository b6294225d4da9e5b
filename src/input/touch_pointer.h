#pragma once

#include <optional>

#include "input/pointer.h"

namespace hybrid::input {

// Fingers as a mouse. A tap is a left click, and a long press holds the right button. In direct mode the
// pointer is under the finger, and moving drags. As a trackpad, a second finger holds the left button.
class TouchPointer {
public:
    explicit TouchPointer(TouchMode mode) : mode_(mode) {}

    void set_mode(TouchMode mode) { mode_ = mode; }

    void handle(const SDL_TouchFingerEvent& event, const Window& window, Pointer& pointer, Events& out);
    void advance(Pointer& pointer, Events& out);
    void release_all(Pointer& pointer, Events& out);

    // Whether a finger is using the screen as a trackpad, or has just tapped it.
    [[nodiscard]] bool is_steering() const {
        return mode_ == TouchMode::trackpad && (first_ || held_button_);
    }

private:
    struct Finger {
        SDL_FingerID id;
        Uint32 down_ms;
        SDL_FPoint start;  // In window pixels, as is `last`.
        SDL_FPoint last;
        bool undecided;  // It may yet be a tap or a long press.
    };

    void move(Finger& finger, SDL_FPoint place, const Viewport& viewport, Pointer& pointer, Events& out);
    void lift(const Finger& finger, Pointer& pointer, Events& out);
    void handle_second(const SDL_TouchFingerEvent& event, Pointer& pointer, Events& out);
    void hold(Uint8 button, Pointer& pointer, Events& out);

    TouchMode mode_;
    std::optional<Finger> first_;
    std::optional<SDL_FingerID> second_;
    Uint8 held_button_ = 0;
    std::optional<Uint32> clicked_ms_;
};

}  // namespace hybrid::input
