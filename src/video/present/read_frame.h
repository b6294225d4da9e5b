#pragma once

#include "video/gl/functions.h"
#include "video/source/frame.h"

namespace hybrid::gl {

// What a game drew with GL, read into a software frame. Where GL runs on the CPU that is only a copy.
class ReadFrame {
public:
    // Reads the lower left corner of framebuffer 0, whichever drawable that is at the time.
    void read(const Functions& gl, Size size);

    [[nodiscard]] Frame& frame() { return frame_; }

private:
    pixel::Image bottom_first_;
    Frame frame_;
};

}  // namespace hybrid::gl
