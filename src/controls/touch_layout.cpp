#include "controls/touch_layout.h"

namespace hybrid::controls {
namespace {

// Lengths are in button diameters.
constexpr double kButtonsAcrossWindow = 6;
constexpr double kPad = 2.3;
constexpr double kMargin = 0.15;
constexpr double kColumn = kPad + 2 * kMargin;
constexpr double kPitch = 1.15;
constexpr double kCornerButton = 0.7;

// Controls shrink as far as this to stay off the picture.
constexpr double kLeastShrink = 0.65;

Rect square(double centre_x, double centre_y, double side) {
    const int length = std::max(int(side), 1);
    return {int(centre_x - length / 2.0), int(centre_y - length / 2.0), length, length};
}

// Buttons zigzag upwards in two columns, half a pitch at a time.
double height_of_buttons(int count) { return 1 + std::max(count - 1, 0) * kPitch / 2; }

enum class Corner { none, escape, keyboard, menu };

Corner corner_for(const Action& action) {
    if (action.kind == Action::Kind::key && action.code == SDLK_ESCAPE) return Corner::escape;
    if (action.kind == Action::Kind::soft_keyboard) return Corner::keyboard;
    return action.kind == Action::Kind::menu ? Corner::menu : Corner::none;
}

// For each of the map's buttons. Only the first of a kind goes to a corner.
std::vector<Corner> corners_of(const TouchMap& map) {
    std::vector<Corner> corners;
    for (const TouchButton& button : map.buttons) {
        const Corner corner = corner_for(button.action);
        corners.push_back(std::count(corners.begin(), corners.end(), corner) == 0 ? corner : Corner::none);
    }
    return corners;
}

Rect placed(Rect usual, const std::optional<Placement>& placement, Size window) {
    Rect area = usual;
    if (placement)
        area = square(window.w * placement->across / 100.0, window.h * placement->down / 100.0,
                      usual.w * placement->size / 100.0);
    area.w = area.h = std::min({area.w, window.w, window.h});
    return {std::clamp(area.x, 0, window.w - area.w), std::clamp(area.y, 0, window.h - area.h), area.w,
            area.h};
}

TouchLayout usual_layout(const TouchMap& map, const Viewport& viewport, int size_percent) {
    const std::vector<Corner> corners = corners_of(map);
    const double buttons_height =
        height_of_buttons(int(std::count(corners.begin(), corners.end(), Corner::none)));
    const double row_height = std::max(kPad, buttons_height) + 2 * kMargin;
    const auto [width, height] = viewport.window;
    const int side_bar = viewport.picture.x;
    const int bottom_bar = height - viewport.picture.bottom();

    const double full_size =
        std::min(std::min(width, height) / kButtonsAcrossWindow, height / (row_height + 1));
    const double size_in_bars = std::max(side_bar / kColumn, bottom_bar / row_height);
    const double usual_unit = size_in_bars >= kLeastShrink * full_size ? std::min(size_in_bars, full_size)
                                                                       : kLeastShrink * full_size;
    const double unit = usual_unit * (size_percent / 100.0);

    // From the nearer side and from the top, to the middle of each thumb's controls.
    const double inset = std::clamp<double>(side_bar, kColumn * unit, 1.5 * kColumn * unit) / 2;
    const double middle =
        height - std::max(row_height * unit, bottom_bar > 1 ? bottom_bar : height * 2 / 3.0) / 2;
    const double corner = (kMargin + kCornerButton / 2) * unit;

    TouchLayout layout{map.pad ? square(inset, middle, kPad * unit) : Rect{}, {}};
    const bool has_keyboard = std::count(corners.begin(), corners.end(), Corner::keyboard) > 0;
    int stacked = 0;
    for (std::size_t i = 0; i < map.buttons.size(); ++i) {
        if (corners[i] != Corner::none) {
            const double inwards =
                corners[i] == Corner::menu && has_keyboard ? (kCornerButton + 2 * kMargin) * unit : 0;
            const double across = corners[i] == Corner::escape ? corner : width - corner - inwards;
            layout.buttons.push_back(square(across, corner, kCornerButton * unit));
            continue;
        }
        const double across = (stacked % 2 ? kPitch : -kPitch) / 2;
        const double down = (buttons_height - 1 - stacked++ * kPitch) / 2;
        layout.buttons.push_back(square(width - inset + across * unit, middle + down * unit, unit));
    }
    return layout;
}

}  // namespace

TouchLayout lay_out(const TouchMap& map, const Viewport& viewport, int size_percent, Margins margins) {
    // A small window keeps room for controls. The layout is symmetrical, so both sides give up the same.
    const auto [width, height] = viewport.window;
    const int side = std::clamp(std::max(margins.left, margins.right), 0, width / 4);
    const Rect safe = Rect::between(side, std::clamp(margins.top, 0, height / 4), width - side,
                                    height - std::clamp(margins.bottom, 0, height / 4));
    const Rect picture = intersection(viewport.picture, safe).moved(-safe.x, -safe.y);
    TouchLayout layout = usual_layout(map, {viewport.game, safe.size(), picture}, size_percent);
    if (map.pad) layout.pad = placed(layout.pad.moved(safe.x, safe.y), map.pad_placement, viewport.window);
    for (std::size_t i = 0; i < map.buttons.size(); ++i)
        layout.buttons[i] =
            placed(layout.buttons[i].moved(safe.x, safe.y), map.buttons[i].placement, viewport.window);
    return layout;
}

}  // namespace hybrid::controls
