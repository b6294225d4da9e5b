#pragma once

namespace hybrid::clock {

// Under the virtual clock, the game's thread calls this function after each frame, holding no lock.
void set_frame_listener(void (*listener)());

}  // namespace hybrid::clock
