#pragma once

#include <optional>
#include <string_view>

// Taking users' text apart, whatever locale the game has set.
namespace hybrid {

// None unless all of `text` is a whole number within the bounds.
std::optional<int> number_in(std::string_view text, int least, int most);

// None unless all of `text` is a finite number, with a point for its decimals.
std::optional<float> decimal_in(std::string_view text);

// Removes the first word from `text`, with the blanks around it, and returns it.
std::string_view take_word(std::string_view& text);

// Drops a comment, which starts with # or ; at the start of a word and outside double quotes.
std::string_view without_comment(std::string_view line);

// Drops a pair of quotes around the whole.
std::string_view unquoted(std::string_view text);

}  // namespace hybrid
