#include "settings/profile.h"

#include "support/file.h"
#include "support/text.h"
#include "support/words.h"

namespace hybrid {

std::string section_for(std::string_view program) {
    const std::string name = lower_case(unquoted(trimmed(program)));
    return name.empty() ? kGlobalSection : name.substr(name.rfind('/') + 1);
}

std::vector<ProfileLine> parse_profile(std::string_view text, const std::string& path) {
    using enum ProfileLine::Kind;
    std::vector<ProfileLine> lines;
    std::string section = kGlobalSection;
    for (const std::string_view whole : lines_of(text, path)) {
        ProfileLine& line = lines.emplace_back();
        const std::string_view content = without_comment(whole);
        if (const std::string_view rest = trimmed(whole.substr(content.size())); !rest.empty())
            line.comment = trimmed(rest.substr(1));

        const std::size_t separator = content.find_first_of("=:");
        if (content.starts_with('[')) {
            line.kind = content.ends_with(']') ? heading : malformed;
            section = line.kind == heading ? section_for(content.substr(1, content.size() - 2)) : "";
        } else if (separator != content.npos) {
            line.kind = setting;
            line.name = trimmed(content.substr(0, separator));
            line.value = trimmed(content.substr(separator + 1));
        } else if (!content.empty()) {
            line.kind = malformed;
        }
        line.section = section;
    }
    return lines;
}

}  // namespace hybrid
