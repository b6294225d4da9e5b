#include "overlay/touch_art.h"

#include "overlay/canvas.h"

namespace hybrid::overlay {
namespace {

constexpr Ink kFace{0.16, 0.55};
constexpr Ink kRim{1, 0.45};
constexpr Ink kSign{1, 0.85};
constexpr Ink kGlow{1, 0.35};

constexpr std::size_t kLongestLabel = 6;

Canvas round_control(Rect area) {
    Canvas canvas(area.size());
    const double radius = area.w / 2.0;
    canvas.disc({radius, radius}, radius, kFace);
    canvas.ring({radius, radius}, radius, std::max(1.5, area.w / 90.0 + 1), kRim);
    return canvas;
}

// Three rows of keys, the last with a space bar.
void draw_keyboard_sign(Canvas& canvas, int side) {
    const int pitch = std::max(side / 9, 2);
    const int key = pitch - std::max(pitch / 3, 1);
    const Point corner{(side - 4 * pitch - key) / 2, (side - 2 * pitch - key) / 2};
    for (int row = 0; row < 2; ++row)
        for (int column = 0; column < 5; ++column)
            canvas.fill({corner.x + column * pitch, corner.y + row * pitch, key, key}, kSign);
    canvas.fill({corner.x + pitch, corner.y + 2 * pitch, 2 * pitch + key, key}, kSign);
}

void draw_menu_sign(Canvas& canvas, int side) {
    const int thickness = std::max(side / 14, 1);
    for (int bar = -1; bar <= 1; ++bar)
        canvas.fill({side * 3 / 10, (side - thickness) / 2 + bar * (side / 7), side * 2 / 5, thickness},
                    kSign);
}

void draw_label(Canvas& canvas, std::string_view label, int side) {
    label = label.substr(0, kLongestLabel);
    const Size smallest = Canvas::size_of_text(label.size(), 1);
    const int dot = std::max(std::min(side * 3 / 4 / std::max(smallest.w, 1), side / 3 / smallest.h), 1);
    const Size size = Canvas::size_of_text(label.size(), dot);
    canvas.write({(side - size.w) / 2, (side - size.h) / 2}, label, dot, kSign);
}

}  // namespace

Decal draw_pad(Rect area, std::array<bool, 4> pushed, double opacity) {
    constexpr std::array<Spot, 4> kWays{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    Canvas canvas = round_control(area);
    const double radius = area.w / 2.0;
    canvas.ring({radius, radius}, radius * 0.2, std::max(1.0, radius / 60), kRim);
    for (std::size_t i = 0; i < kWays.size(); ++i) {
        const Spot way = kWays[i];
        const auto at = [&](double share) {
            return Spot{radius * (1 + way.x * share), radius * (1 + way.y * share)};
        };
        if (pushed[i]) canvas.disc(at(0.62), radius * 0.3, kGlow);
        canvas.chevron(at(0.71), {way.x * radius * 0.15, way.y * radius * 0.15}, radius * 0.07, kSign);
    }
    canvas.fade(opacity);
    return {{area.x, area.y}, canvas.finish()};
}

Decal draw_button(Rect area, std::string_view label, Sign sign, bool pressed, double opacity) {
    Canvas canvas = round_control(area);
    const double radius = area.w / 2.0;
    if (pressed) canvas.disc({radius, radius}, radius, kGlow);
    switch (sign) {
        case Sign::none: draw_label(canvas, label, area.w); break;
        case Sign::keyboard: draw_keyboard_sign(canvas, area.w); break;
        case Sign::menu: draw_menu_sign(canvas, area.w); break;
    }
    canvas.fade(opacity);
    return {{area.x, area.y}, canvas.finish()};
}

Decal draw_pointer_ring(Point centre, Size window) {
    const int side = std::max(std::min(window.w, window.h) / 24, 8);
    Canvas canvas({side, side});
    const double radius = side / 2.0;
    canvas.ring({radius, radius}, radius, radius * 0.45, kFace);
    canvas.ring({radius, radius}, radius * 0.88, radius * 0.2, kSign);
    return {{centre.x - side / 2, centre.y - side / 2}, canvas.finish()};
}

}  // namespace hybrid::overlay
