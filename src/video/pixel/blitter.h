#pragma once

#include <memory>

#include "video/pixel/image.h"
#include "video/pixel/recipe.h"

namespace hybrid::pixel {

// A recipe with the fastest kernel that this processor has for it. Any number of threads may draw with one.
class Blitter {
public:
    // The recipe's table must not change while this lives.
    explicit Blitter(const Recipe& recipe);

    [[nodiscard]] const Recipe& recipe() const { return recipe_; }

    void set_alpha(std::uint8_t alpha) { recipe_.alpha = alpha; }

    // The views are of one size. Where they overlap, a plain copy gives what the source held before, and
    // anything else goes pixel by pixel in reading order.
    void draw(const ConstView& source, const View& target) const {
        if (source.size.empty()) return;
        if (may_overlap(source, target)) return draw_with_care(source, target);
        draw_apart(source, target);
    }

    // For views that are known not to overlap, and not to be empty.
    void draw_apart(const ConstView& source, const View& target) const {
        kernel_(recipe_, source.pixels, target.pixels, source.size, source.pitch_bytes, target.pitch_bytes);
    }

    // Whether the memory from the first pixel to the last overlaps. Pitches are not negative.
    [[nodiscard]] bool may_overlap(const ConstView& source, const ConstView& target) const {
        return address(source.pixels) < end_of(target, recipe_.target) &&
               address(target.pixels) < end_of(source, recipe_.source);
    }

private:
    static std::uintptr_t address(const std::uint8_t* byte) { return reinterpret_cast<std::uintptr_t>(byte); }
    static std::uintptr_t end_of(const ConstView& view, const Format& format) {
        return address(view.row(view.size.h - 1)) + view.size.w * format.bytes;
    }

    [[nodiscard]] bool side_by_side(const ConstView& source, const ConstView& target) const;
    void draw_with_care(const ConstView& source, const View& target) const;

    Recipe recipe_;
    Kernel kernel_;
    std::unique_ptr<Planes> planes_;
};

}  // namespace hybrid::pixel
