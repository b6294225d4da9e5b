#pragma once

#include <string>

#include "sound/soundtrack.h"

// The soundtrack's samples as files. Both throw an Error that names the file and the cause.
namespace hybrid::sound {

// Ten minutes.
inline constexpr std::size_t kMostWavSamples = 600uz * kRate * kChannels;

Samples load_wav(const std::string& path);

// All or nothing.
void save_wav(const Samples& samples, const std::string& path);

}  // namespace hybrid::sound
