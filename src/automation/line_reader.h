#pragma once

#include <string>
#include <string_view>

#include "support/geometry.h"

namespace hybrid::script {

inline constexpr int kFarthest = 32767;

// Throws an Error that says what was expected.
[[noreturn]] void refuse(const std::string& wanted, std::string_view found);

// Takes the words of a script's line, from left to right, in any letter case.
class LineReader {
protected:
    [[nodiscard]] bool next_is(std::string_view word) const;
    [[nodiscard]] bool next_ends_with(std::string_view ending) const;

    // Skips the next word if it is this one.
    bool accept(std::string_view word);

    int take_number(const char* meaning, int least, int most);
    int take_percent();
    Point take_point();

    std::string_view rest_;
};

}  // namespace hybrid::script
