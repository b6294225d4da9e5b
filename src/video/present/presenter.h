#pragma once

#include <string>
#include <vector>

#include "video/pixel/scanout.h"
#include "video/present/decal.h"
#include "video/source/damage.h"
#include "video/window/viewport.h"

namespace hybrid {

using pixel::Picture;

constexpr bool needs_shader(Filter filter) {
    return filter != Filter::sharp && filter != Filter::nearest && filter != Filter::linear;
}

// How the picture is to be shown.
struct Layout {
    Viewport viewport;
    Filter filter = Filter::sharp;
    unsigned settings_revision = 0;  // So that a change to any other setting makes it a new layout.

    // The window pixels that a filter of that reach makes from these game pixels.
    [[nodiscard]] Region window_region_of(Region region, int reach) const {
        for (Rect& area : region) area = viewport.affected_by(area, reach);
        return region;
    }

    // For a picture that has been scaled to that size on its way.
    [[nodiscard]] Layout with_source(Size source) const {
        Layout layout = *this;
        layout.viewport.game = source;
        return layout;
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

    // Takes effect at the next draw(), which is told that everything changed.
    virtual void lay_out(const Layout& layout) = 0;

    // The picture is not needed after draw() and read_back(), so the game need not work around it while
    // show() waits for the display.
    virtual void draw(const Picture& picture, const std::vector<Decal>& decals, const Changes& changes) = 0;
    virtual pixel::Image read_back() = 0;
    virtual void show() = 0;

    // Whether the filter may look different at the next refresh even if the picture stays the same.
    [[nodiscard]] virtual bool animated() const { return false; }

    // Whether the filter's result depends on which frames were presented before.
    [[nodiscard]] virtual bool has_memory() const { return false; }
};

}  // namespace hybrid
