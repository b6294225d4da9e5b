#pragma once

#include "video/hybrid/screen.h"

namespace hybrid::input {

// Saves the window in a new file, and tells the player where, or why not.
void save_screenshot(Screen& screen);

}  // namespace hybrid::input
