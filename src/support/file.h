#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// All of these throw an Error that names the file and the cause.
namespace hybrid {

std::string read_file(const std::string& path, std::size_t limit_bytes);

// A user's text as trimmed lines of UTF-8, whatever line ends, byte order mark and odd spaces it was saved
// with. `name` is for messages.
std::vector<std::string> lines_of(std::string_view bytes, const std::string& name);

// What lines_of() makes of the letter that `rest` starts with, which is then skipped. It never throws.
std::string_view take_plain_letter(std::string_view& rest);

// Writes all or nothing: after a failure, a file that was there is as it was. It keeps that file's
// permissions.
void replace_file(const std::string& path, std::string_view bytes);

// Returns false, having written nothing, if the name is taken. A failure leaves no file.
[[nodiscard]] bool create_file(const std::string& path, std::string_view bytes);

// `path` as seen from the folder that holds `file`.
std::string path_beside(const std::string& file, const std::string& path);

std::string absolute_path(const std::string& path);

}  // namespace hybrid
