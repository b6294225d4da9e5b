#include "launcher/suite.h"

#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <set>

#include "support/log.h"

namespace hybrid::launcher {
namespace {

constexpr timespec kLookEvery{0, 100'000'000};

void reap_children(Trials& trials) {
    int wait_status = 0;
    for (pid_t process = 0; (process = waitpid(-1, &wait_status, WNOHANG)) > 0;)
        for (Trial& trial : trials)
            if (trial.is_running()) trial.reaped(process, ending_of(wait_status));
}

}  // namespace

int run_trials(Trials& trials, int jobs, const std::function<void(const Trial&)>& ended) {
    sigset_t awaited;
    sigemptyset(&awaited);
    for (const int signal : {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2})
        sigaddset(&awaited, signal);
    sigprocmask(SIG_BLOCK, &awaited, nullptr);
    std::signal(SIGCHLD, SIG_DFL);
    // A game whose wrapper has gone then becomes our child.
    prctl(PR_SET_CHILD_SUBREAPER, 1);

    int running = 0;
    int stop_signal = 0;
    for (auto next = trials.begin();;) {
        for (; next != trials.end() && running < jobs; ++next) {
            if (stop_signal != 0) next->cancel(stop_signal);
            next->outcome() ? ended(*next) : next->start();
            running += next->is_running();
        }
        if (running == 0) return stop_signal;

        const int signal = sigtimedwait(&awaited, nullptr, &kLookEvery);
        const bool is_for_games = signal > 0 && signal != SIGCHLD;
        if (is_for_games && signal != SIGUSR1 && signal != SIGUSR2) stop_signal = signal;
        reap_children(trials);
        for (Trial& trial : trials) {
            if (!trial.is_running()) continue;
            if (is_for_games) trial.send(signal);
            trial.update();
            if (trial.is_running()) continue;
            --running;
            ended(trial);
        }
    }
}

void print_outcome(const Trial& trial, bool with_output) {
    const Outcome outcome = trial.outcome().value_or(Outcome{});
    const char* script = trial.script_path().c_str();
    if (with_output) {
        const std::string output = trial.output();
        std::fwrite(output.data(), 1, output.size(), stdout);
        std::fflush(stdout);
    }
    if (outcome.cause.empty())
        log::warn("PASS %s (%.1f s)", script, outcome.seconds);
    else if (outcome.line == 0)
        log::warn("FAIL %s, before its first step: %s", script, outcome.cause.c_str());
    else
        log::warn("FAIL %s:%d: %s", script, outcome.line, outcome.cause.c_str());
}

void print_updates(const Trials& trials) {
    std::set<std::string> paths;
    for (const Trial& trial : trials) {
        const script::Journal journal = trial.journal();
        for (const script::Entry& entry : journal.entries())
            if (entry.kind == script::Note::updated) paths.insert(entry.text);
    }
    for (const std::string& path : paths) log::warn("updated %s", path.c_str());
    if (paths.empty()) log::warn("no golden file has changed");
}

}  // namespace hybrid::launcher
