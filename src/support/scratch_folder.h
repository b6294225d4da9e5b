#pragma once

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <string>

#include "support/error.h"

namespace hybrid {

// A new folder, which goes with all in it. It is all inline, for the tests that do not link the core.
class ScratchFolder {
public:
    // Throws Error.
    ScratchFolder() {
        if (mkdtemp(path_.data())) return;
        const std::string cause = std::strerror(errno);
        throw Error("cannot make " + path_ + ": " + cause);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::string file(const std::string& name) const { return path_ + "/" + name; }

private:
    std::string path_ =
        std::filesystem::absolute(std::filesystem::temp_directory_path() / "sdl-hybrid-XXXXXX");
};

}  // namespace hybrid
