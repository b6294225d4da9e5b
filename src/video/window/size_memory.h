#pragma once

#include <optional>

#include "support/geometry.h"

// The size that the player last gave this game's window, for each shape of picture. It is kept between runs,
// except in a setgid process. A file that cannot be read or written is only logged.
namespace hybrid {

std::optional<Size> remembered_window_size(Size game);
void remember_window_size(Size game, Size window);

}  // namespace hybrid
