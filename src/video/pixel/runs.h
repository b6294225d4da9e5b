#pragma once

#include <limits>
#include <span>
#include <vector>

#include "video/pixel/blitter.h"
#include "video/pixel/kernels.h"

namespace hybrid::pixel {

// A copy of the parts of a sprite that are not transparent, so that a blit can pass over the rest. A sprite
// is at most 65535 pixels on a side.
class Runs {
public:
    // The widest blit that could gain nothing from runs.
    static int widest_without(const Recipe& recipe) {
        const bool leaves_out = recipe.keyed || recipe.action == Action::blend;
        return leaves_out ? 64 / recipe.source.bytes : std::numeric_limits<int>::max();
    }

    // The recipe, which has a key or is a blend, says what is transparent.
    Runs(const ConstView& sprite, const Recipe& recipe);

    // False for a sprite that is too solid, or too small.
    [[nodiscard]] bool pay_at_all() const { return !first_of_row_.empty(); }

    // False also for one tile of a sheet whose rows are full of other tiles' runs.
    [[nodiscard]] bool pay_in(Rect area) const;

    // As blitter.draw() of an area in which the runs pay.
    void draw(const Blitter& blitter, Rect area, const View& target) const;

    [[nodiscard]] int bytes_per_pixel() const { return bytes_; }

    // Calls draw(source, target, width) for each run, clipped to the area.
    template <typename Draw>
    void for_each_run(Rect area, View target, std::ptrdiff_t target_bytes, Draw draw) const {
        const std::uint8_t* const pixels = pixels_.data();
        // Most blits take whole rows, and clipping would add a third to their time.
        if (area.w == width_) {
            for (const Run& run : runs_in(area))
                draw(pixels + run.offset_bytes, target.row(run.y - area.y) + run.left * target_bytes,
                     run.right - run.left);
            return;
        }
        for (const Run run : runs_in(area)) {
            const int left = std::max<int>(run.left, area.x);
            const int width = std::min<int>(run.right, area.right()) - left;
            if (width > 0)
                draw(pixels + run.offset_bytes + (left - run.left) * bytes_,
                     target.row(run.y - area.y) + (left - area.x) * target_bytes, width);
        }
    }

private:
    struct Run {
        std::uint32_t offset_bytes;  // in pixels_
        std::uint16_t left, right, y;
    };

    template <int kBytes>
    void add_row(const std::uint8_t* row, int width, int y, const Recipe& recipe);
    void keep_pixels(const ConstView& sprite);

    [[nodiscard]] std::span<const Run> runs_in(Rect area) const {
        return {runs_.data() + first_of_row_[area.y], runs_.data() + first_of_row_[area.bottom()]};
    }

    int width_;
    int bytes_;
    bool exact_;  // the runs have no transparent pixels, and are drawn as they are
    decltype(RunCopier::copy) copy_ = nullptr;
    std::vector<Run> runs_;
    std::vector<std::uint32_t> first_of_row_;  // with one more entry for the end; empty for a solid sprite
    std::vector<std::uint8_t> pixels_;
};

}  // namespace hybrid::pixel
