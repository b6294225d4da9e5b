#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "video/pixel/image.h"

namespace bench {

using hybrid::Point;
using hybrid::Rect;
using hybrid::Size;

// What a game might draw. It is a grid of cells. Each has a flat middle, which can be recognised after any
// scaling, within a ragged border, which leaves a filter no flat areas to skip.
class Scene {
public:
    enum class Kind {
        scroll,   // Every pixel changes.
        sprites,  // A few sprites move, and the game flips the whole screen.
        partial,  // The same, but the game names the rectangles.
        palette,  // Only the colours of an 8-bit screen change.
        still,    // A menu that is flipped for the sake of a blinking caret.
    };

    struct Spot {
        Point position;
        std::uint32_t colour;  // 0xRRGGBB
        std::uint32_t earlier_colour;
    };

    using Palette = std::array<std::uint32_t, 256>;

    // Throws if there is no such kind, or the size is too small for it.
    Scene(std::string_view kind, Size size);

    void advance();

    // One byte is a palette index, two are RGB565, and more are 0xRRGGBB.
    void paint(hybrid::pixel::View screen, int bytes_per_pixel) const;

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] const Palette& palette() const { return palette_; }
    // What the game tells the library to update.
    [[nodiscard]] const std::vector<Rect>& named_areas() const { return named_areas_; }
    // The middle of each cell that looks different since advance().
    [[nodiscard]] const std::vector<Spot>& changes() const { return changes_; }

private:
    template <typename Pixel, typename ToPixel>
    void paint_as(hybrid::pixel::View screen, ToPixel to_pixel) const;
    [[nodiscard]] std::vector<Rect> figures(int frame) const;
    void note_changes();

    Kind kind_;
    Size size_;
    Size grid_;
    int frame_ = 0;
    Palette palette_{};
    std::vector<std::uint8_t> backdrop_;
    std::vector<std::uint8_t> cells_;
    std::vector<std::uint32_t> colours_;
    std::vector<Rect> named_areas_;
    std::vector<Spot> changes_;
};

}  // namespace bench
