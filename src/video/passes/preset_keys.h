#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace hybrid::passes {

// Gives a text file's bytes, or throws Error.
using ReadText = std::function<std::string(const std::string& path)>;

// The `key = value` lines of a .glslp file, laid over those of the files that it names with #reference.
class PresetKeys {
public:
    struct Entry {
        std::string key;
        std::string value;
        std::string file;
        int line = 0;

        [[nodiscard]] std::string origin() const;  // FILE:LINE
        [[nodiscard]] std::string as_path() const;
        // "FILE:LINE: key is 'value', but must be <expected>"
        [[nodiscard]] std::string complaint(const std::string& expected) const;
    };

    // Throws Error with the file and line.
    PresetKeys(const std::string& path, const ReadText& read);

    // Null if it is absent or empty. One of the format's own keys may be in any case...
    [[nodiscard]] const Entry* find(const std::string& lower_case_key) const;
    // ...but names in GLSL may differ by case alone.
    [[nodiscard]] const Entry* find_exact(const std::string& key) const;

private:
    void add_file(const std::string& path, const std::vector<std::string>& lines, const ReadText& read);

    std::map<std::string, Entry> exact_;
    std::map<std::string, Entry> folded_;
    int references_ = 0;
};

}  // namespace hybrid::passes
