#pragma once

#include "video/pixel/image.h"

namespace hybrid {

// A clockwise turn, from the upright picture to the real window.
struct Rotation {
    int quarter_turns = 0;  // From 0 to 3.

    [[nodiscard]] constexpr Rotation inverse() const { return {(4 - quarter_turns) % 4}; }

    [[nodiscard]] constexpr Size of(Size size) const {
        return quarter_turns % 2 ? Size{size.h, size.w} : size;
    }

    // Moves a place within a rectangle whose far corner is `last`. A direction has a `last` of zero.
    template <typename Number>
    constexpr void turn(Number& x, Number& y, Number last_x = 0, Number last_y = 0) const {
        for (int count = 0; count < quarter_turns; ++count) {
            y = last_y - y;
            std::swap(x, y);
            std::swap(last_x, last_y);
        }
    }

    // Where a pixel or an area of a `whole` of that size comes to lie.
    [[nodiscard]] constexpr Point of(Point pixel, Size whole) const {
        turn(pixel.x, pixel.y, whole.w - 1, whole.h - 1);
        return pixel;
    }

    [[nodiscard]] constexpr Rect of(Rect area, Size whole) const {
        Point near{area.x, area.y};
        Point far{area.right(), area.bottom()};
        for (Point* corner : {&near, &far}) turn(corner->x, corner->y, whole.w, whole.h);
        const Size size = of(area.size());
        return {std::min(near.x, far.x), std::min(near.y, far.y), size.w, size.h};
    }

    [[nodiscard]] pixel::Image of(const pixel::Image& image) const;

    // Fills `area` of `target` with that part of the turned image, which must cover it.
    void copy(const pixel::Image& image, pixel::View target, Rect area) const;

    friend constexpr bool operator==(Rotation, Rotation) = default;
};

}  // namespace hybrid
