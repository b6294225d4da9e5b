#pragma once

#include <string_view>

namespace hybrid {

// A built-in profile with the settings that certain games need. Each line's comment is its reason.
std::string_view known_games();

}  // namespace hybrid
