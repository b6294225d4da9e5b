#pragma once

#include "video/hybrid/screen.h"

namespace hybrid::input {

// Saves the window, upright, in a new file, and tells the player where, or why not.
void save_screenshot(Screen& screen);

// Starts a video beside the screenshots, or ends the one under way.
void toggle_video();

}  // namespace hybrid::input
