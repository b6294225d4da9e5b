#include "video/passes/cpu/glow.h"

#include <cstring>
#include <utility>

#include "video/window/viewport.h"

namespace hybrid::passes::cpu {
namespace {

pixel::Image with_room_to_overread(Size size) {
    pixel::Image image(size);
    image.pixels.resize(size.area() + pixel::Resampler::kOverreadBytes / 4);
    return image;
}

pixel::View row_of(std::vector<std::uint32_t>& pixels, int count) {
    return {reinterpret_cast<std::uint8_t*>(pixels.data()), count * 4, {count, 1}};
}

}  // namespace

Glow::Glow(Size picture, const Uniforms& uniforms)
    : uniforms_(uniforms),
      small_({std::max(picture.w / 4, 1), std::max(picture.h / 4, 1)}),
      blurred_(with_room_to_overread(small_.size)),
      glowing_(with_room_to_overread(picture)),
      shrinker_(picture, small_.size, pixel::Sampling::area),
      enlarger_(small_.size, picture, pixel::Sampling::linear),
      own_row_(picture.w + kSpare),
      blurred_row_(picture.w + kSpare) {}

pixel::Picture Glow::update(const pixel::Picture& picture, Region changed) {
    if (std::exchange(is_new_, false)) changed = {Rect::of(glowing_.size)};
    const Viewport shrink{glowing_.size, small_.size, Rect::of(small_.size)};
    const Viewport same{small_.size, small_.size, Rect::of(small_.size)};
    const Viewport enlarge{small_.size, glowing_.size, Rect::of(glowing_.size)};
    for (Rect& area : changed) {
        area = shrink.affected_by(area, 0);
        shrinker_.start(picture, area);
        shrinker_.write(small_.view().part(area, 4));
    }
    for (Rect& area : changed) blur(area = same.affected_by(area, 1));

    const pixel::Blitter expander = pixel::expander_for(picture.format, picture.palette);
    for (const Rect blurred : changed) {
        const Rect area = enlarge.affected_by(blurred, 1);
        enlarger_.start(blurred_.view(), area);
        for (int y = area.y; y < area.bottom(); ++y) {
            enlarger_.write(row_of(blurred_row_, area.w));
            expander.draw(picture.part({area.x, y, area.w, 1}), row_of(own_row_, area.w));
            add_glow(uniforms_, blurred_row_.data(), own_row_.data(), area.w);
            std::memcpy(&glowing_.at(area.x, y), own_row_.data(), std::size_t(area.w) * 4);
        }
    }
    return {glowing_.view()};
}

// The mean of the four diagonal neighbours.
void Glow::blur(Rect area) {
    for (int y = area.y; y < area.bottom(); ++y) {
        const int above = std::max(y - 1, 0);
        const int below = std::min(y + 1, small_.size.h - 1);
        for (int x = area.x; x < area.right(); ++x) {
            const int left = std::max(x - 1, 0);
            const int right = std::min(x + 1, small_.size.w - 1);
            const auto mean = [&](std::uint32_t channels) {
                const std::uint32_t sum =
                    (small_.at(left, above) & channels) + (small_.at(right, above) & channels) +
                    (small_.at(left, below) & channels) + (small_.at(right, below) & channels);
                return (sum + (0x020202 & channels)) / 4 & channels;
            };
            blurred_.at(x, y) = mean(0xff00ff) | mean(0x00ff00);
        }
    }
}

}  // namespace hybrid::passes::cpu
