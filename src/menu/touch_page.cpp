#include "controls/touch_layout.h"
#include "menu/pages.h"
#include "menu/setting_rows.h"
#include "support/error.h"
#include "support/text.h"

namespace hybrid::menu {
namespace {

using controls::Action;
using controls::Placement;
using controls::TouchMap;

// A control is the index of a button, or this.
constexpr int kPad = -1;

constexpr int kPlaceStepPercent = 2;
constexpr int kSizeStepPercent = 10;

// With the menu's own button, which can be moved like any other.
TouchMap present_touch_map() {
    TouchMap map;
    try {
        map = controls::parse_touch_map(settings().touch_controls);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the player has been told, and has no controls.
    }
    map.add_menu_button();
    return map;
}

template <typename Change>
void edit_touch_map(Change change) {
    TouchMap map = present_touch_map();
    change(map);
    const std::string text = controls::text_of(map);
    controls::parse_touch_map(text);  // A few keys have no name that a mapping can hold.
    change_setting("touch-controls", text);
}

std::optional<Placement>& placement_in(TouchMap& map, int control) {
    return control == kPad ? map.pad_placement : map.buttons[control].placement;
}

controls::TouchLayout layout_of(const TouchMap& map, Menu& menu) {
    return controls::lay_out(map, menu.host().screen().window().viewport(), settings().touch_size_percent);
}

int percent_of(int part, int whole) { return std::clamp((part * 100 + whole / 2) / whole, 0, 100); }

// Where it is now, whether or not the player has placed it.
Placement placement_of(Menu& menu, int control) {
    TouchMap map = present_touch_map();
    const controls::TouchLayout layout = layout_of(map, menu);
    const Rect area = control == kPad ? layout.pad : layout.buttons[control];
    const Size window = menu.host().screen().window().viewport().window;
    return placement_in(map, control)
        .value_or(
            Placement{percent_of(area.x + area.w / 2, window.w), percent_of(area.y + area.h / 2, window.h)});
}

void place(int control, Placement placement) {
    edit_touch_map([&](TouchMap& map) { placement_in(map, control) = placement; });
}

Page control_page(Menu& menu, int control);

// A control on the screen is moved by dragging, and a tap opens its page.
std::optional<Handle> handle_at(Menu& menu, Point start, bool on_a_controls_page) {
    const controls::TouchLayout layout = layout_of(present_touch_map(), menu);
    int control = int(layout.buttons.size()) - 1;
    while (control != kPad && !layout.buttons[control].contains(start)) --control;
    if (control == kPad && !layout.pad.contains(start)) return {};
    const Size window = menu.host().screen().window().viewport().window;
    const Placement from = placement_of(menu, control);
    const auto drag = [=](Point now) {
        place(control, {percent_of(from.across * window.w / 100 + now.x - start.x, window.w),
                        percent_of(from.down * window.h / 100 + now.y - start.y, window.h), from.size});
    };
    return Handle{drag, [&menu, control, on_a_controls_page] {
                      if (on_a_controls_page) menu.pop();
                      menu.push(control_page(menu, control));
                  }};
}

Item placement_row(Menu& menu, int control, const char* label, int Placement::* field) {
    const Placement now = placement_of(menu, control);
    return stepper(label, format("%d%%", now.*field), "You can also drag the control itself.", [=](int way) {
        Placement next = now;
        next.*field = field == &Placement::size ? std::clamp(now.size + way * kSizeStepPercent,
                                                             Placement::kLeastSize, Placement::kMostSize)
                                                : std::clamp(now.*field + way * kPlaceStepPercent, 0, 100);
        place(control, next);
    });
}

Page touch_key_page(Menu& menu, int control) {
    return picking_page(menu, "the button", present_touch_map().buttons[control].action,
                        [control](const Action& action) {
                            edit_touch_map([&](TouchMap& map) { map.buttons[control].set_action(action); });
                        });
}

void remove_control(int control) {
    edit_touch_map([&](TouchMap& map) {
        if (control != kPad) return void(map.buttons.erase(map.buttons.begin() + control));
        map.pad.reset();
        map.pad_placement.reset();
    });
}

Page control_page(Menu& menu, int control) {
    Page page{
        control == kPad ? "Touch pad" : "Touch button", [&menu, control] {
            const TouchMap map = present_touch_map();
            const bool opens_menu = control != kPad && map.buttons[control].action.kind == Action::Kind::menu;
            std::vector<Item> rows;
            if (control == kPad)
                rows.push_back(stick_row("Keys", map.pad.value_or(controls::StickMap{}), false,
                                         [](const controls::StickMap& keys) {
                                             edit_touch_map([&](TouchMap& edited) { edited.pad = keys; });
                                         }));
            else if (!opens_menu)
                rows.push_back(menu.link("Key", controls::label_of(map.buttons[control].action),
                                         "Pick the key that this button presses.",
                                         [control](Menu& into) { return touch_key_page(into, control); }));
            rows.push_back(placement_row(menu, control, "Size", &Placement::size));
            rows.push_back(placement_row(menu, control, "Across", &Placement::across));
            rows.push_back(placement_row(menu, control, "Down", &Placement::down));
            rows.push_back(button(opens_menu ? "Put it back in the corner" : "Remove", "", [&menu, control] {
                menu.pop();
                remove_control(control);
            }));
            return list_of(std::move(rows));
        }};
    page.handle_at = [&menu](Point start) { return handle_at(menu, start, true); };
    return page;
}

Page new_button_page(Menu& menu) {
    return picking_page(menu, "the new button", {}, [](const Action& action) {
        edit_touch_map([&](TouchMap& map) {
            map.buttons.emplace(map.buttons.end() - (map.buttons.back().action.kind == Action::Kind::menu))
                ->set_action(action);
        });
    });
}

}  // namespace

Page touch_page(Menu& menu) {
    Page page{
        "Touch controls", [&menu] {
            const TouchMap map = present_touch_map();
            const auto link = [&](std::string label, std::string value, int control) {
                return menu.link(std::move(label), std::move(value),
                                 "Drag a control to move it, or tap it to change it.",
                                 [control](Menu& into) { return control_page(into, control); });
            };
            std::vector<Item> rows{
                setting_row("touch-size", menu.host().screen()),
                setting_row("touch-opacity", menu.host().screen()),
            };
            if (map.pad)
                rows.push_back(link("Pad", controls::text_of(*map.pad), kPad));
            else
                rows.push_back(button("Add a pad", "", [] {
                    edit_touch_map([](TouchMap& edited) { edited.pad = controls::parse_stick("arrows"); });
                }));
            for (int index = 0; index < int(map.buttons.size()); ++index)
                rows.push_back(link("Button", controls::label_of(map.buttons[index].action), index));
            if (map.buttons.size() <= TouchMap::kMostButtons)
                rows.push_back(menu.link("Add a button", "", "", new_button_page));
            rows.push_back(button("Remove all", "The menu's button stays.",
                                  [] { change_setting("touch-controls", "off"); }));
            // It replaces the player's controls, so it comes first only while there are none.
            const bool has_none = !map.pad && map.buttons.size() == 1;
            rows.insert(has_none ? rows.begin() : rows.end(),
                        button("Use the standard set", "A pad, Space, Enter, Esc and the keyboard.",
                               [] { change_setting("touch-controls", "on"); }));
            return list_of(std::move(rows));
        }};
    page.handle_at = [&menu](Point start) { return handle_at(menu, start, false); };
    return page;
}

}  // namespace hybrid::menu
