#include "automation/line_reader.h"

#include "support/error.h"
#include "support/text.h"
#include "support/words.h"

namespace hybrid::script {

void refuse(const std::string& wanted, std::string_view found) {
    const std::string shown(found.substr(0, 60));
    throw Error("expected " + wanted +
                (found.empty() ? " at the end of the line" : ", not \"" + shown + "\""));
}

bool LineReader::next_is(std::string_view word) const {
    std::string_view rest = rest_;
    return lower_case(take_word(rest)) == word;
}

bool LineReader::next_ends_with(std::string_view ending) const {
    std::string_view rest = rest_;
    return lower_case(unquoted(take_word(rest))).ends_with(ending);
}

bool LineReader::accept(std::string_view word) {
    const bool found = next_is(word);
    if (found) take_word(rest_);
    return found;
}

int LineReader::take_number(const char* meaning, int least, int most) {
    const std::string_view word = take_word(rest_);
    if (const auto number = number_in(word, least, most)) return *number;
    refuse(format("%s from %d to %d", meaning, least, most), word);
}

int LineReader::take_percent() {
    const std::string_view word = take_word(rest_);
    if (const auto number = number_in(word.substr(0, word.size() - 1), 0, 100); number && word.ends_with('%'))
        return *number;
    refuse("a share from 0% to 100%", word);
}

Point LineReader::take_point() {
    const int x = take_number("an x", -kFarthest, kFarthest);
    return {x, take_number("a y", -kFarthest, kFarthest)};
}

}  // namespace hybrid::script
