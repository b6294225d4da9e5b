#include "support/words.h"

#include <charconv>
#include <locale>
#include <sstream>

#include "support/text.h"

namespace hybrid {

std::optional<int> number_in(std::string_view text, int least, int most) {
    text = trimmed(text);
    int number = 0;
    const auto result = std::from_chars(text.data(), text.data() + text.size(), number);
    if (result.ec != std::errc() || result.ptr != text.data() + text.size() || number < least ||
        number > most)
        return {};
    return number;
}

// Android's C++ library has no from_chars for floats.
std::optional<float> decimal_in(std::string_view text) {
    std::istringstream stream{std::string(trimmed(text))};
    stream.imbue(std::locale::classic());
    float number = 0;
    if (text.find_first_not_of(" \t+-.0123456789eE") != text.npos || !(stream >> number) || !stream.eof())
        return {};
    return number;
}

std::string_view take_word(std::string_view& text) {
    text = trimmed(text);
    const std::size_t closing = text.starts_with('"') ? text.find('"', 1) : 0;
    const std::string_view word = text.substr(0, text.find_first_of(" \t", closing));
    text = trimmed(text.substr(word.size()));
    return word;
}

std::string_view without_comment(std::string_view line) {
    bool quoted = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (line[i] == '"') quoted = !quoted;
        const bool starts_word = i == 0 || line[i - 1] == ' ' || line[i - 1] == '\t';
        if (!quoted && starts_word && (line[i] == '#' || line[i] == ';')) return trimmed(line.substr(0, i));
    }
    return line;
}

std::string_view unquoted(std::string_view text) {
    const bool quoted =
        text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
    return quoted ? text.substr(1, text.size() - 2) : text;
}

}  // namespace hybrid
