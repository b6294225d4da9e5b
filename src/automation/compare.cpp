#include "automation/compare.h"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

namespace hybrid::script {
namespace {

constexpr std::uint32_t kRed = 0xffff0000;

int channel(std::uint32_t colour, int shift) { return static_cast<int>(colour >> shift & 0xff); }

int distance(std::uint32_t actual, std::uint32_t expected) {
    if (is_masked(expected)) return 0;
    int largest = 0;
    for (const int shift : {16, 8, 0})
        largest = std::max(largest, std::abs(channel(actual, shift) - channel(expected, shift)));
    return largest;
}

std::uint32_t dimmed(std::uint32_t colour) {
    return 0xff000000 | 0x010101U * ((channel(colour, 16) + channel(colour, 8) + channel(colour, 0)) / 8);
}

}  // namespace

Difference compare(const pixel::Image& actual, const pixel::Image& expected, int tolerance) {
    const Rect common = intersection(Rect::of(actual.size), Rect::of(expected.size));
    Difference difference{actual.size.area() + expected.size.area() - 2 * common.size().area(), 0,
                          pixel::Image(actual.size, kRed)};
    for (int y = 0; y < common.h; ++y) {
        for (int x = 0; x < common.w; ++x) {
            const int apart = distance(actual.at(x, y), expected.at(x, y));
            difference.largest = std::max(difference.largest, apart);
            if (apart > tolerance)
                ++difference.pixels;
            else
                difference.picture.at(x, y) = dimmed(actual.at(x, y));
        }
    }
    return difference;
}

std::optional<Point> find(const pixel::Image& picture, const pixel::Image& sought, int tolerance,
                          int spare_pixels) {
    struct Probe {
        std::uint32_t offset;
        std::uint32_t colour;
    };
    std::vector<Probe> probes;
    for (int y = 0; y < sought.size.h; ++y)
        for (int x = 0; x < sought.size.w; ++x)
            if (!is_masked(sought.at(x, y)))
                probes.push_back({std::uint32_t(y * picture.size.w + x), sought.at(x, y)});

    // Probes that fail move to the front, so a plain background is ruled out in a few, however much of it the
    // sought picture has.
    const auto lies_at = [&](const std::uint32_t* corner) {
        int misses = 0;
        for (Probe& probe : probes) {
            if (distance(corner[probe.offset], probe.colour) <= tolerance) continue;
            std::swap(probe, probes[misses]);
            if (++misses > spare_pixels) return false;
        }
        return true;
    };
    for (int y = 0; y + sought.size.h <= picture.size.h; ++y)
        for (int x = 0; x + sought.size.w <= picture.size.w; ++x)
            if (lies_at(&picture.pixels[std::size_t(y) * picture.size.w + x])) return Point{x, y};
    return {};
}

pixel::Image cropped(const pixel::Image& picture, Rect area) {
    pixel::Image part(area.size());
    for (int y = 0; y < area.h; ++y)
        for (int x = 0; x < area.w; ++x) part.at(x, y) = picture.at(area.x + x, area.y + y);
    return part;
}

}  // namespace hybrid::script
