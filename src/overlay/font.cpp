#include "overlay/font.h"

#include <array>
#include <string_view>

namespace hybrid::overlay::font {
namespace {

constexpr std::string_view kCharacters = " 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ.%+-";

// The rows of each character from the top, with the leftmost dot in the highest bit. The last is the box.
// clang-format off
constexpr std::array<std::array<std::uint8_t, kGlyph.h>, kCharacters.size() + 1> kRows{{
    { 0,  0,  0,  0,  0,  0,  0}, {14, 17, 17, 21, 17, 17, 14}, { 4, 12, 20,  4,  4,  4, 31},
    {14, 17,  1,  6,  8, 16, 31}, {30,  1,  1, 14,  1,  1, 30}, {17, 17, 17, 31,  1,  1,  1},
    {31, 16, 16, 30,  1,  1, 30}, {14, 16, 16, 30, 17, 17, 14}, {31,  1,  1,  2,  4,  4,  4},
    {14, 17, 17, 14, 17, 17, 14}, {14, 17, 17, 15,  1,  1, 14}, {14, 17, 17, 31, 17, 17, 17},
    {30, 17, 17, 30, 17, 17, 30}, {15, 16, 16, 16, 16, 16, 15}, {30, 17, 17, 17, 17, 17, 30},
    {31, 16, 16, 30, 16, 16, 31}, {31, 16, 16, 30, 16, 16, 16}, {15, 16, 16, 19, 17, 17, 15},
    {17, 17, 17, 31, 17, 17, 17}, {31,  4,  4,  4,  4,  4, 31}, { 1,  1,  1,  1,  1, 17, 14},
    {17, 17, 18, 28, 18, 17, 17}, {16, 16, 16, 16, 16, 16, 31}, {17, 27, 21, 17, 17, 17, 17},
    {17, 25, 21, 19, 17, 17, 17}, {14, 17, 17, 17, 17, 17, 14}, {30, 17, 17, 30, 16, 16, 16},
    {14, 17, 17, 17, 17, 18, 13}, {30, 17, 17, 30, 17, 17, 17}, {15, 16, 16, 14,  1,  1, 30},
    {31,  4,  4,  4,  4,  4,  4}, {17, 17, 17, 17, 17, 17, 14}, {17, 17, 17, 17, 10, 10,  4},
    {17, 17, 17, 17, 21, 27, 17}, {17, 17, 10,  4, 10, 17, 17}, {17, 17, 10,  4,  4,  4,  4},
    {31,  1,  2,  4,  8, 16, 31}, { 0,  0,  0,  0,  0,  0,  4}, {25, 25,  2,  4,  8, 19, 19},
    { 0,  4,  4, 31,  4,  4,  0}, { 0,  0,  0, 31,  0,  0,  0}, {31, 17, 17, 17, 17, 17, 31},
}};
// clang-format on

}  // namespace

bool has_dot(char character, Point dot) {
    if (character >= 'a' && character <= 'z') character -= 'a' - 'A';
    const std::size_t glyph = std::min(kCharacters.find(character), kCharacters.size());
    return kRows[glyph][dot.y] >> (kGlyph.w - 1 - dot.x) & 1;
}

}  // namespace hybrid::overlay::font
