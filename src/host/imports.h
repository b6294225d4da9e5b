#pragma once

#include <functional>
#include <string_view>

namespace hybrid {

// Whether the program, or a library that is loaded in it, leaves a name that passes the test to the dynamic
// linker to find.
bool any_import(const std::function<bool(std::string_view name)>& test);

}  // namespace hybrid
