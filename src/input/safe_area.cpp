#include "input/safe_area.h"

#include <mutex>

namespace hybrid::input {
namespace {

constinit std::mutex margins_mutex;
constinit Margins system_margins;

}  // namespace

void set_gesture_margins(Margins margins) {
    const std::lock_guard lock(margins_mutex);
    system_margins = margins;
}

Margins gesture_margins() {
    const std::lock_guard lock(margins_mutex);
    return system_margins;
}

TouchLayout lay_out_within(Margins margins, const TouchMap& map, const Viewport& viewport) {
    // A small window keeps room for controls. The layout is symmetrical, so both sides give up the same.
    const auto [width, height] = viewport.window;
    const int side = std::clamp(std::max(margins.left, margins.right), 0, width / 4);
    const Rect safe = Rect::between(side, std::clamp(margins.top, 0, height / 4), width - side,
                                    height - std::clamp(margins.bottom, 0, height / 4));
    const Rect picture = intersection(viewport.picture, safe).moved(-safe.x, -safe.y);
    TouchLayout layout = lay_out(map, {viewport.game, safe.size(), picture});
    if (!layout.pad.empty()) layout.pad = layout.pad.moved(safe.x, safe.y);
    for (Rect& button : layout.buttons) button = button.moved(safe.x, safe.y);
    return layout;
}

}  // namespace hybrid::input
