#pragma once

#include "support/geometry.h"

// A tiny font of digits, capitals and a few signs.
namespace hybrid::overlay::font {

constexpr Size kGlyph{5, 7};
constexpr int kAdvance = kGlyph.w + 1;

// Whether the glyph has a dot here. Small letters are drawn as capitals, and unknown characters as a box.
bool has_dot(char character, Point dot);

}  // namespace hybrid::overlay::font
