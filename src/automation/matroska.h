#pragma once

#include <cstdint>
#include <string>

#include "support/geometry.h"

// As much of Matroska as it takes to stream raw pictures and the soundtrack, with their times, through one
// pipe.
namespace hybrid::matroska {

// Pictures are 0xAARRGGBB pixels, and sound is that of sound::Samples, both little-endian.
enum class Track : char { picture = 1, sound };

std::string stream_header(Size picture);

// What goes before a frame's or some sound's bytes.
std::string block_header(Track track, std::int64_t time_ms, std::size_t bytes);

}  // namespace hybrid::matroska
