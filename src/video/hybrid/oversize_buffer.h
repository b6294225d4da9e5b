#pragma once

#include <array>

#include "support/geometry.h"

namespace hybrid {

// A framebuffer object that stands in for the window when the game's picture would not fit there. It lives in
// the game's context, which must be current for each call, and there is one at most.
class OversizeBuffer {
public:
    // Throws Error.
    explicit OversizeBuffer(Size size);
    OversizeBuffer(const OversizeBuffer&) = delete;
    OversizeBuffer& operator=(const OversizeBuffer&) = delete;
    ~OversizeBuffer();

    // Gives the game the window back. Without this, the objects go with the context.
    void release();

    // Scales the picture into the lower left corner of the window's back buffer. Returns `size`.
    Size shrink_to_corner(Size size) const;

    [[nodiscard]] Size size() const { return size_; }

    // Wraps glBindFramebuffer, so that 0 means this buffer while it lives.
    static void* redirected_bind(void* bind);

private:
    Size size_;
    unsigned framebuffer_ = 0;
    std::array<unsigned, 2> renderbuffers_{};
};

}  // namespace hybrid
