#pragma once

#include <memory>
#include <string>

#include "scene.h"

namespace bench {

// Tells when a frame has been shown, so that no library can gain by dropping one.
class Witness {
public:
    // `framebuffer` is the file that `Xvfb -fbdir` keeps. Throws if it is missing, or there is no such kind:
    //
    //   colours   Each cell that has changed has its new colour, in a picture that is fitted and centred.
    //   change    For a filter that alters colours: each cell that has changed much looks different.
    //   swaps     For a GL driver that draws nothing: there has been a swap. It needs the swap counter.
    static std::unique_ptr<Witness> create(const std::string& kind, const char* framebuffer);

    virtual ~Witness() = default;

    // Whether the window shows the scene's first frame, in its final place.
    virtual bool has_started(const Scene& scene) = 0;

    // Call this before the flip, and has_seen() after it until that is true.
    virtual void expect(const Scene& scene) = 0;
    virtual bool has_seen() = 0;
};

}  // namespace bench
