#include <algorithm>
#include <cmath>

#include "sdl12/abi.h"
#include "sdl12/video/state.h"

namespace sdl12 {
namespace {

using Ramp = std::array<std::uint16_t, 256>;
using Ramps = std::array<Ramp, 3>;

constexpr Ramp kStraight = [] {
    Ramp ramp{};
    for (std::size_t level = 0; level < ramp.size(); ++level) ramp[level] = level * 0x101;
    return ramp;
}();

Ramps ramps{kStraight, kStraight, kStraight};

Ramp ramp_for(float gamma) {
    if (gamma == 1) return kStraight;
    Ramp ramp{};
    if (!(gamma > 0)) return ramp;
    for (std::size_t level = 0; level < ramp.size(); ++level)
        ramp[level] = std::lround(std::pow(level / 256.0, 1.0F / gamma) * 65535);
    return ramp;
}

// A null ramp stays as it is.
int set_ramps(const std::array<const std::uint16_t*, 3>& given) {
    return guarded(-1, [&] {
        const std::lock_guard lock(video_mutex());
        Video& video = running_video();
        for (std::size_t channel = 0; channel < ramps.size(); ++channel)
            if (given[channel]) std::copy_n(given[channel], ramps[channel].size(), ramps[channel].begin());
        apply_gamma(video);
        return 0;
    });
}

}  // namespace

void apply_gamma(Video& video) {
    hybrid::GammaRamps shown{};
    bool straight = true;
    for (std::size_t channel = 0; channel < ramps.size(); ++channel)
        for (std::size_t level = 0; level < ramps[channel].size(); ++level) {
            shown[channel][level] = ramps[channel][level] >> 8;
            straight &= shown[channel][level] == level;
        }
    const std::optional gamma = straight ? std::nullopt : std::optional(shown);
    if (video.display) video.display->set_gamma(gamma);
    if (video.gl_screen) video.gl_screen->set_gamma(gamma);
}

void reset_gamma() { ramps.fill(kStraight); }

SDL12_EXPORT(int, SDL_SetGamma, (float red, float green, float blue)) {
    return set_ramps({ramp_for(red).data(), ramp_for(green).data(), ramp_for(blue).data()});
}

SDL12_EXPORT(int, SDL_SetGammaRamp,
             (const std::uint16_t* red, const std::uint16_t* green, const std::uint16_t* blue)) {
    return set_ramps({red, green, blue});
}

SDL12_EXPORT(int, SDL_GetGammaRamp, (std::uint16_t* red, std::uint16_t* green, std::uint16_t* blue)) {
    const std::lock_guard lock(video_mutex());
    const std::array wanted{red, green, blue};
    for (std::size_t channel = 0; channel < ramps.size(); ++channel)
        if (wanted[channel]) std::copy(ramps[channel].begin(), ramps[channel].end(), wanted[channel]);
    return 0;
}

}  // namespace sdl12
