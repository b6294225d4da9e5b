#pragma once

namespace hybrid::controls {

// Strips along the window's edges, in pixels.
struct Margins {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    friend bool operator==(const Margins&, const Margins&) = default;
};

// Where the system takes a swipe for Back or Home, so that a control there would fail. Any thread may call
// these.
void set_gesture_margins(Margins margins);
Margins gesture_margins();

}  // namespace hybrid::controls
