#pragma once

#include <string>

namespace hybrid {

// Searches PATH as a shell does. Empty if there is none.
std::string find_program(const std::string& name);

}  // namespace hybrid
