#pragma once

#include "video/passes/cpu/shading.h"
#include "video/pixel/resample.h"

namespace hybrid::passes::cpu {

// Keeps a copy of the picture that has crt's halo around its bright areas.
class Glow {
public:
    // How many pixels away a change can show.
    static constexpr int kReach = 19;

    Glow(Size picture, const Uniforms& uniforms);

    // The result lasts until the next call.
    pixel::Picture update(const pixel::Picture& picture, Region changed);

private:
    void blur(Rect area);

    Uniforms uniforms_;
    pixel::Image small_;
    pixel::Image blurred_;
    pixel::Image glowing_;
    pixel::Resampler shrinker_;
    pixel::Resampler enlarger_;
    std::vector<std::uint32_t> own_row_;
    std::vector<std::uint32_t> blurred_row_;
    bool is_new_ = true;
};

}  // namespace hybrid::passes::cpu
