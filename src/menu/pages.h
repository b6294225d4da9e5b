#pragma once

#include "menu/menu.h"

namespace hybrid::menu {

Page main_page(Menu& menu);
Page picture_page(Menu& menu);
Page gamepad_page(Menu& menu);
Page touch_page(Menu& menu);
Page save_page(Menu& menu);

// A keyboard whose keys go to the running game.
Page typing_page(Menu& menu);

// A keyboard from which one key or other action is picked. It then goes back to the page before.
Page picking_page(Menu& menu, const std::string& control, const controls::Action& present,
                  const std::function<void(const controls::Action&)>& pick);

// A row that steps a stick or a pad through the named sets of keys.
Item stick_row(std::string label, const controls::StickMap& present, bool may_point,
               std::function<void(const controls::StickMap&)> set);

}  // namespace hybrid::menu
