#include "input/hotkeys.h"

#include <utility>

#include "automation/automation.h"
#include "host/characters.h"
#include "input/screenshot.h"
#include "menu/setting_rows.h"
#include "support/notice.h"

namespace hybrid::input {
namespace {

void step(const char* setting, int way, const Screen& screen) {
    menu::step_setting(setting, way, screen);
    notify(menu::describe_setting(setting));
}

}  // namespace

bool Hotkeys::take(const SDL_Event& event, QuickMenu& menu) {
    if (event.type == SDL_TEXTINPUT) return std::exchange(last_key_taken_, false);
    const SDL_Keysym& key = event.key.keysym;
    auto taken = taken_[key.scancode % SDL_NUM_SCANCODES];
    if (event.type == SDL_KEYDOWN && !event.key.repeat) {
        const bool chord =
            (key.mod & KMOD_CTRL) && (key.mod & KMOD_LALT) && !(key.mod & KMOD_SHIFT) && settings().hotkeys;
        taken = chord && act_on(latin_key(key), menu);
    }
    last_key_taken_ = taken && event.type == SDL_KEYDOWN;
    return taken;
}

bool Hotkeys::act_on(SDL_Keycode key, QuickMenu& menu) {
    Screen& screen = menu.screen();
    switch (key) {
        case SDLK_s:
            if (!settings().menu) return false;
            menu.toggle();
            break;
        case SDLK_RETURN: screen.set_fullscreen(!screen.window().fullscreen()); break;
        case SDLK_n: step("filter", 1, screen); break;
        case SDLK_m: step("scale", 1, screen); break;
        case SDLK_SPACE: menu.set_paused(!menu.paused()); break;
        case SDLK_j: step("speed", -1, screen); break;
        case SDLK_k: step("speed", 1, screen); break;
        case SDLK_p: menu.save_screenshot(); break;
        case SDLK_v: toggle_video(); break;
        case SDLK_c: {
            Automation* automation = Automation::of_process(settings());
            return automation && automation->add_check(screen);
        }
        case SDLK_o: statistics_wanted_ = !statistics_wanted_; break;
        default: return false;
    }
    return true;
}

}  // namespace hybrid::input
