#pragma once

#include <string>
#include <string_view>
#include <vector>

// The profile's syntax, which the rows for known games share.
namespace hybrid {

struct ProfileLine {
    enum class Kind { blank, heading, setting, malformed };

    Kind kind = Kind::blank;
    std::string section;  // As section_for() spells it. Empty under a malformed heading.
    std::string name;
    std::string value;
    std::string comment;
};

inline constexpr const char* kGlobalSection = "global";
inline constexpr std::size_t kLargestProfile = 1 << 20;

// The section that applies to a program, given by its path or name.
std::string section_for(std::string_view program);

// One entry for each line of the text. `path` is for messages. Throws Error if it is not text.
std::vector<ProfileLine> parse_profile(std::string_view text, const std::string& path);

}  // namespace hybrid
