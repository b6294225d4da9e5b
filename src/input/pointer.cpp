#include "input/pointer.h"

#include <cmath>
#include <utility>

namespace hybrid::input {
namespace {

constexpr int kEdgeMarginPoints = 8;

Point difference(Point to, Point from) { return {to.x - from.x, to.y - from.y}; }

int take_whole_part(double& value) {
    const double whole = std::floor(value);
    value -= whole;
    return static_cast<int>(std::clamp(whole, -32767.0, 32767.0));
}

// Where the centre of a point falls within its game pixel, along one axis.
double fraction_at(int point, int points, int pixels, int picture_start, int picture_length,
                   int game_length) {
    double exact =
        ((point + 0.5) * pixels / points - picture_start) * game_length / std::max(picture_length, 1);
    take_whole_part(exact);
    return exact;
}

}  // namespace

Pointer::Pointer(Window& window, Point position)
    : window_(window), window_id_(sdl2().GetWindowID(window.handle())), position_(position) {
    follow_viewport();
}

Point Pointer::position() {
    follow_viewport();
    return position_;
}

void Pointer::set_mode(PointerMode mode) {
    follow_viewport();
    if (std::exchange(mode_, mode) == mode) return;
    // The cursor reappears where the game believes it is, unless the player has gone to another window. Some
    // games hide it for every frame, and a needless warp would then hold it back.
    const bool astray =
        std::exchange(awaited_centre_, std::nullopt) || (real_ && window_.to_game(*real_) != position_);
    const bool focused = sdl2().GetWindowFlags(window_.handle()) & SDL_WINDOW_INPUT_FOCUS;
    if (mode == PointerMode::absolute && focused && astray) move_real_pointer();
}

void Pointer::translate(const SDL_Event& event, Events& out) {
    follow_viewport();
    if (event.type == SDL_MOUSEMOTION) {
        const Point pointer{event.motion.x, event.motion.y};
        switch (mode_) {
            case PointerMode::absolute: return follow(pointer, out);
            case PointerMode::recentred: return follow_recentred(pointer, out);
            case PointerMode::relative:
                real_ = pointer;
                return step(game_step({event.motion.xrel, event.motion.yrel}), out);
        }
    }
    SDL_Event translated = event;
    if (event.type == SDL_MOUSEWHEEL) {
        translated.wheel.mouseX = position_.x;
        translated.wheel.mouseY = position_.y;
    } else {
        // The picture may have moved under a pointer that has not.
        if (mode_ == PointerMode::absolute && !real_) follow({event.button.x, event.button.y}, out);
        const Uint32 bit = SDL_BUTTON(std::clamp<int>(event.button.button, 1, 31));
        buttons_ = event.type == SDL_MOUSEBUTTONDOWN ? buttons_ | bit : buttons_ & ~bit;
        translated.button.x = position_.x;
        translated.button.y = position_.y;
    }
    out.push_back(translated);
}

void Pointer::play(const SDL_Event& event, Events& out) {
    follow_viewport();
    if (event.type == SDL_MOUSEWHEEL) return turn_wheel({event.wheel.x, event.wheel.y}, out);
    if (event.type != SDL_MOUSEMOTION) return set_button(event.button.button, event.button.state, out);
    const Point target{event.motion.x, event.motion.y};
    if (mode_ == PointerMode::absolute) return move_to(target, out);
    report_motion(clamped(target), {event.motion.xrel, event.motion.yrel}, out);
}

void Pointer::move_to(Point game_point, Events& out) {
    follow_viewport();
    const Point position = clamped(game_point);
    fraction_x_ = fraction_y_ = 0.5;
    report_motion(position, difference(position, position_), out);
}

void Pointer::warp(Point game_point, Events& out) {
    move_to(game_point, out);
    if (mode_ == PointerMode::absolute) move_real_pointer();
}

void Pointer::nudge(double dx, double dy, Events& out) {
    follow_viewport();
    const Point delta = game_step(dx, dy);
    if (mode_ != PointerMode::absolute) return step(delta, out);
    const Point position = clamped({position_.x + delta.x, position_.y + delta.y});
    if (position == position_) return;
    report_motion(position, difference(position, position_), out);
    move_real_pointer();
}

void Pointer::set_button(Uint8 button, bool down, Events& out) {
    buttons_ = down ? buttons_ | SDL_BUTTON(button) : buttons_ & ~SDL_BUTTON(button);
    SDL_Event event = event_of_type(down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP);
    event.button.windowID = window_id_;
    event.button.button = button;
    event.button.state = down ? SDL_PRESSED : SDL_RELEASED;
    event.button.clicks = 1;
    event.button.x = position_.x;
    event.button.y = position_.y;
    out.push_back(event);
}

void Pointer::turn_wheel(Point notches, Events& out) {
    SDL_Event event = event_of_type(SDL_MOUSEWHEEL);
    event.wheel.windowID = window_id_;
    event.wheel.preciseX = static_cast<float>(event.wheel.x = notches.x);
    event.wheel.preciseY = static_cast<float>(event.wheel.y = notches.y);
    translate(event, out);
}

void Pointer::follow_viewport() {
    const Viewport viewport = window_.viewport();
    if (std::exchange(viewport_, viewport) == viewport) return;
    real_.reset();
    awaited_centre_.reset();
    position_ = clamped(position_);
}

void Pointer::follow(Point pointer, Events& out) {
    if (std::exchange(real_, pointer) == pointer) return;
    move_to(window_.to_game(pointer), out);
    const Size points = window_.size_in_points();
    const auto& [game, pixels, picture, rotation] = viewport_;
    pointer = rotation.inverse().of(pointer, rotation.of(points));
    fraction_x_ = fraction_at(pointer.x, points.w, pixels.w, picture.x, picture.w, game.w);
    fraction_y_ = fraction_at(pointer.y, points.h, pixels.h, picture.y, picture.h, game.h);
}

void Pointer::follow_recentred(Point pointer, Events& out) {
    if (!real_) return follow(pointer, out);
    const Point earlier = *real_;
    real_ = pointer;
    if (awaited_centre_ == pointer) return awaited_centre_.reset();
    step(game_step(difference(pointer, earlier)), out);

    const Size size = viewport_.rotation.of(window_.size_in_points());
    const Rect inside = Rect::between(kEdgeMarginPoints, kEdgeMarginPoints, size.w - kEdgeMarginPoints,
                                      size.h - kEdgeMarginPoints);
    if (awaited_centre_ || inside.contains(pointer)) return;
    const Point centre{size.w / 2, size.h / 2};
    awaited_centre_ = centre;
    sdl2().WarpMouseInWindow(window_.handle(), centre.x, centre.y);
}

Point Pointer::game_step(double dx, double dy) {
    fraction_x_ += dx * viewport_.game.w / std::max(viewport_.picture.w, 1);
    fraction_y_ += dy * viewport_.game.h / std::max(viewport_.picture.h, 1);
    return {take_whole_part(fraction_x_), take_whole_part(fraction_y_)};
}

Point Pointer::game_step(Point points) {
    viewport_.rotation.inverse().turn(points.x, points.y);
    const double pixels_per_point = static_cast<double>(viewport_.window.w) / window_.size_in_points().w;
    return game_step(points.x * pixels_per_point, points.y * pixels_per_point);
}

void Pointer::step(Point delta, Events& out) {
    report_motion(clamped({position_.x + delta.x, position_.y + delta.y}), delta, out);
}

void Pointer::report_motion(Point position, Point delta, Events& out) {
    if (delta == Point{}) return;
    position_ = position;
    SDL_Event event = event_of_type(SDL_MOUSEMOTION);
    event.motion.windowID = window_id_;
    event.motion.state = buttons_;
    event.motion.x = position.x;
    event.motion.y = position.y;
    event.motion.xrel = delta.x;
    event.motion.yrel = delta.y;
    out.push_back(event);
}

void Pointer::move_real_pointer() {
    const Point pointer = window_.to_pointer(position_);
    real_ = pointer;
    sdl2().WarpMouseInWindow(window_.handle(), pointer.x, pointer.y);
}

Point Pointer::clamped(Point game_point) const {
    return {std::clamp(game_point.x, 0, std::max(viewport_.game.w - 1, 0)),
            std::clamp(game_point.y, 0, std::max(viewport_.game.h - 1, 0))};
}

}  // namespace hybrid::input
