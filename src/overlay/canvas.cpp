#include "overlay/canvas.h"

#include <cmath>

#include "overlay/font.h"

namespace hybrid::overlay {
namespace {

double distance_between(Spot a, Spot b) {
    return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

double distance_to_line(Spot spot, Spot from, Spot to) {
    const Spot line{to.x - from.x, to.y - from.y};
    const double along =
        ((spot.x - from.x) * line.x + (spot.y - from.y) * line.y) / (line.x * line.x + line.y * line.y);
    const double share = std::clamp(along, 0.0, 1.0);
    return distance_between(spot, {from.x + share * line.x, from.y + share * line.y});
}

}  // namespace

template <typename Distance>
void Canvas::shape(Spot centre, double reach, Ink ink, Distance distance) {
    const Rect around = Rect::between(int(centre.x - reach) - 1, int(centre.y - reach) - 1,
                                      int(centre.x + reach) + 2, int(centre.y + reach) + 2);
    const Rect area = intersection(around, Rect::of(image_.size));
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x)
            if (const double coverage = 0.5 - distance(Spot{x + 0.5, y + 0.5}); coverage > 0)
                blend(x, y, ink, std::min(coverage, 1.0));
}

void Canvas::fill(Rect area, Ink ink) {
    area = intersection(area, Rect::of(image_.size));
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x) blend(x, y, ink, 1);
}

void Canvas::disc(Spot centre, double radius, Ink ink) {
    shape(centre, radius, ink, [&](Spot spot) { return distance_between(spot, centre) - radius; });
}

void Canvas::ring(Spot centre, double radius, double thickness, Ink ink) {
    const double half = thickness / 2;
    shape(centre, radius, ink,
          [&](Spot spot) { return std::abs(distance_between(spot, centre) - (radius - half)) - half; });
}

void Canvas::chevron(Spot tip, Spot way, double thickness, Ink ink) {
    const Spot left{tip.x - way.x + way.y, tip.y - way.y - way.x};
    const Spot right{tip.x - way.x - way.y, tip.y - way.y + way.x};
    shape(tip, distance_between(tip, left) + thickness, ink, [&](Spot spot) {
        return std::min(distance_to_line(spot, tip, left), distance_to_line(spot, tip, right)) -
               thickness / 2;
    });
}

void Canvas::write(Point top_left, std::string_view text, int dot, Ink ink) {
    for (const char character : text) {
        for (int y = 0; y < font::kGlyph.h; ++y)
            for (int x = 0; x < font::kGlyph.w; ++x)
                if (font::has_dot(character, {x, y}))
                    fill({top_left.x + x * dot, top_left.y + y * dot, dot, dot}, ink);
        top_left.x += font::kAdvance * dot;
    }
}

Size Canvas::size_of_text(std::size_t length, int dot) {
    return {(static_cast<int>(length) * font::kAdvance - 1) * dot, font::kGlyph.h * dot};
}

std::shared_ptr<const pixel::Image> Canvas::finish() {
    return std::make_shared<pixel::Image>(std::move(image_));
}

void Canvas::blend(int x, int y, Ink ink, double coverage) {
    std::uint32_t& pixel = image_.at(x, y);
    const double opacity = ink.opacity * coverage;
    const auto over = [&](double above, std::uint32_t below) {
        return static_cast<std::uint32_t>(std::lrint(255 * above * opacity + below * (1 - opacity)));
    };
    pixel = over(1, pixel >> 24) << 24 | over(ink.brightness, pixel & 0xff) * 0x010101;
}

}  // namespace hybrid::overlay
