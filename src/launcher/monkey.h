#pragma once

#include <cstdint>

#include "launcher/trial.h"

namespace hybrid::launcher {

// Plays random input for that much of the game's time, starting the game again whenever it quits. If it
// crashes, hangs or fails, leaves a script that repeats this in the current folder.
Ending explore(Trial::Plan plan, std::uint32_t seed, int duration_s, const std::string& report_folder);

}  // namespace hybrid::launcher
