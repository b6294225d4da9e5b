#pragma once

#include <string>
#include <vector>

#include "video/pixel/resample.h"
#include "video/present/decal.h"
#include "video/source/damage.h"
#include "video/source/picture.h"
#include "video/window/viewport.h"

namespace hybrid {

constexpr bool needs_shader(Filter filter) {
    return filter != Filter::sharp && filter != Filter::nearest && filter != Filter::linear;
}

// How the picture is to be shown.
struct Layout {
    Viewport viewport;
    Filter filter = Filter::sharp;
    unsigned settings_revision = 0;  // So that a change to any other setting makes it a new layout.

    // The window pixels that the CPU's scaler makes from these game pixels.
    [[nodiscard]] Region window_region_of(Region region) const {
        const int reach = filter == Filter::linear ? 1 : 0;
        for (Rect& area : region) area = viewport.affected_by(area, reach);
        return region;
    }

    friend bool operator==(const Layout&, const Layout&) = default;
};

// What is new since the last presentation.
struct Changes {
    Region picture;  // In game pixels.
    Region window;   // In window pixels, where decals came or went.
    bool everything = false;
};

// Puts a picture in a window. It is made, used and destroyed on the presenter thread. Failures throw Error,
// after which it is good only to be destroyed.
class Presenter {
public:
    virtual ~Presenter() = default;

    // The window has been resized or uncovered. This alone runs on the thread that pumps events, while the
    // presenter thread is held off, since SDL2 changes the window's size on that thread with no lock.
    virtual void window_changed() {}

    // Takes effect at the next present(), which is told that everything changed.
    virtual void lay_out(const Layout& layout) = 0;

    // What it takes in this layout, beside argb8888.
    [[nodiscard]] virtual PictureFormat preferred_format() const = 0;

    virtual void present(const Picture& picture, const std::vector<Decal>& decals,
                         const Changes& changes) = 0;

    // The window's pixels, straight after present() and while its picture lasts.
    virtual pixel::Image read_back() = 0;

    // Whether the filter may look different at the next refresh even if the picture stays the same.
    [[nodiscard]] virtual bool animated() const { return false; }

    // Whether the filter's result depends on which frames were presented before.
    [[nodiscard]] virtual bool has_memory() const { return false; }
};

// How the CPU's scaler renders a filter. Those that need a shader are drawn sharp.
constexpr pixel::Sampling sampling_for(Filter filter) {
    if (filter == Filter::nearest) return pixel::Sampling::nearest;
    return filter == Filter::linear ? pixel::Sampling::linear : pixel::Sampling::area;
}

}  // namespace hybrid
