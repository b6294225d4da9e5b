#include "overlay/canvas.h"

#include <cmath>
#include <span>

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

std::uint32_t mixed(std::uint32_t below, Ink ink, double coverage) {
    const double opacity = ink.opacity * coverage;
    const auto over = [&](double above, int shift) {
        return std::uint32_t(std::lrint(above * opacity + (below >> shift & 0xff) * (1 - opacity))) << shift;
    };
    std::uint32_t pixel = over(255, 24);
    for (const int shift : {0, 8, 16}) pixel |= over((ink.tint >> shift & 0xff) * ink.brightness, shift);
    return pixel;
}

}  // namespace

template <typename Distance>
void Canvas::shape(Spot centre, double reach, Ink ink, Distance distance) {
    const Rect around = Rect::between(int(centre.x - reach) - 1, int(centre.y - reach) - 1,
                                      int(centre.x + reach) + 2, int(centre.y + reach) + 2);
    const Rect area = intersection(around, Rect::of(image_.size));
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x)
            blend(x, y, ink, std::min(0.5 - distance(Spot{x + 0.5, y + 0.5}), 1.0));
}

void Canvas::fill(Rect area, Ink ink) {
    area = intersection(area, Rect::of(image_.size));
    // Most of what lies under a large fill is of one colour, which need be mixed only once.
    std::uint32_t below = 0;
    std::uint32_t above = mixed(below, ink, 1);
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            if (image_.at(x, y) != below) above = mixed(below = image_.at(x, y), ink, 1);
            image_.at(x, y) = above;
        }
    }
}

void Canvas::rounded(Rect area, int radius, Ink ink) {
    radius = std::min({radius, area.w / 2, area.h / 2});
    fill({area.x, area.y + radius, area.w, area.h - 2 * radius}, ink);
    for (int down = 0; down < radius; ++down) {
        for (const int y : {area.y + down, area.bottom() - 1 - down}) {
            fill({area.x + radius, y, area.w - 2 * radius, 1}, ink);
            for (int across = 0; across < radius; ++across) {
                const double coverage = radius + 0.5 - std::hypot(radius - across - 0.5, radius - down - 0.5);
                for (const int x : {area.x + across, area.right() - 1 - across})
                    blend(x, y, ink, std::min(coverage, 1.0));
            }
        }
    }
}

void Canvas::line(Spot from, Spot to, double thickness, Ink ink) {
    shape(from, distance_between(from, to) + thickness, ink,
          [&](Spot spot) { return distance_to_line(spot, from, to) - thickness / 2; });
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

void Canvas::stencil(Rect area, const std::uint8_t* coverage, Ink ink) {
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x) blend(x, y, ink, *coverage++ / 255.0);
}

void Canvas::fade(double opacity) {
    const pixel::View view = image_.view();
    for (std::uint8_t& channel : std::span(view.pixels, image_.pixels.size() * 4))
        channel = std::uint8_t(channel * opacity);
}

std::shared_ptr<const pixel::Image> Canvas::finish() {
    return std::make_shared<pixel::Image>(std::move(image_));
}

void Canvas::blend(int x, int y, Ink ink, double coverage) {
    if (coverage > 0 && Rect::of(image_.size).contains({x, y}))
        image_.at(x, y) = mixed(image_.at(x, y), ink, coverage);
}

}  // namespace hybrid::overlay
