#pragma once

#include <optional>

#include "input/events.h"
#include "video/window/window.h"

namespace hybrid::input {

enum class PointerMode {
    absolute,
    // SDL2 is in its relative mode, and motion goes by the deltas that it reports.
    relative,
    // Motion goes by the steps of a hidden, confined pointer, which is moved back whenever it nears an edge.
    // Unlike raw deltas, this keeps the desktop's acceleration and works with tablets and virtual machines.
    recentred,
};

// The pointer as the game in one window sees it. The window must outlive it.
class Pointer {
public:
    Pointer(Window& window, Point position);

    [[nodiscard]] Uint32 window_id() const { return window_id_; }
    [[nodiscard]] Size window_size() const { return window_.viewport().window; }
    [[nodiscard]] Point position();
    void set_mode(PointerMode mode);

    // Takes a real motion, button or wheel event. Motion that changes nothing for the game is dropped.
    void translate(const SDL_Event& event, Events& out);

    // Takes such an event from a script, which is in game pixels already.
    void play(const SDL_Event& event, Events& out);

    // Moves to exactly this game pixel. A warp takes the real pointer along.
    void move_to(Point game_point, Events& out);
    void warp(Point game_point, Events& out);

    // Moves by a distance in window pixels, as a stick or a trackpad does, and takes the real pointer along.
    void nudge(double dx, double dy, Events& out);

    void set_button(Uint8 button, bool down, Events& out);
    void turn_wheel(Point notches, Events& out);

private:
    void follow_viewport();
    void follow(Point pointer, Events& out);
    void follow_recentred(Point pointer, Events& out);
    [[nodiscard]] Point game_step(double dx, double dy);
    [[nodiscard]] Point game_step(Point points);
    void report_motion(Point position, Point delta, Events& out);
    void step(Point delta, Events& out);
    void move_real_pointer();
    [[nodiscard]] Point clamped(Point game_point) const;

    Window& window_;
    Uint32 window_id_;
    Viewport viewport_;
    PointerMode mode_ = PointerMode::absolute;
    Point position_;
    Uint32 buttons_ = 0;

    // Where the real pointer is, in points. That spot stands for position_, so that a warp comes back exact
    // although a shrunk picture has no window pixel for it.
    std::optional<Point> real_;
    std::optional<Point> awaited_centre_;

    // The place within the game pixel, from 0 to 1, which keeps scaled steps from drifting.
    double fraction_x_ = 0.5;
    double fraction_y_ = 0.5;
};

}  // namespace hybrid::input
