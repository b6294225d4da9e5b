#pragma once

#include <array>
#include <string_view>

#include "video/present/decal.h"

// The looks of the on-screen controls, which show on black bars and on any picture.
namespace hybrid::overlay {

// What a round button shows in place of its label.
enum class Sign { none, keyboard, menu };

// `pushed` is up, down, left and right. `opacity` is from 0 to 1.
Decal draw_pad(Rect area, std::array<bool, 4> pushed, double opacity);
Decal draw_button(Rect area, std::string_view label, Sign sign, bool pressed, double opacity);

// A ring around the pointer, for when no cursor shows where it is.
Decal draw_pointer_ring(Point centre, Size window);

}  // namespace hybrid::overlay
