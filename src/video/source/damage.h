#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "support/geometry.h"
#include "video/pixel/image.h"

namespace hybrid {

// The tiles of a picture that have changed since they were last taken.
class Damage {
public:
    using Indices = std::array<std::uint8_t, 256>;  // 1 for each palette index that is meant.

    explicit Damage(Size picture = {});

    void add(Rect area);

    // Colour cycling touches few pixels, so only the tiles of an 8-bit picture that hold these are added.
    void add_tiles_with(const Indices& indices, pixel::ConstView picture);

    // Makes `area` of `copy` equal to `source`, which is of that size, and adds the tiles where they
    // differed. Returns whether there were any.
    bool copy_changes(pixel::ConstView source, pixel::View copy, Rect area, int bytes_per_pixel);

    // A few rectangles that cover the damage, which is then forgotten.
    Region take();

private:
    [[nodiscard]] Region merged(std::int64_t spare_pixels) const;

    Size picture_;
    Size grid_;
    std::vector<std::uint8_t> tiles_;
    std::vector<std::uint8_t> differences_;
    Rect damaged_tiles_;
};

}  // namespace hybrid
