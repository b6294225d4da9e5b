#include "menu/pages.h"
#include "menu/setting_rows.h"

namespace hybrid::menu {
namespace {

Page controls_page(Menu& menu) {
    return {"Controls", [&menu] {
                const Screen& screen = menu.host().screen();
                return list_of({
                    menu.link("Gamepad", "", "Choose the keys that a pad's buttons press.", gamepad_page),
                    menu.link("Touch controls", "", "Move, resize, fade and remap the on-screen buttons.",
                              touch_page),
                    setting_row("touch", screen),
                    setting_row("joystick", screen),
                });
            }};
}

Page speed_page(Menu& menu) {
    return {
        "Speed", [&menu] {
            Host& host = menu.host();
            return list_of({
                setting_row("speed", host.screen()),
                setting_row("max-fps", host.screen()),
                stepper("Pause", host.paused() ? "on" : "off", "Keep the game paused when the menu closes.",
                        [&host](int) { host.set_paused(!host.paused()); }),
            });
        }};
}

Page quit_page(Menu& menu) {
    return {"Quit the game?", [&menu] {
                return list_of({
                    button("No", "Go back to the menu.", [&menu] { menu.pop(); }),
                    button("Yes, quit", "Ask the game to quit, as closing its window does.",
                           [&menu] { menu.host().quit(); }),
                });
            }};
}

}  // namespace

Page main_page(Menu& menu) {
    const auto resume = [&menu] {
        menu.host().set_paused(false);
        menu.close();
    };
    const auto type = [&menu, resume] {
        resume();
        menu.push(typing_page(menu));
    };
    return {"Menu", [&menu, resume, type] {
                return list_of({
                    button("Resume", "Go back to the game.", resume),
                    menu.link("Picture", "", "Filter, presets, scale, shape and window.", picture_page),
                    menu.link("Controls", "", "Gamepad, touch and joystick.", controls_page),
                    menu.link("Speed", "", "Pause, slow motion and fast-forward.", speed_page),
                    button("Keyboard", "Type into the game from the screen.", type),
                    menu.link("Save settings", "", "Keep your changes, for this game or for all.", save_page),
                    button("Screenshot", "Save the picture, without the menu.",
                           [&menu] { menu.host().save_screenshot(); }),
                    menu.link("Quit", "", "Leave the game.", quit_page),
                });
            }};
}

}  // namespace hybrid::menu
