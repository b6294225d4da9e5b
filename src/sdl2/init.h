#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "video/hybrid/driver.h"

namespace hybrid::plugin {

// The names in a value of SDL_VIDEODRIVER.
std::vector<std::string> split_drivers(std::string_view list);

// Those names, or the launcher's driver if that takes their place.
std::vector<std::string> wanted_drivers(const std::string& list);

// Our SDL 1.2 library is a front end of its own, and reads the same variables.
bool runs_under_sdl12();

// Call it before a function in which SDL2 would start video by itself, out of sight of our hooks.
void start_video_if_needed();

}  // namespace hybrid::plugin
