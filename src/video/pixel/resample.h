#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "video/pixel/scanout.h"

namespace hybrid::pixel {

enum class Sampling {
    nearest,
    linear,
    area,  // Each target pixel is the mean of the source under it.
};

struct WeightedRow {
    const std::uint32_t* pixels;
    std::uint32_t weight;
};

// Scales a picture from one size to another, any part at a time. The result is opaque.
class Resampler {
public:
    // The source must be readable this far past the end of its last row.
    static constexpr int kOverreadBytes = 256;

    // Which source pixels make each target pixel along one axis.
    struct Axis {
        Axis() = default;
        // Linear sampling mixes neighbours across `blend` of a source pixel, which is at most 1.
        Axis(int source_length, int target_length, Sampling sampling, double blend = 1);

        [[nodiscard]] const std::uint32_t* weights_of(int tap) const { return &weights[tap * first.size()]; }

        int taps = 0;
        int stride = 1;  // No two neighbours' sources are further apart.
        bool is_identity = false;
        std::vector<std::int32_t> first;     // The source pixel under tap 0; the others follow it.
        std::vector<std::uint32_t> weights;  // Out of 256, in both 16-bit halves.
    };

    Resampler() = default;
    Resampler(Size source, Size target, Sampling sampling);
    Resampler(Axis across, Axis down);

    // Chooses an area of the scaled image. Each write() then gives its next rows, to a target as wide as it
    // is.
    void start(const Picture& source, Rect area);
    void start(ConstView xrgb8888, Rect area) { start(Picture{xrgb8888}, area); }
    void write(View target);

private:
    const std::uint32_t* widened_row(int y);
    void expand(int y, int left, int right, std::uint32_t* target) const;

    Picture source_;
    // Rows are expanded one by one, so that a whole picture of 32-bit pixels never passes through the cache.
    std::optional<Blitter> expander_;
    std::vector<std::uint32_t> expanded_;
    Rect area_;
    int next_row_ = 0;
    Axis across_;
    Axis down_;

    // Each source row is scaled across only once, into a ring of as many rows as there are taps down.
    struct alignas(64) CacheLine {
        std::array<std::uint32_t, 16> pixels;
    };
    std::vector<std::vector<CacheLine>> ring_;
    std::vector<int> rows_in_ring_;
    std::vector<WeightedRow> rows_to_mix_;
};

}  // namespace hybrid::pixel
