#include "input/devices.h"

#include <linux/input-event-codes.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <utility>
#include <vector>

#include "support/text.h"
#include "support/words.h"

namespace hybrid::input {
namespace {

using Text = std::string_view;

// How the names of the mappers' keyboards begin, in lower case. The first is that of gptokeyb and gptokeyb2.
constexpr auto kMappers = std::to_array<Text>({"fake keyboard", "antimicrox keyboard"});

// The first and last of each run of buttons that no keyboard, mouse or touch screen has.
constexpr auto kJoystickButtons = std::to_array<std::pair<unsigned, unsigned>>({
    {BTN_0, BTN_9},
    {BTN_JOYSTICK, BTN_THUMBR},
    {BTN_DPAD_UP, BTN_DPAD_RIGHT},
    {BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY40},
});

// The bitmap is in hexadecimal words, the highest first. They are as long as the reading process's `long`.
bool has_joystick_button(Text bitmap) {
    constexpr unsigned kWordBits = std::numeric_limits<unsigned long>::digits;
    std::vector<unsigned long> words;
    for (Text word = take_word(bitmap); !word.empty(); word = take_word(bitmap))
        std::from_chars(word.data(), word.data() + word.size(), words.emplace_back(), 16);
    std::reverse(words.begin(), words.end());
    for (const auto& [first, last] : kJoystickButtons)
        for (unsigned code = first; code <= last && code / kWordBits < words.size(); ++code)
            if (words[code / kWordBits] >> code % kWordBits & 1) return true;
    return false;
}

bool take_prefix(Text& text, Text prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

bool is_mapper(Text name) {
    return std::any_of(kMappers.begin(), kMappers.end(),
                       [lowered = lower_case(name)](Text start) { return lowered.starts_with(start); });
}

}  // namespace

Devices devices_in(Text list) {
    Devices devices;
    while (!list.empty()) {
        Text line = list.substr(0, list.find('\n'));
        list.remove_prefix(std::min(line.size() + 1, list.size()));
        if (take_prefix(line, "N: Name=") && is_mapper(unquoted(line)))
            devices.mapper = unquoted(line);
        else if (take_prefix(line, "B: KEY=") && has_joystick_button(line))
            devices.has_joystick = true;
    }
    return devices;
}

}  // namespace hybrid::input
