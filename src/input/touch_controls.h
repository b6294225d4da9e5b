#pragma once

#include <map>

#include "input/held_actions.h"
#include "input/safe_area.h"
#include "video/hybrid/screen.h"

namespace hybrid::input {

// The on-screen pad and buttons of one screen.
class TouchControls {
public:
    explicit TouchControls(TouchMap map);

    // Returns whether the finger came down on a control. It then works the controls until it lifts.
    bool take(const SDL_TouchFingerEvent& event, Pointer& pointer, Events& out);
    void release_all(Pointer& pointer, Events& out);

    // Redraws what has been pressed or released, and follows the window's size. It also rings the
    // game pixel `pointer`, if there is one.
    void draw(Screen& screen, std::optional<Point> pointer);

private:
    struct Finger {
        Point place;  // In window pixels.
        bool on_pad;
    };

    struct Pressed {
        Directions pad{};
        std::array<bool, TouchMap::kMostButtons> buttons{};

        friend bool operator==(const Pressed&, const Pressed&) = default;
    };

    [[nodiscard]] std::optional<std::size_t> button_at(Point place) const;
    void press(Pointer& pointer, Events& out);

    TouchMap map_;
    Viewport viewport_;
    Margins margins_;
    TouchLayout layout_;
    std::map<SDL_FingerID, Finger> fingers_;
    HeldActions held_;
    Pressed pressed_;
    Pressed drawn_;
    std::optional<Point> ringed_;
    std::vector<Decal> decals_;  // The buttons, then the pad.
};

}  // namespace hybrid::input
