#pragma once

#include <vector>

#include "sdl12/surface/access.h"
#include "video/pixel/blitter.h"

namespace sdl12 {

// The source's flags that bear on a blit.
constexpr std::uint32_t kBlitFlags =
    surface_flag::kColorKey | surface_flag::kAlpha | surface_flag::kRleRequested;

// SDL 1.2's rules for one kind of blit. Classic has many routines, which differ in their rounding and in what
// they do to the target's alpha; a plan gives the result of the one that classic would pick.
class BlitPlan {
public:
    // Borrows the palettes' colours. Throws hybrid::Error for a combination that SDL 1.2 refuses.
    BlitPlan(const PixelFormat& from, std::uint32_t flags, const PixelFormat& to);
    BlitPlan(const BlitPlan&) = delete;
    BlitPlan& operator=(const BlitPlan&) = delete;

    // Whether classic would run-length encode the source, whose pixels then change only under a lock.
    [[nodiscard]] bool encodes_source() const { return encodes_source_; }
    [[nodiscard]] bool reads_packed() const { return reads_packed_; }
    [[nodiscard]] const pixel::Blitter& blitter() const { return blitter_; }

    // Whether the colours that a mix reads as it goes are still where they were.
    [[nodiscard]] bool has_palette_of(const PixelFormat& from, const PixelFormat& to) const {
        const pixel::Recipe& recipe = blitter_.recipe();
        return !recipe.palette || recipe.palette == (recipe.source.indexed() ? from : to).palette->colors;
    }

    // Follows a fade from one alpha to the next. False if that takes another plan.
    bool change_alpha(std::uint8_t alpha);

    // The area is not empty, and lies within both surfaces.
    void draw(const Surface& source, hybrid::Rect area, const Surface& target, hybrid::Point at) const {
        if (reads_packed_) return draw_packed(source, area, target, at);
        const pixel::Recipe& recipe = blitter_.recipe();
        blitter_.draw(view_of(source).part(area, recipe.source.bytes),
                      view_of(target).part({at.x, at.y, area.w, area.h}, recipe.target.bytes));
    }

private:
    void draw_packed(const Surface& source, hybrid::Rect area, const Surface& target, hybrid::Point at) const;

    bool encodes_source_;
    bool reads_packed_;
    std::vector<std::uint32_t> table_;
    pixel::Blitter blitter_;
};

}  // namespace sdl12
