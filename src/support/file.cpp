#include "support/file.h"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstring>
#include <memory>

#include "support/error.h"
#include "support/text.h"

namespace hybrid {
namespace {

Error file_error(const char* action, const std::string& path, int cause = errno) {
    return Error(format("cannot %s %s: %s", action, path.c_str(), std::strerror(cause)));
}

// Returns errno, or zero.
int write_bytes(std::FILE* file, std::string_view bytes, const struct stat* replaced) {
    bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    if (written && replaced) {
        // A memory card's file system refuses this, having no permissions to keep.
        fchmod(fileno(file), replaced->st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
        // Handhelds are switched off without warning, and the rename must not reach the disk first.
        written = std::fflush(file) == 0 && fsync(fileno(file)) == 0;
    }
    const int cause = written ? 0 : errno;
    return std::fclose(file) == 0 ? cause : errno;
}

int write_new_file(const std::string& path, std::string_view bytes, const struct stat* replaced = nullptr) {
    std::FILE* file = std::fopen(path.c_str(), "wbxe");
    if (!file) return errno;
    const int cause = write_bytes(file, bytes, replaced);
    if (cause != 0) std::remove(path.c_str());
    return cause;
}

}  // namespace

std::string read_file(const std::string& path, std::size_t limit_bytes) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rbe"), std::fclose);
    if (!file) throw file_error("read", path);
    std::string bytes;
    std::array<char, 4096> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        bytes.append(block.data(), count);
        if (bytes.size() > limit_bytes)
            throw Error(format("%s is larger than the limit of %zu KiB", path.c_str(), limit_bytes / 1024));
    }
    if (std::ferror(file.get())) throw file_error("read", path);
    return bytes;
}

std::string_view take_plain_letter(std::string_view& rest) {
    static constexpr std::array<std::array<std::string_view, 2>, 10> kOddities{{
        {"\r\n", "\n"},
        {"\r", "\n"},
        {"\ufeff", ""},
        {"\u200b", ""},
        {"\u00a0", " "},
        {"\u3000", " "},
        {"\u201c", "\""},
        {"\u201d", "\""},
        {"\f", " "},
        {"\x1a", ""},
    }};
    std::array<std::string_view, 2> change{rest.substr(0, 1), rest.substr(0, 1)};
    for (const auto& oddity : kOddities) {
        if (!rest.starts_with(oddity[0])) continue;
        change = oddity;
        break;
    }
    rest.remove_prefix(change[0].size());
    return change[1];
}

std::vector<std::string> lines_of(std::string_view bytes, const std::string& name) {
    if (bytes.contains('\0'))
        throw Error(name + " is UTF-16 or is not text (it has NUL bytes); save it as UTF-8");
    std::vector<std::string> lines(1);
    while (!bytes.empty()) {
        const std::string_view letter = take_plain_letter(bytes);
        if (letter == "\n")
            lines.emplace_back();
        else
            lines.back() += letter;
    }
    for (std::string& line : lines) line = std::string(trimmed(line));
    return lines;
}

void replace_file(const std::string& path, std::string_view bytes) {
    // A rename would put a plain file in the place of a device or a pipe.
    struct stat status{};
    const bool exists = stat(path.c_str(), &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) throw Error("cannot write " + path + ": it is not a plain file");
    const std::string draft = path_beside(path, format(".sdl-hybrid-%d.tmp", gettid()));
    std::remove(draft.c_str());
    int cause = write_new_file(draft, bytes, exists ? &status : nullptr);
    if (cause == 0 && std::rename(draft.c_str(), path.c_str()) != 0) {
        cause = errno;
        std::remove(draft.c_str());
    }
    if (cause != 0) throw file_error("write", path, cause);
}

bool create_file(const std::string& path, std::string_view bytes) {
    const int cause = write_new_file(path, bytes);
    if (cause != 0 && cause != EEXIST) throw file_error("write", path, cause);
    return cause == 0;
}

std::string path_beside(const std::string& file, const std::string& path) {
    return path.starts_with('/') ? path : file.substr(0, file.rfind('/') + 1) + path;
}

std::string absolute_path(const std::string& path) {
    if (path.starts_with('/')) return path;
    std::array<char, PATH_MAX> folder{};
    if (!getcwd(folder.data(), folder.size())) throw file_error("find", path);
    return std::string(folder.data()) + "/" + path;
}

}  // namespace hybrid
