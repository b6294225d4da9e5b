#pragma once

#include <memory>

#include "settings/settings.h"
#include "video/pixel/resample.h"

// Our own filters without GL.
namespace hybrid::passes {

// Draws any part of the scaled picture, a few rows at a time. The result is opaque.
class CpuFilter {
public:
    // Whether it would give the picture that GL gives. If not, create() gives sharp or a flat crt.
    static bool can_run(Filter filter, const ParameterValues& values);

    static std::unique_ptr<CpuFilter> create(Filter filter, Size source, Size viewport,
                                             const ParameterValues& values);

    virtual ~CpuFilter() = default;

    // How many source pixels away a change can show.
    [[nodiscard]] virtual int reach() const = 0;

    // The picture must stay as it is for as long as it is drawn from.
    virtual void update(const pixel::Picture& picture, const Region& changed) = 0;

    // As in pixel::Resampler.
    virtual void start(Rect area) = 0;
    virtual void write(pixel::View target) = 0;
};

// For sharp, nearest and linear.
constexpr pixel::Sampling sampling_for(Filter filter) {
    if (filter == Filter::nearest) return pixel::Sampling::nearest;
    return filter == Filter::linear ? pixel::Sampling::linear : pixel::Sampling::area;
}

}  // namespace hybrid::passes
