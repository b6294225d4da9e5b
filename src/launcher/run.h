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

// Turns this process into the game.
[[noreturn]] void exec_game(const Program& game, std::vector<std::string> command);

struct Ending {
    int status = 0;  // As a shell gives it.
    int signal = 0;  // That killed the game, if one did.
};

Ending ending_of(int wait_status);
Ending ending_by(int signal);

// Ends this process as the game ended.
[[noreturn]] void end_likewise(Ending ending);

}  // namespace hybrid::launcher
