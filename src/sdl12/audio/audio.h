#pragma once

namespace sdl12 {

// Undoes this thread's calls of SDL_LockAudio, for a thread that ends.
void release_audio_lock();

}  // namespace sdl12
