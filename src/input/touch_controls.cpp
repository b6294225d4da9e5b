#include "input/touch_controls.h"

#include <cmath>
#include <utility>

#include "overlay/touch_art.h"

namespace hybrid::input {
namespace {

// In radii. A thumb that lands a little outside still means the control.
constexpr double kReach = 1.15;
constexpr double kPadDeadZone = 0.2;

struct Offset {
    double x, y;
};

// From the centre of a control, in its radii.
Offset offset_in(Rect control, Point place) {
    const double radius = control.w / 2.0;
    return {(place.x - control.x) / radius - 1, (place.y - control.y) / radius - 1};
}

bool reaches(Rect control, Point place) {
    if (control.empty()) return false;
    const auto [x, y] = offset_in(control, place);
    return std::hypot(x, y) <= kReach;
}

Decal draw_button(Rect area, const controls::TouchButton& button, bool pressed, double opacity) {
    using Kind = controls::Action::Kind;
    const overlay::Sign sign = button.action.kind == Kind::soft_keyboard ? overlay::Sign::keyboard
                               : button.action.kind == Kind::menu        ? overlay::Sign::menu
                                                                         : overlay::Sign::none;
    return overlay::draw_button(area, button.label, sign, pressed, opacity);
}

}  // namespace

bool TouchControls::take(const SDL_TouchFingerEvent& event, Pointer& pointer, Events& out) {
    const Point place{int(event.x * viewport_.window.w), int(event.y * viewport_.window.h)};
    if (event.type == SDL_FINGERDOWN && (reaches(layout_.pad, place) || button_at(place)))
        fingers_[event.fingerId] = {place, reaches(layout_.pad, place)};
    const auto finger = fingers_.find(event.fingerId);
    if (finger == fingers_.end()) return false;
    finger->second.place = place;
    if (event.type == SDL_FINGERUP) fingers_.erase(finger);
    press(pointer, out);
    return true;
}

void TouchControls::release_all(Pointer& pointer, Events& out) {
    fingers_.clear();
    press(pointer, out);
}

void TouchControls::draw(Screen& screen, const controls::TouchMap& map, Looks looks,
                         std::optional<Point> pointer) {
    const bool changed = given_ != map || looks_ != looks;
    if (changed) {
        map_ = given_ = map;
        looks_ = looks;
        if (looks.has_menu_button) map_.add_menu_button();
        if (looks.hidden) map_ = {};
    }
    if (!changed && !map_.pad && map_.buttons.empty() && !pointer && !ringed_) return;
    const Viewport viewport = screen.window().viewport();
    const controls::Margins margins = controls::gesture_margins();
    const bool moved = changed || viewport_ != viewport || margins_ != margins;
    viewport_ = viewport;
    margins_ = margins;
    if (!moved && drawn_ == pressed_ && ringed_ == pointer) return;
    if (moved) layout_ = controls::lay_out(map_, viewport, looks.size_percent, margins);
    const double opacity = looks.opacity_percent / 100.0;
    decals_.resize(map_.buttons.size() + map_.pad.has_value());
    for (std::size_t i = 0; i < map_.buttons.size(); ++i)
        if (moved || drawn_.buttons[i] != pressed_.buttons[i])
            decals_[i] = draw_button(layout_.buttons[i], map_.buttons[i], pressed_.buttons[i], opacity);
    if (map_.pad && (moved || drawn_.pad != pressed_.pad))
        decals_.back() = overlay::draw_pad(layout_.pad, pressed_.pad, opacity);
    drawn_ = pressed_;
    ringed_ = pointer;
    std::vector<Decal> decals = decals_;
    if (pointer) decals.push_back(overlay::draw_pointer_ring(viewport.to_window(*pointer), viewport.window));
    screen.set_decals(DecalLayer::touch_controls, std::move(decals));
}

std::optional<std::size_t> TouchControls::button_at(Point place) const {
    for (std::size_t i = 0; i < layout_.buttons.size(); ++i)
        if (reaches(layout_.buttons[i], place)) return i;
    return std::nullopt;
}

// A thumb keeps steering when it slips off the pad, and may roll from one button to the next.
void TouchControls::press(Pointer& pointer, Events& out) {
    pressed_ = {};
    controls::Actions wanted;
    for (const auto& [id, finger] : fingers_) {
        if (finger.on_pad) {
            const auto [x, y] = offset_in(layout_.pad, finger.place);
            pressed_.pad = controls::directions_of(x, y, kPadDeadZone);
        } else if (const auto button = button_at(finger.place)) {
            pressed_.buttons[*button] = true;
            wanted.push_back(map_.buttons[*button].action);
        }
    }
    if (map_.pad) map_.pad->add_actions(pressed_.pad, wanted);
    held_.hold(wanted, pointer, out);
}

}  // namespace hybrid::input
