#pragma once

#include <optional>

#include "settings/settings.h"
#include "support/geometry.h"

namespace hybrid {

// Where the game's picture lies in the window. Picture, pointer, warp, cursor and touch all rest on it.
// Window coordinates are real pixels here; Window converts from SDL2's points.
struct Viewport {
    Size game;
    Size window;
    Rect picture;

    // The game pixel under the centre of a window pixel, clamped to the picture.
    [[nodiscard]] Point to_game(Point window_point) const;

    // The window pixel at the centre of a game pixel. Unless the picture is shrunk, to_game undoes it.
    [[nodiscard]] Point to_window(Point game_point) const;

    // Every window pixel that a filter reaching `margin` game pixels outwards takes from `game_rect`.
    [[nodiscard]] Rect affected_by(Rect game_rect, int margin) const;

    friend bool operator==(const Viewport&, const Viewport&) = default;
};

Viewport place_picture(Size game, Size window, Scale scale, std::optional<Size> aspect);

// The size of the window that opens for a game, on a desktop with that much room.
Size window_size_for(Size game, Size room, const WindowSetting& setting, std::optional<Size> aspect);

}  // namespace hybrid
