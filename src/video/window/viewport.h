#pragma once

#include <optional>

#include "settings/settings.h"
#include "support/geometry.h"
#include "video/window/rotation.h"

namespace hybrid {

// Where the game's picture lies in the window. Picture, pointer, warp, cursor and touch all rest on it.
// Window coordinates are real pixels here; Window converts from SDL2's points. They are upright: whatever the
// rotation, all is laid out as the player sees it, and turned only on its way to the display.
struct Viewport {
    Size game;
    Size window;
    Rect picture;
    Rotation rotation{};

    // The window as the display has it, and an area within that.
    [[nodiscard]] Size real_window() const { return rotation.of(window); }
    [[nodiscard]] Rect to_real(Rect window_area) const { return rotation.of(window_area, window); }

    // The game pixel under the centre of a window pixel, clamped to the picture.
    [[nodiscard]] Point to_game(Point window_point) const;

    // The window pixel at the centre of a game pixel. Unless the picture is shrunk, to_game undoes it.
    [[nodiscard]] Point to_window(Point game_point) const;

    // Every window pixel that a filter reaching `margin` game pixels outwards takes from `game_rect`.
    [[nodiscard]] Rect affected_by(Rect game_rect, int margin) const;

    friend bool operator==(const Viewport&, const Viewport&) = default;
};

inline Rotation chosen_rotation() { return {settings().quarter_turns}; }

Viewport place_picture(Size game, Size window, Scale scale, std::optional<Size> aspect);

// The size of the window that opens for a game, on a desktop with that much room.
Size window_size_for(Size game, Size room, const WindowSetting& setting, std::optional<Size> aspect);

// Half as large again, for a game that has room for that but not for twice its size.
Size enlarged_by_half(Size size, Size room);

}  // namespace hybrid
