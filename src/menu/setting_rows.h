#pragma once

#include <string>

#include "menu/page.h"
#include "video/hybrid/screen.h"

// The table's settings as the menu and the hotkeys offer them. They are named as in the table.
namespace hybrid::menu {

// Changes a setting to its next value, or with -1 to the one before.
void step_setting(const char* name, int way, const Screen& screen);

// Such as "Filter: sharp".
std::string describe_setting(const char* name);

Item setting_row(const char* name, const Screen& screen);

}  // namespace hybrid::menu
