#include "controls/mapping.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "automation/keys.h"
#include "support/text.h"
#include "support/words.h"

namespace hybrid::controls {
namespace {

using Text = std::string_view;
using Kind = Action::Kind;

constexpr Text kDefaultGamepad =
    "dpad=arrows, leftstick=arrows, rightstick=pointer, a=enter, b=space, x=ctrl, y=alt, back=escape, "
    "guide=quickmenu, start=p, lb=shift, rb=tab, lt=rightclick, rt=leftclick";
constexpr Text kDefaultTouch = "pad=arrows, space, enter, esc, keyboard";

constexpr auto kButtonNames =
    std::to_array<Text>({"a", "b", "x", "y", "back", "guide", "start", "l3", "r3", "lb", "rb", "lt", "rt"});
constexpr auto kStickNames = std::to_array<Text>({"dpad", "leftstick", "rightstick"});

constexpr auto kNamedActions = std::to_array<std::pair<Text, Action>>({
    {"none", {}},
    {"leftclick", {Kind::click, SDL_BUTTON_LEFT}},
    {"middleclick", {Kind::click, SDL_BUTTON_MIDDLE}},
    {"rightclick", {Kind::click, SDL_BUTTON_RIGHT}},
    {"wheelup", {Kind::wheel, 1}},
    {"wheeldown", {Kind::wheel, -1}},
    {"keyboard", {Kind::soft_keyboard}},
    {"quickmenu", {Kind::menu}},
    {"comma", {Kind::key, SDLK_COMMA, SDL_SCANCODE_COMMA}},
    {"slash", {Kind::key, SDLK_SLASH, SDL_SCANCODE_SLASH}},
    {"equals", {Kind::key, SDLK_EQUALS, SDL_SCANCODE_EQUALS}},
});

constexpr auto kLabels = std::to_array<std::pair<Text, Text>>({
    {"none", "Nothing"},
    {"leftclick", "Left click"},
    {"middleclick", "Middle click"},
    {"rightclick", "Right click"},
    {"wheelup", "Wheel up"},
    {"wheeldown", "Wheel down"},
    {"keyboard", "Keyboard"},
    {"quickmenu", "This menu"},
    {"enter", "Enter"},
    {"esc", "Esc"},
    {"shift", "Shift"},
    {"ctrl", "Ctrl"},
    {"alt", "Alt"},
    {"backspace", "Bksp"},
    {"rightshift", "R Shift"},
    {"rightctrl", "R Ctrl"},
    {"pageup", "PgUp"},
    {"pagedown", "PgDn"},
});

constexpr auto kNamedSticks = std::to_array<std::pair<Text, Text>>({
    {"arrows", "up/down/left/right"},
    {"wasd", "w/s/a/d"},
    {"keypad", "keypad8/keypad2/keypad4/keypad6"},
    {"none", "none/none/none/none"},
});

[[noreturn]] void refuse(Text text, const char* complaint) {
    throw Error("\"" + std::string(text) + "\" " + complaint);
}

// Names read the same in any letter case, and with or without spaces.
std::string as_word(Text text) {
    std::string word = lower_case(text);
    std::erase_if(word, [](char letter) { return letter == ' ' || letter == '\t'; });
    return word;
}

std::vector<Text> split(Text text, char separator) {
    std::vector<Text> parts;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(separator), text.size());
        if (const Text part = trimmed(text.substr(0, end)); !part.empty()) parts.push_back(part);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

void append(std::string& list, Text separator, const std::string& item) {
    list.append(list.empty() ? "" : separator).append(item);
}

// Removes a final @ACROSS/DOWN or @ACROSS/DOWN/SIZE. Any other @ is a key, or part of a label.
std::optional<Placement> take_placement(Text& item) {
    const std::size_t at = item.rfind('@');
    const Text numbers = at == Text::npos ? "" : trimmed(item.substr(at + 1));
    if (!number_in(numbers.substr(0, 1), 0, 9) || numbers.contains('=')) return {};
    const std::vector<Text> parts = split(numbers, '/');
    const auto across = number_in(parts[0], 0, 100);
    const auto down = number_in(parts.size() > 1 ? parts[1] : "", 0, 100);
    const auto size =
        number_in(parts.size() > 2 ? parts[2] : "100", Placement::kLeastSize, Placement::kMostSize);
    if (!across || !down || !size || parts.size() > 3)
        refuse(item, "does not end in @ACROSS/DOWN or @ACROSS/DOWN/SIZE: 0 to 100, 0 to 100, and 30 to 300");
    item = trimmed(item.substr(0, at));
    return Placement{*across, *down, *size};
}

std::string suffix_for(const std::optional<Placement>& placement) {
    if (!placement) return "";
    return format("@%d/%d", placement->across, placement->down) +
           (placement->size == 100 ? "" : format("/%d", placement->size));
}

// NAME=VALUE, or one text that serves as both.
std::pair<Text, Text> name_and_value(Text item) {
    const std::size_t equals = item.find('=');
    if (equals == Text::npos) return {item, item};
    return {trimmed(item.substr(0, equals)), trimmed(item.substr(equals + 1))};
}

template <std::size_t Count>
std::optional<std::size_t> index_of(const std::array<Text, Count>& names, Text name) {
    const auto found = std::find(names.begin(), names.end(), as_word(name));
    return found == names.end() ? std::nullopt : std::optional(found - names.begin());
}

void change(GamepadMap& map, Text changes) {
    for (const Text item : split(changes, ',')) {
        const auto [name, value] = name_and_value(item);
        const auto button = index_of(kButtonNames, name);
        const auto stick = index_of(kStickNames, name);
        if (name == item || (!button && !stick))
            refuse(item,
                   "is not CONTROL=ACTION for one of a, b, x, y, back, guide, start, l3, r3, lb, rb, lt, rt, "
                   "dpad, "
                   "leftstick, rightstick");
        if (button) map.buttons[*button] = parse_action(value);
        if (stick) map.sticks[*stick] = parse_stick(value);
    }
}

}  // namespace

Action parse_action(Text text) {
    for (const auto& [name, action] : kNamedActions)
        if (as_word(text) == name) return action;
    if (const auto key = script::key_named(text)) return {Kind::key, key->sym, key->scancode};
    refuse(text,
           "is not a key, such as space, f1 or left ctrl, nor one of leftclick, middleclick, rightclick, "
           "wheelup, "
           "wheeldown, keyboard, quickmenu, none");
}

StickMap parse_stick(Text text) {
    if (as_word(text) == "pointer") return {true, {}};
    for (const auto& [name, keys] : kNamedSticks)
        if (as_word(text) == name) return parse_stick(keys);
    const std::vector<Text> keys = split(text, '/');
    StickMap stick;
    if (keys.size() != stick.actions.size())
        refuse(text,
               "is not one of arrows, wasd, keypad, pointer, none, nor four keys as UP/DOWN/LEFT/RIGHT");
    std::transform(keys.begin(), keys.end(), stick.actions.begin(), parse_action);
    return stick;
}

std::string text_of(const Action& action) {
    for (const auto& [name, named] : kNamedActions)
        if (action == named) return std::string(name);
    return script::name_of(action.code);
}

std::string label_of(const Action& action) {
    const std::string text = text_of(action);
    for (const auto& [name, label] : kLabels)
        if (text == name) return std::string(label);
    std::string label = sdl2().GetKeyName(action.code);
    return label.starts_with("Keypad ") ? label.replace(0, 6, "Num") : label;
}

std::string text_of(const StickMap& stick) {
    if (stick.moves_pointer) return "pointer";
    for (const auto& [name, keys] : kNamedSticks)
        if (stick == parse_stick(keys)) return std::string(name);
    std::string text;
    for (const Action& action : stick.actions) append(text, "/", text_of(action));
    return text;
}

Directions directions_of(double x, double y, double dead_zone) {
    constexpr double kSineOfHalfSector = 0.3827;
    const double length = std::hypot(x, y);
    if (length <= dead_zone) return {};
    const double least = length * kSineOfHalfSector;
    return {-y > least, y > least, -x > least, x > least};
}

void StickMap::add_actions(Directions pushed, Actions& held) const {
    for (std::size_t way = 0; way < pushed.size(); ++way)
        if (pushed[way]) held.push_back(actions[way]);
}

const Action& GamepadMap::action_of(int control) const {
    const int way = control - kButtonCount;
    return way < 0 ? buttons[control] : sticks[way / 4].actions[way % 4];
}

void GamepadMap::set_action(int control, const Action& action) {
    const int way = control - kButtonCount;
    if (way >= 0) sticks[way / 4].moves_pointer = false;
    (way < 0 ? buttons[control] : sticks[way / 4].actions[way % 4]) = action;
}

GamepadMap default_gamepad_map() {
    GamepadMap map;
    change(map, kDefaultGamepad);
    return map;
}

std::optional<GamepadMap> parse_gamepad_map(Text text) {
    if (as_word(text) == "off") return std::nullopt;
    GamepadMap map = default_gamepad_map();
    if (as_word(text) != "on") change(map, text);
    return map;
}

std::string text_of(const GamepadMap& map) {
    const GamepadMap usual = default_gamepad_map();
    std::string text;
    for (std::size_t i = 0; i < map.buttons.size(); ++i)
        if (map.buttons[i] != usual.buttons[i])
            append(text, ", ", std::string(kButtonNames[i]) + "=" + text_of(map.buttons[i]));
    for (std::size_t i = 0; i < map.sticks.size(); ++i)
        if (map.sticks[i] != usual.sticks[i])
            append(text, ", ", std::string(kStickNames[i]) + "=" + text_of(map.sticks[i]));
    return text;
}

void TouchButton::set_action(const Action& next) {
    if (label.empty() || as_word(label) == text_of(action) || label == label_of(action))
        label = text_of(next);
    action = next;
}

bool TouchMap::has_menu_button() const {
    return std::any_of(buttons.begin(), buttons.end(),
                       [](const TouchButton& button) { return button.action.kind == Kind::menu; });
}

void TouchMap::add_menu_button() {
    if (!has_menu_button()) buttons.emplace_back().set_action({Kind::menu});
}

TouchMap parse_touch_map(Text text) {
    TouchMap map;
    if (as_word(text) == "off") return map;
    for (Text item : split(as_word(text) == "on" ? kDefaultTouch : text, ',')) {
        const std::optional<Placement> placement = take_placement(item);
        const auto [name, value] = name_and_value(item);
        if (as_word(name) == "pad") {
            map.pad = parse_stick(name == item ? "arrows" : value);
            map.pad_placement = placement;
            continue;
        }
        map.buttons.push_back({std::string(name), parse_action(value), placement});
        if (map.buttons.size() > TouchMap::kMostButtons + map.has_menu_button())
            refuse(item, "is one more than the 8 buttons that there is room for");
    }
    if (map.pad && map.pad->moves_pointer)
        refuse("pointer", "is not for the pad: choose arrows, wasd, keypad or four keys");
    return map;
}

std::string text_of(const TouchMap& map) {
    std::string text;
    if (map.pad) text = "pad=" + text_of(*map.pad) + suffix_for(map.pad_placement);
    for (const TouchButton& button : map.buttons) {
        // The menu's button comes by itself, unless it has been moved.
        if (button.action.kind == Kind::menu && !button.placement && &button == &map.buttons.back()) continue;
        const std::string value = text_of(button.action);
        append(text, ", ",
               (button.label == value ? "" : button.label + "=") + value + suffix_for(button.placement));
    }
    return text;
}

}  // namespace hybrid::controls
