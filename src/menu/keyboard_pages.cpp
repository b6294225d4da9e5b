#include <array>
#include <memory>
#include <span>
#include <utility>

#include "automation/keys.h"
#include "menu/pages.h"
#include "support/words.h"

namespace hybrid::menu {
namespace {

using controls::Action;
using controls::Actions;
using Dock = overlay::PanelContent::Dock;
using Mark = overlay::Cell::Mark;

// Actions as the mappings name them.
constexpr auto kKeyboard = std::to_array<std::string_view>({
    "esc f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12",
    "` 1 2 3 4 5 6 7 8 9 0 - equals backspace",
    "tab q w e r t y u i o p [ ] \\",
    "ctrl a s d f g h j k l ; ' enter",
    "shift z x c v b n m comma . slash up",
    "alt space left down right",
});
constexpr Point kLetterA{1, 3};

constexpr auto kOtherActions = std::to_array<std::string_view>({
    "insert delete home end pageup pagedown pause rightctrl rightshift",
    "keypad0 keypad1 keypad2 keypad3 keypad4 keypad5 keypad6 keypad7 keypad8 keypad9",
    "leftclick middleclick rightclick wheelup wheeldown",
    "keyboard quickmenu none",
});

double width_of(const Action& action) {
    if (action.kind != Action::Kind::key) return 1;
    switch (action.code) {
        case SDLK_SPACE: return 4;
        case SDLK_LSHIFT:
        case SDLK_RETURN: return 1.9;
        case SDLK_LCTRL:
        case SDLK_BACKSPACE: return 1.6;
        case SDLK_UP:
        case SDLK_TAB: return 1.3;
        default: return 1;
    }
}

// Calls `make` with each action and its key, to be filled in.
template <typename Make>
void add_keys(std::span<const std::string_view> rows, Lines& lines, Make make) {
    for (std::string_view names : rows) {
        std::vector<Item>& line = lines.emplace_back();
        while (!names.empty()) {
            const Action action = controls::parse_action(take_word(names));
            make(action,
                 line.emplace_back(Item{{controls::label_of(action), "", Mark::none, width_of(action)}}));
        }
    }
}

// Shift, Ctrl and Alt stay down until another key has been typed.
struct Typist {
    Host& host;
    Actions modifiers;

    [[nodiscard]] bool holds(const Action& key) const {
        return std::count(modifiers.begin(), modifiers.end(), key) > 0;
    }

    void strike(const Action& key) {
        if (std::erase(modifiers, key) > 0) return;
        modifiers.push_back(key);
        if (script::modifier_of(key.code) == KMOD_NONE) host.type(std::exchange(modifiers, {}));
    }
};

const char* shortcut_of(int pad_control) {
    switch (pad_control) {
        case SDL_CONTROLLER_BUTTON_X: return "backspace";
        case SDL_CONTROLLER_BUTTON_Y: return "space";
        case SDL_CONTROLLER_BUTTON_START: return "enter";
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return "shift";
        default: return nullptr;
    }
}

}  // namespace

Page typing_page(Menu& menu) {
    const auto typist = std::make_shared<Typist>(Typist{menu.host(), {}});
    const auto lines = [&menu, typist] {
        const Uint16 shift = typist->holds(controls::parse_action("shift")) ? KMOD_LSHIFT : KMOD_NONE;
        Lines keys;
        add_keys(kKeyboard, keys, [&](const Action& action, Item& key) {
            if (const std::string text = script::text_of({action.scancode, action.code, shift, 0});
                text > " ")
                key.cell.label = text;
            if (typist->holds(action)) key.cell.mark = Mark::chosen;
            key.activate = [typist, action] { typist->strike(action); };
        });
        keys.back().push_back(button("Move", "", [&menu] {
            menu.set_dock(menu.page().dock == Dock::top ? Dock::bottom : Dock::top);
        }));
        keys.back().push_back(button("Close", "", [&menu] { menu.close(); }));
        return keys;
    };
    const auto take_control = [typist](int pad_control) {
        const char* name = shortcut_of(pad_control);
        if (name) typist->strike(controls::parse_action(name));
        return name != nullptr;
    };
    return {"Keyboard",   lines,        kLetterA,
            Dock::bottom, take_control, [typist](const Action& key) { typist->strike(key); }};
}

Page picking_page(Menu& menu, const std::string& control, const Action& present,
                  const std::function<void(const Action&)>& pick) {
    const auto take_key = [&menu, pick](const Action& action) {
        pick(action);
        menu.pop();
    };
    Lines keys;
    Point selected = kLetterA;
    const auto make = [&](const Action& action, Item& key) {
        key.activate = [take_key, action] { take_key(action); };
        if (action != present) return;
        key.cell.mark = Mark::chosen;
        selected = {int(keys.back().size()) - 1, int(keys.size()) - 1};
    };
    add_keys(kKeyboard, keys, make);
    add_keys(kOtherActions, keys, make);
    return {"Pick a key for " + control, [keys] { return keys; }, selected, Dock::centre, {}, take_key};
}

}  // namespace hybrid::menu
