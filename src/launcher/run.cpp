#include "launcher/run.h"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <sstream>

#include "support/error.h"
#include "support/log.h"
#include "support/text.h"

namespace hybrid::launcher {
namespace {

sigset_t set_of(std::initializer_list<int> signals) {
    sigset_t set;
    sigemptyset(&set);
    for (const int signal : signals) sigaddset(&set, signal);
    return set;
}

Ending ending_of(int wait_status) {
    if (WIFEXITED(wait_status)) return {.status = WEXITSTATUS(wait_status)};
    return {.status = 128 + WTERMSIG(wait_status), .signal = WTERMSIG(wait_status)};
}

}  // namespace

void add_games_folders_to_path() {
    std::string folders = std::getenv("PATH") ? environment_text("PATH") : "/usr/bin:/bin";
    for (const std::string games : {":/usr/local/games", ":/usr/games"})
        if ((":" + folders).find(games) == std::string::npos) folders += games;
    setenv("PATH", folders.c_str(), 1);
}

std::string find_program(const std::string& name) {
    if (name.find('/') != std::string::npos) return access(name.c_str(), F_OK) == 0 ? name : "";
    std::istringstream folders(environment_text("PATH"));
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (folder.empty()) continue;
        std::string path = folder.append("/").append(name);
        if (struct stat status{};
            stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) && access(path.c_str(), X_OK) == 0)
            return path;
    }
    return "";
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

Ending supervise(const Program& game, const std::vector<std::string>& command, int limit_s) {
    const sigset_t awaited = set_of({SIGCHLD, SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2});
    sigset_t usual;
    sigprocmask(SIG_BLOCK, &awaited, &usual);
    std::signal(SIGCHLD, SIG_DFL);
    const pid_t child = fork();
    if (child < 0) throw Error(format("cannot start a process: %s", std::strerror(errno)));
    // Both do this, so that the group exists whichever runs first.
    setpgid(child, child);
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        // Outside the terminal's own group, a read from it would stop the game.
        std::signal(SIGTTIN, SIG_IGN);
        std::signal(SIGTTOU, SIG_IGN);
        sigprocmask(SIG_SETMASK, &usual, nullptr);
        exec_game(game, command);
    }

    alarm(limit_s);
    bool timed_out = false;
    int wait_status = 0;
    while (waitpid(child, &wait_status, WNOHANG) == 0) {
        const int signal = sigwaitinfo(&awaited, nullptr);
        timed_out |= signal == SIGALRM;
        if (signal > 0 && signal != SIGCHLD) kill(-child, timed_out ? SIGKILL : signal);
    }
    kill(-child, SIGKILL);
    return timed_out ? Ending{.timed_out = true} : ending_of(wait_status);
}

void end_likewise(Ending ending) {
    if (ending.signal != 0) {
        const rlimit no_core{};
        setrlimit(RLIMIT_CORE, &no_core);
        std::signal(ending.signal, SIG_DFL);
        const sigset_t fatal = set_of({ending.signal});
        sigprocmask(SIG_UNBLOCK, &fatal, nullptr);
        std::raise(ending.signal);
    }
    std::exit(ending.status);
}

}  // namespace hybrid::launcher
