#pragma once

#include "overlay/canvas.h"

// The colours and the measure that the menu and messages share.
namespace hybrid::overlay::theme {

constexpr Ink kGround{1, 0.93, 0x151a23};
constexpr Ink kText{1, 1, 0xf2f4f8};
constexpr Ink kQuietText{1, 1, 0xa3adbd};
constexpr Ink kAccent{1, 1, 0xffc857};
constexpr Ink kSelection{1, 1, 0x2f5fb3};
constexpr Ink kKey{1, 0.09};

// The size of the text, as a share of the row's height.
constexpr double kEmPerRow = 0.56;

// The height of a row of text, in pixels. Small windows give it a larger share, so that it stays legible.
constexpr int row_height(Size window) { return 12 + std::min(window.w, window.h) / 27; }

}  // namespace hybrid::overlay::theme
