#pragma once

#include <map>

#include "controls/touch_layout.h"
#include "input/held_actions.h"
#include "video/hybrid/screen.h"

namespace hybrid::input {

// The on-screen pad and buttons of one screen.
class TouchControls {
public:
    struct Looks {
        int size_percent = 100;
        int opacity_percent = 100;
        bool has_menu_button = false;
        bool hidden = false;

        friend bool operator==(const Looks&, const Looks&) = default;
    };

    // Returns whether the finger came down on a control. It then works the controls until it lifts.
    bool take(const SDL_TouchFingerEvent& event, Pointer& pointer, Events& out);
    void release_all(Pointer& pointer, Events& out);
    Requests take_requests() { return held_.take_requests(); }

    // Redraws what has been pressed or released, and follows the map and the window's size. It also rings the
    // game pixel `pointer`, if there is one.
    void draw(Screen& screen, const controls::TouchMap& map, Looks looks, std::optional<Point> pointer);

private:
    struct Finger {
        Point place;  // In window pixels.
        bool on_pad;
    };

    struct Pressed {
        controls::Directions pad{};
        std::array<bool, controls::TouchMap::kMostButtons + 1> buttons{};

        friend bool operator==(const Pressed&, const Pressed&) = default;
    };

    [[nodiscard]] std::optional<std::size_t> button_at(Point place) const;
    void press(Pointer& pointer, Events& out);

    controls::TouchMap given_;
    Looks looks_;
    controls::TouchMap map_;  // What is shown of it.
    Viewport viewport_;
    controls::Margins margins_;
    controls::TouchLayout layout_;
    std::map<SDL_FingerID, Finger> fingers_;
    HeldActions held_;
    Pressed pressed_;
    Pressed drawn_;
    std::optional<Point> ringed_;
    std::vector<Decal> decals_;  // The buttons, then the pad.
};

}  // namespace hybrid::input
