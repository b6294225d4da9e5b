#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "overlay/canvas.h"

namespace hybrid::overlay {

// The font of the menu and of messages, at one size. Text is UTF-8, and lengths are in pixels.
class Typeface {
public:
    explicit Typeface(double em);

    [[nodiscard]] int width_of(std::string_view text) const;

    // Cut short, with an ellipsis, if it is wider.
    [[nodiscard]] std::string fitted(std::string_view text, int width) const;

    // Broken at spaces. The last line is fitted.
    [[nodiscard]] std::vector<std::string> wrapped(std::string_view text, int width, int most_lines) const;

    enum class Align { left, centre, right };

    // Fits the text to `area`, and centres it vertically.
    void write(Canvas& canvas, Rect area, Align align, std::string_view text, Ink ink) const;

private:
    // Calls `visit` with each glyph and its distance from the start, and returns the width.
    template <typename Visit>
    double walk(std::string_view text, Visit visit) const;

    double em_;
    float scale_;
};

}  // namespace hybrid::overlay
