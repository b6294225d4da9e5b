#pragma once

#include <string>
#include <string_view>

namespace hybrid::launcher {

// Any bytes as the text of an XML or HTML element or attribute. What XML cannot hold is shown by a stand-in.
std::string escaped(std::string_view bytes);

std::string base64(std::string_view bytes);

}  // namespace hybrid::launcher
