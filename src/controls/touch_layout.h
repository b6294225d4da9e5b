#pragma once

#include <vector>

#include "controls/mapping.h"
#include "controls/safe_area.h"
#include "video/window/viewport.h"

namespace hybrid::controls {

// The squares around the round controls, in window pixels.
struct TouchLayout {
    Rect pad;
    std::vector<Rect> buttons;  // In the order of the map's.
};

// The pad goes under the left thumb and the buttons under the right, in the bars where there is room. Escape,
// the soft keyboard and the menu are kept out of the way, in the upper corners. All keep clear of the
// margins. But a control that the player has placed goes there, so long as it is in the window.
TouchLayout lay_out(const TouchMap& map, const Viewport& viewport, int size_percent = 100,
                    Margins margins = gesture_margins());

}  // namespace hybrid::controls
