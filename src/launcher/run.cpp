#include "launcher/run.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "support/error.h"
#include "support/log.h"
#include "support/text.h"

namespace hybrid::launcher {
void add_games_folders_to_path() {
    std::string folders = std::getenv("PATH") ? environment_text("PATH") : "/usr/bin:/bin";
    for (const std::string games : {":/usr/local/games", ":/usr/games"})
        if (!(":" + folders).contains(games)) folders += games;
    setenv("PATH", folders.c_str(), 1);
}

void exec_game(const Program& game, std::vector<std::string> command) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    // execvp() hands a script with no #! line to the shell, and would do the same with a damaged binary.
    (game.architecture ? execv : execvp)(game.path.c_str(), arguments.data());
    log::warn("cannot run %s: %s", game.path.c_str(),
              errno == ENOENT ? "the interpreter in its first line is missing" : std::strerror(errno));
    _exit(kCannotRun);
}

Ending ending_of(int wait_status) {
    return WIFEXITED(wait_status) ? Ending{.status = WEXITSTATUS(wait_status)}
                                  : ending_by(WTERMSIG(wait_status));
}

Ending ending_by(int signal) { return {.status = 128 + signal, .signal = signal}; }

void end_likewise(Ending ending) {
    if (ending.signal != 0) {
        const rlimit no_core{};
        setrlimit(RLIMIT_CORE, &no_core);
        std::signal(ending.signal, SIG_DFL);
        sigset_t fatal;
        sigemptyset(&fatal);
        sigaddset(&fatal, ending.signal);
        sigprocmask(SIG_UNBLOCK, &fatal, nullptr);
        std::raise(ending.signal);
    }
    std::exit(ending.status);
}

}  // namespace hybrid::launcher
