#pragma once

#include <memory>
#include <string_view>

#include "video/pixel/image.h"

namespace hybrid::overlay {

struct Spot {
    double x = 0;
    double y = 0;
};

// A colour and its opacity. The numbers are from 0 to 1.
struct Ink {
    double brightness;
    double opacity;
    std::uint32_t tint = 0xffffff;  // As 0xRRGGBB, at full brightness.
};

// Draws smooth-edged shapes into the image of a decal, which starts out transparent.
class Canvas {
public:
    explicit Canvas(Size size) : image_(size) {}

    void fill(Rect area, Ink ink);
    void rounded(Rect area, int radius, Ink ink);
    void line(Spot from, Spot to, double thickness, Ink ink);
    void disc(Spot centre, double radius, Ink ink);
    void ring(Spot centre, double radius, double thickness, Ink ink);

    // An arrowhead of two strokes. `way` is the offset of its tip from the middle of its base.
    void chevron(Spot tip, Spot way, double thickness, Ink ink);

    // Each dot of the font is a square of `dot` pixels.
    void write(Point top_left, std::string_view text, int dot, Ink ink);
    static Size size_of_text(std::size_t length, int dot);

    // `coverage` has a byte for each pixel of `area`.
    void stencil(Rect area, const std::uint8_t* coverage, Ink ink);

    // Scales the opacity of all that is drawn.
    void fade(double opacity);

    std::shared_ptr<const pixel::Image> finish();

private:
    // `distance` gives how far a spot lies outside the shape, which is within `reach` of `centre`.
    template <typename Distance>
    void shape(Spot centre, double reach, Ink ink, Distance distance);
    void blend(int x, int y, Ink ink, double coverage);

    pixel::Image image_;
};

}  // namespace hybrid::overlay
