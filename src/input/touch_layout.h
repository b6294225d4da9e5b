#pragma once

#include <vector>

#include "input/mapping.h"
#include "video/window/viewport.h"

namespace hybrid::input {

// The squares around the round controls, in window pixels.
struct TouchLayout {
    Rect pad;
    std::vector<Rect> buttons;  // In the order of the map's.
};

// The pad goes under the left thumb and the buttons under the right, in the bars where there is room. Escape
// and the soft keyboard are kept out of the way, in the upper corners.
TouchLayout lay_out(const TouchMap& map, const Viewport& viewport);

}  // namespace hybrid::input
