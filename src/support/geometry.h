#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace hybrid {

struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
};

struct Size {
    int w = 0;
    int h = 0;

    [[nodiscard]] constexpr bool empty() const { return w <= 0 || h <= 0; }
    [[nodiscard]] constexpr std::int64_t area() const { return std::int64_t{w} * h; }
    friend constexpr bool operator==(Size, Size) = default;
};

// The right and bottom edges lie just outside.
struct Rect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    static constexpr Rect of(Size size) { return {0, 0, size.w, size.h}; }
    static constexpr Rect between(int left, int top, int right, int bottom) {
        return {left, top, right - left, bottom - top};
    }

    [[nodiscard]] constexpr int right() const { return x + w; }
    [[nodiscard]] constexpr int bottom() const { return y + h; }
    [[nodiscard]] constexpr Size size() const { return {w, h}; }
    [[nodiscard]] constexpr bool empty() const { return size().empty(); }
    [[nodiscard]] constexpr Rect moved(int dx, int dy) const { return {x + dx, y + dy, w, h}; }
    [[nodiscard]] constexpr bool contains(Point p) const {
        return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
    }
    friend constexpr bool operator==(Rect, Rect) = default;
};

// Rectangles, which may overlap.
using Region = std::vector<Rect>;

// All zero when the two do not meet.
constexpr Rect intersection(Rect a, Rect b) {
    const Rect common = Rect::between(std::max(a.x, b.x), std::max(a.y, b.y), std::min(a.right(), b.right()),
                                      std::min(a.bottom(), b.bottom()));
    return common.empty() ? Rect{} : common;
}

// The smallest rectangle around both. An empty one adds nothing.
constexpr Rect bounds(Rect a, Rect b) {
    if (a.empty()) return b;
    if (b.empty()) return a;
    return Rect::between(std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.right(), b.right()),
                         std::max(a.bottom(), b.bottom()));
}

// What is left of `area` without `hole`.
inline Region outside_of(Rect hole, Rect area) {
    hole = intersection(hole, area);
    if (hole.empty()) return {area};
    Region sides{Rect::between(area.x, area.y, area.right(), hole.y),
                 Rect::between(area.x, hole.bottom(), area.right(), area.bottom()),
                 Rect::between(area.x, hole.y, hole.x, hole.bottom()),
                 Rect::between(hole.right(), hole.y, area.right(), hole.bottom())};
    std::erase_if(sides, [](Rect side) { return side.empty(); });
    return sides;
}

}  // namespace hybrid
