#pragma once

#include <optional>
#include <string>

// Short messages for the player, which appear over the picture for a moment. Any thread.
namespace hybrid {

// Replaces a message that has not been shown yet.
void notify(std::string text);

// For whatever shows them.
std::optional<std::string> take_notice();

}  // namespace hybrid
