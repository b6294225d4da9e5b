#include "video/passes/preset_keys.h"

#include <algorithm>

#include "support/file.h"
#include "support/text.h"
#include "support/words.h"
#include "video/passes/blame.h"

namespace hybrid::passes {
namespace {

constexpr int kMostReferences = 16;

bool is_comment(std::string_view line) {
    return line.empty() || line.starts_with('#') || line.starts_with("//") || line.starts_with(';');
}

// What is inside the quotes, or else all up to a comment.
std::string value_in(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('"')) return std::string(trimmed(text.substr(1, text.find('"', 1) - 1)));
    return std::string(unquoted(trimmed(text.substr(0, std::min(text.find('#'), text.find(" //"))))));
}

const PresetKeys::Entry* entry_in(const std::map<std::string, PresetKeys::Entry>& entries,
                                  const std::string& key) {
    const auto found = entries.find(key);
    return found == entries.end() || found->second.value.empty() ? nullptr : &found->second;
}

}  // namespace

std::string PresetKeys::Entry::origin() const { return format("%s:%d", file.c_str(), line); }

std::string PresetKeys::Entry::as_path() const {
    std::string path = value;
    std::replace(path.begin(), path.end(), '\\', '/');  // RetroArch on Windows saves backslashes.
    return path_beside(file, path);
}

std::string PresetKeys::Entry::complaint(const std::string& expected) const {
    return format("%s: %s is '%.80s', but must be %s", origin().c_str(), key.c_str(), value.c_str(),
                  expected.c_str());
}

PresetKeys::PresetKeys(const std::string& path, const ReadText& read) {
    add_file(path, lines_of(read(path), path), read);
}

const PresetKeys::Entry* PresetKeys::find(const std::string& lower_case_key) const {
    return entry_in(folded_, lower_case_key);
}

const PresetKeys::Entry* PresetKeys::find_exact(const std::string& key) const {
    return entry_in(exact_, key);
}

// NOLINTNEXTLINE(misc-no-recursion): kMostReferences bounds it.
void PresetKeys::add_file(const std::string& path, const std::vector<std::string>& lines,
                          const ReadText& read) {
    std::vector<Entry> own;
    int number = 0;
    for (const std::string& line : lines) {
        ++number;
        std::string_view rest = line;
        if (lower_case(take_word(rest)) == "#reference") {
            const Entry reference{"", value_in(rest), path, number};
            if (++references_ > kMostReferences)
                throw Error(format("%s: there are more than %d references, or they form a loop",
                                   reference.origin().c_str(), kMostReferences));
            const std::string other = reference.as_path();
            add_file(other, blaming(reference.origin(), [&] { return lines_of(read(other), other); }), read);
        } else if (!is_comment(line)) {
            const std::size_t equals = line.find('=');
            if (equals == std::string::npos)
                throw Error(format("%s:%d: expected KEY = VALUE, but found '%.80s'", path.c_str(), number,
                                   line.c_str()));
            own.push_back({std::string(trimmed(line.substr(0, equals))), value_in(line.substr(equals + 1)),
                           path, number});
        }
    }
    // Backwards, because the first line with a key counts, as in RetroArch.
    for (auto entry = own.rbegin(); entry != own.rend(); ++entry)
        exact_[entry->key] = folded_[lower_case(entry->key)] = *entry;
}

}  // namespace hybrid::passes
