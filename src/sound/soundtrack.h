#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "clock/time_base.h"
#include "host/sdl2.h"

// All that the game plays, on all its devices, mixed along the game's clock for scripts and videos. Any
// thread.
namespace hybrid::sound {

inline constexpr int kRate = 44100;
inline constexpr int kChannels = 2;

// Left and right in turn.
using Samples = std::vector<std::int16_t>;

// The soundtrack begins now, or ends. While it is off, a Tap costs nothing.
void keep_soundtrack(bool keep);

// The sound from the last call, or from the beginning, up to `time`.
Samples take_soundtrack(clock::Time time);

// Adds one device's sound to the soundtrack. For one thread at a time.
class Tap {
public:
    // The buffer follows the last one, or starts now if that has run out. `spec` must not change.
    void add(const SDL_AudioSpec& spec, std::span<const Uint8> buffer) noexcept;

private:
    Sdl2Owner<SDL_AudioStream, &Sdl2::FreeAudioStream> converter_;
    std::int64_t next_frame_ = -1;
};

}  // namespace hybrid::sound
