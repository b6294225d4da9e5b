#pragma once

#include <functional>

#include "sdl2/hooks.h"

namespace hybrid::plugin {

void hook_sound(JumpTable table);

// Call it when SDL2's audio stops, so that no callback of the program outlives it.
void close_sound_devices();

// Runs the action with the program's devices paused, which it does not notice. Call it holding no lock.
void in_silence(const std::function<void()>& action);

}  // namespace hybrid::plugin
