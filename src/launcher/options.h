#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "settings/table.h"

namespace hybrid::launcher {

struct Options {
    bool info = false;
    bool headless = false;
    bool isolate = true;
    std::string driver;
    std::string profile;
    std::vector<std::pair<const Setting*, std::string>> settings;
    std::vector<std::string> scripts;  // All that --script names. The first is among the settings too.
    std::string video_path;
    bool update = false;
    std::string report_folder;
    int jobs = 0;  // Zero for the number of processors.
    std::optional<std::uint32_t> monkey_seed;
    int monkey_s = 120;
    std::vector<std::string> command;  // The game and its arguments.
};

// Ends the process after --help, --version or a usage error.
Options parse_options(int count, char** arguments);

}  // namespace hybrid::launcher
