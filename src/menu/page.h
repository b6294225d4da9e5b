#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "controls/mapping.h"
#include "overlay/panel.h"

// What the menu is made of. Any of these functions may throw Error, which the player is then shown.
namespace hybrid::menu {

struct Item {
    overlay::Cell cell;
    std::string help{};
    std::function<void()> activate{};
    std::function<void(int way)> adjust{};  // By -1 or 1.
};

// A line is one row of a list, or several keys.
using Lines = std::vector<std::vector<Item>>;

// Something outside the panel that the pointer has come down on. Places are in window pixels.
struct Handle {
    std::function<void(Point place)> drag;
    std::function<void()> tap;
};

struct Page {
    std::string title;
    std::function<Lines()> lines;  // Called again after every change. Gives at least one line.
    Point first_selected{};

    // A docked page leaves the game running.
    overlay::PanelContent::Dock dock = overlay::PanelContent::Dock::centre;

    // These get input before the menu does. The first returns whether it has used it.
    std::function<bool(int pad_control)> take_control{};
    std::function<void(const controls::Action& key)> take_key{};
    std::function<std::optional<Handle>(Point place)> handle_at{};  // Only the touch controls' pages have it.
};

inline Item button(std::string label, std::string help, std::function<void()> activate) {
    return {{std::move(label)}, std::move(help), std::move(activate)};
}

inline Item stepper(std::string label, std::string value, std::string help, std::function<void(int)> adjust) {
    return {{std::move(label), std::move(value), overlay::Cell::Mark::adjustable},
            std::move(help),
            {},
            std::move(adjust)};
}

inline Lines list_of(std::vector<Item> rows) {
    Lines lines;
    for (Item& row : rows) lines.push_back({std::move(row)});
    return lines;
}

}  // namespace hybrid::menu
