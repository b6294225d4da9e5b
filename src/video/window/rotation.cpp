#include "video/window/rotation.h"

namespace hybrid {

pixel::Image Rotation::of(const pixel::Image& image) const {
    pixel::Image turned(of(image.size));
    copy(image, turned.view(), Rect::of(turned.size));
    return turned;
}

void Rotation::copy(const pixel::Image& image, pixel::View target, Rect area) const {
    // In strips, so that the source's rows stay in the cache while its columns are read.
    constexpr int kStripWidth = 64;
    Point step{1, 0};
    inverse().turn(step.x, step.y);
    const std::ptrdiff_t stride = std::ptrdiff_t{step.y} * image.size.w + step.x;
    for (int left = area.x; left < area.right(); left += kStripWidth) {
        const int width = std::min(kStripWidth, area.right() - left);
        for (int y = area.y; y < area.bottom(); ++y) {
            const Point first = inverse().of(Point{left, y}, of(image.size));
            const std::uint32_t* source = &image.pixels[std::size_t(first.y) * image.size.w + first.x];
            auto* row = reinterpret_cast<std::uint32_t*>(target.row(y)) + left;
            for (int x = 0; x < width; ++x) row[x] = source[x * stride];
        }
    }
}

}  // namespace hybrid
