#pragma once

#include "sdl2/hooks.h"

namespace hybrid::plugin {

void hook_sound(JumpTable table);

// Call it when SDL2's audio stops, so that no callback of the program outlives it.
void close_sound_devices();

}  // namespace hybrid::plugin
