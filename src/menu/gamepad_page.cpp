#include <array>

#include "menu/pages.h"
#include "support/error.h"

namespace hybrid::menu {
namespace {

using controls::Action;
using controls::GamepadMap;
using controls::StickMap;

constexpr auto kButtons = std::to_array<const char*>(
    {"A", "B", "X", "Y", "Back", "Guide", "Start", "Left stick click", "Right stick click", "Left shoulder",
     "Right shoulder", "Left trigger", "Right trigger"});
constexpr auto kSticks = std::to_array<const char*>({"D-pad", "Left stick", "Right stick"});
constexpr auto kWays = std::to_array<const char*>({" up", " down", " left", " right"});
constexpr auto kStickValues = std::to_array<const char*>({"arrows", "wasd", "keypad", "none", "pointer"});

GamepadMap present_map() {
    try {
        if (const std::optional map = controls::parse_gamepad_map(settings().gamepad_map)) return *map;
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the player has been told, and has the default.
    }
    return controls::default_gamepad_map();
}

template <typename Change>
void edit(Change change) {
    GamepadMap map = present_map();
    change(map);
    const std::string text = controls::text_of(map);
    controls::parse_gamepad_map(text);  // A few keys have no name that a mapping can hold.
    change_setting("gamepad", text);
}

std::string name_of(int control) {
    const int way = control - GamepadMap::kButtonCount;
    return way < 0 ? kButtons[control] : std::string(kSticks[way / 4]) + kWays[way % 4];
}

Page key_page(Menu& menu, int control) {
    return picking_page(
        menu, name_of(control), present_map().action_of(control),
        [control](const Action& action) { edit([&](GamepadMap& map) { map.set_action(control, action); }); });
}

Page waiting_page(Menu& menu) {
    Page page{"Press a button on the pad", [&menu] {
                  return list_of(
                      {button("Cancel", "Press the button, or push the stick, whose key you want to change.",
                              [&menu] { menu.pop(); })});
              }};
    page.take_control = [&menu](int control) {
        menu.pop();
        menu.push(key_page(menu, control));
        return true;
    };
    return page;
}

}  // namespace

Item stick_row(std::string label, const StickMap& present, bool may_point,
               std::function<void(const StickMap&)> set) {
    const std::string value = controls::text_of(present);
    const int count = int(kStickValues.size()) - !may_point;
    const int index = int(std::find(kStickValues.begin(), kStickValues.end(), value) - kStickValues.begin());
    return stepper(
        std::move(label), value, "The keys of its four directions.",
        [count, index, set = std::move(set)](int way) {
            set(controls::parse_stick(kStickValues[index < count ? (index + way + count) % count : 0]));
        });
}

Page gamepad_page(Menu& menu) {
    return {"Gamepad", [&menu] {
                const GamepadMap map = present_map();
                std::vector<Item> rows{menu.link("Change a button", "",
                                                 "Press it on the pad, then pick its key.", waiting_page)};
                for (int stick = 0; stick < GamepadMap::kStickCount; ++stick)
                    rows.push_back(
                        stick_row(kSticks[stick], map.sticks[stick], true, [stick](const StickMap& keys) {
                            edit([&](GamepadMap& edited) { edited.sticks[stick] = keys; });
                        }));
                for (int control = 0; control < GamepadMap::kButtonCount; ++control)
                    rows.push_back(menu.link(name_of(control), controls::label_of(map.action_of(control)),
                                             "Pick the key that this button presses.",
                                             [control](Menu& into) { return key_page(into, control); }));
                rows.push_back(button("Restore the defaults", "", [] { change_setting("gamepad", ""); }));
                return list_of(std::move(rows));
            }};
}

}  // namespace hybrid::menu
