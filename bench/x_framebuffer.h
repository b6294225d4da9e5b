#pragma once

#include <cstdint>

#include "support/geometry.h"

namespace bench {

// What an Xvfb shows, read with no call to the server.
class XFramebuffer {
public:
    // Takes the file that `Xvfb -fbdir` keeps. Throws if it is missing.
    explicit XFramebuffer(const char* path);

    [[nodiscard]] hybrid::Size size() const { return size_; }
    [[nodiscard]] std::uint32_t at(int x, int y) const { return pixels_[y * pitch_px_ + x] & 0xffffff; }

private:
    hybrid::Size size_;
    int pitch_px_ = 0;
    const volatile std::uint32_t* pixels_ = nullptr;
};

}  // namespace bench
