#include "settings/profile_writer.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <vector>

#include "settings/profile.h"
#include "support/error.h"
#include "support/file.h"
#include "support/privilege.h"
#include "support/text.h"
#include "support/words.h"

namespace hybrid {
namespace {

namespace fs = std::filesystem;
using Kind = ProfileLine::Kind;
using Text = std::string_view;

constexpr Text kByteOrderMark = "\ufeff";

// Offsets into the file's bytes.
struct Span {
    std::size_t begin;
    std::size_t end;
};

// One for each line that parse_profile() gives, without the line's end.
std::vector<Span> spans_of(Text bytes) {
    std::vector<Span> spans;
    std::size_t begin = bytes.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
    for (std::size_t end = 0; (end = bytes.find_first_of("\r\n", begin)) != Text::npos;) {
        spans.push_back({begin, end});
        begin = end + (bytes.substr(end, 2) == "\r\n" ? 2 : 1);
    }
    spans.push_back({begin, bytes.size()});
    return spans;
}

// The parser sees the line with its odd spaces and quotes made plain, so each letter is traced to its bytes.
Span value_span(Text bytes, Span line, const std::string& value) {
    std::string plain;
    std::vector<Span> sources;
    for (Text rest = bytes.substr(line.begin, line.end - line.begin); !rest.empty();) {
        const std::size_t begin = line.end - rest.size();
        plain += take_plain_letter(rest);
        sources.resize(plain.size(), {begin, line.end - rest.size()});
    }
    const std::size_t separator = plain.find_first_of("=:");
    if (value.empty()) return {sources[separator].end, sources[separator].end};
    const std::size_t first = plain.find(value, separator + 1);
    return {sources[first].begin, sources[first + value.size() - 1].end};
}

// In quotes if it would otherwise lose something, or leave a comment with nothing before it.
std::string spelled(const std::string& value) {
    const bool plain = !value.empty() && unquoted(without_comment(trimmed(value))) == value;
    return plain ? value : '"' + value + '"';
}

template <typename Predicate>
std::optional<std::size_t> last_index(const std::vector<ProfileLine>& lines, Predicate matches) {
    for (std::size_t index = lines.size(); index-- > 0;)
        if (matches(lines[index])) return index;
    return {};
}

// Of several, the last is the one in force.
std::optional<std::size_t> line_of(const Setting* setting, const std::vector<ProfileLine>& lines,
                                   const std::string& section) {
    return last_index(lines, [&](const ProfileLine& line) {
        return line.kind == Kind::setting && line.section == section && find_setting(line.name) == setting;
    });
}

// Where the first global setting goes: above the first heading and the comments on it.
std::size_t end_of_preamble(const std::vector<ProfileLine>& lines) {
    std::size_t index = 0;
    while (index < lines.size() && lines[index].kind == Kind::blank) ++index;
    if (index == lines.size()) return index;
    while (index > 0 && !lines[index - 1].comment.empty()) --index;
    return index;
}

void set_entry(std::string& bytes, const std::string& path, const std::string& section,
               const ProfileEntry& entry) {
    const std::vector<ProfileLine> lines = parse_profile(bytes, path);
    const std::vector<Span> spans = spans_of(bytes);
    if (const auto index = line_of(entry.setting, lines, section)) {
        const std::string& old = lines[*index].value;
        if (unquoted(old) == entry.value) return;
        const Span span = value_span(bytes, spans[*index], old);
        bytes.replace(span.begin, span.end - span.begin, (old.empty() ? " " : "") + spelled(entry.value));
        return;
    }

    const auto member = last_index(
        lines, [&](const ProfileLine& line) { return line.kind != Kind::blank && line.section == section; });
    const bool needs_heading = !member && section != kGlobalSection;
    const std::size_t before = member ? *member + 1 : needs_heading ? lines.size() : end_of_preamble(lines);
    // Lines end as their neighbour does.
    const std::size_t neighbour =
        std::clamp<std::size_t>(before, 1, std::max<std::size_t>(spans.size() - 1, 1));
    const std::string ending =
        spans.size() == 1
            ? "\n"
            : bytes.substr(spans[neighbour - 1].end, spans[neighbour].begin - spans[neighbour - 1].end);

    std::string added = entry.setting->name + (" = " + spelled(entry.value)) + ending;
    if (needs_heading)
        added =
            (spans[0].begin == bytes.size() ? "" : ending) + "[" + spelled(section) + "]" + ending + added;
    if (before < spans.size())
        bytes.insert(spans[before].begin, added);
    else
        bytes += (spans.back().begin == bytes.size() ? "" : ending) + added;
}

// The folder is locked, and not the file, since each save puts a new file in its place.
class FolderLock {
public:
    explicit FolderLock(const fs::path& folder) : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
        while (descriptor_ < 0 || flock(descriptor_, LOCK_EX) != 0) {
            if (descriptor_ >= 0 && errno == EINTR) continue;
            const Error error(format("cannot lock %s: %s", folder.c_str(), std::strerror(errno)));
            if (descriptor_ >= 0) close(descriptor_);
            throw Error(error);
        }
    }
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock() { close(descriptor_); }

private:
    int descriptor_;
};

}  // namespace

std::string with_entries(std::string bytes, const std::string& path, const std::string& section,
                         std::span<const ProfileEntry> entries) {
    for (const ProfileEntry& entry : entries) {
        set_entry(bytes, path, section, entry);
        const std::vector<ProfileLine> lines = parse_profile(bytes, path);
        const auto index = line_of(entry.setting, lines, section);
        if (!index || unquoted(lines[*index].value) != entry.value)
            throw Error(format("cannot write \"%.80s\" as the value of %s in %s", entry.value.c_str(),
                               entry.setting->name, path.c_str()));
    }
    if (bytes.size() > kLargestProfile) throw Error(path + " would be too large to read");
    return bytes;
}

void save_to_profile(const std::string& path, const std::string& section,
                     std::span<const ProfileEntry> entries) {
    if (privileged()) throw Error("a setuid or setgid game cannot save settings");
    if (path.empty()) throw Error("there is no home folder to save settings in");
    try {
        // A profile that is a link, as into a folder of dotfiles, stays one.
        const fs::path file = fs::weakly_canonical(fs::absolute(path));
        fs::create_directories(file.parent_path());
        const FolderLock lock(file.parent_path());
        const bool exists = fs::is_regular_file(file);
        if (exists && access(file.c_str(), W_OK) != 0)
            throw Error(format("cannot write %s: %s", path.c_str(), std::strerror(errno)));
        replace_file(file,
                     with_entries(exists ? read_file(file, kLargestProfile) : "", path, section, entries));
    } catch (const fs::filesystem_error& error) {
        throw Error(format("cannot write %s: %s", path.c_str(), error.code().message().c_str()));
    }
}

}  // namespace hybrid
