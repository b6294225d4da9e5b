#pragma once

#include <string>
#include <vector>

#include "launcher/program.h"

namespace hybrid::launcher {

// The shell's exit statuses.
inline constexpr int kCannotRun = 126;
inline constexpr int kNotFound = 127;

// Root's PATH lacks them, and a game's wrapper script may need them as much as the launcher does.
void add_games_folders_to_path();

// Searches as a shell does. Empty if there is none.
std::string find_program(const std::string& name);

// Turns this process into the game.
[[noreturn]] void exec_game(const Program& game, std::vector<std::string> command);

struct Ending {
    int status = 0;  // As a shell gives it.
    int signal = 0;  // That killed the game, if one did.
    bool timed_out = false;
};

// Runs the game as a child, passing signals on, and leaves none of its processes behind. A limit of zero is
// no limit.
Ending supervise(const Program& game, const std::vector<std::string>& command, int limit_s);

// Ends this process as the game ended.
[[noreturn]] void end_likewise(Ending ending);

}  // namespace hybrid::launcher
