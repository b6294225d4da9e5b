#include "launcher/trial.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "automation/evidence.h"
#include "support/log.h"
#include "support/text.h"
#include "video/pixel/png.h"

namespace hybrid::launcher {
namespace {

using script::Journal;
using script::Note;

// The library keeps the timeout itself once the script has begun, since it can leave a picture and let the
// game save. This is for a game that has been stopped altogether.
constexpr int kTimeoutMarginS = 30;

constexpr std::streamoff kMostOutput = 1 << 20;

// A negative number is a group.
bool is_alive(pid_t process) { return process != 0 && kill(process, 0) == 0; }

void redirect_output(const std::string& path) {
    const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (file < 0 || dup2(file, STDOUT_FILENO) < 0 || dup2(file, STDERR_FILENO) < 0)
        throw Error(format("cannot write %s: %s", path.c_str(), std::strerror(errno)));
}

}  // namespace

Trial::Trial(Plan plan) : plan_(std::move(plan)) {
    plan_.options.folder = folder_.path();
    try {
        script::remove_evidence(plan_.script_path, script::load(plan_.script_path, plan_.options.update));
    } catch (const Error& error) {
        log::warn("%s", error.what());
        outcome_ = {{.status = script::kUnusable}, error.what(), 0, start_, 0};
    }
}

void Trial::start() {
    const std::string home = folder_.path() + "/home";
    std::filesystem::create_directory(home);
    start_ = std::chrono::system_clock::now();
    plan_.options.start_ms = script::steady_ms();
    std::fflush(nullptr);
    child_ = fork();
    if (child_ < 0) throw Error(format("cannot start a process: %s", std::strerror(errno)));
    // Both do this, so that the group exists whichever runs first.
    setpgid(child_, child_);
    if (child_ > 0) return;
    try {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        // Outside the terminal's own group, a read from it would stop the game.
        std::signal(SIGTTIN, SIG_IGN);
        std::signal(SIGTTOU, SIG_IGN);
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, nullptr);
        if (plan_.keeps_output) redirect_output(output_path());
        plan_.options.export_to_environment();
        setenv("SDL_HYBRID_SCRIPT", plan_.script_path.c_str(), 1);
        plan_.exec(home);
    } catch (const std::exception& error) {
        log::warn("%s", error.what());
    }
    _exit(kCannotRun);
}

void Trial::send(int signal) const {
    if (is_running()) kill(-child_, signal);
}

void Trial::cancel(int signal) { outcome_ = {ending_by(signal), "the run was interrupted", 0, start_, 0}; }

void Trial::reaped(pid_t process, Ending ending) {
    if (process == child_) childs_ending_ = ending;
    if (process != child_ && childs_ending_ && process == journal().last_number(Note::started))
        players_ending_ = ending;
}

void Trial::update() {
    const std::int64_t passed_s = (script::steady_ms() - plan_.options.start_ms) / 1000;
    const bool is_late = plan_.timeout_s > 0 && passed_s >= plan_.timeout_s;
    if (!is_running() || (!childs_ending_ && !is_late) ||
        (!childs_ending_ && player_ && plan_.options.explore))
        return;
    const Journal so_far = journal();
    player_ = so_far.last_number(Note::started);
    const bool timed_out =
        is_late && (!player_ || (passed_s >= plan_.timeout_s + kTimeoutMarginS && !plan_.options.explore));
    // A wrapper may have left the game running in the background.
    const bool has_ended = childs_ending_ && !is_alive(player_ ? player_ : -child_);
    if (!has_ended && !timed_out) return;
    kill(-child_, SIGKILL);
    if (is_alive(player_)) kill(player_, SIGKILL);
    if (timed_out || !is_alive(so_far.last_number(Note::encoder))) conclude(so_far, !has_ended);
}

Outcome Trial::judge(const Journal& journal, bool timed_out) const {
    const script::Entry* step = journal.last(Note::step);
    Outcome outcome{players_ending_.value_or(childs_ending_.value_or(Ending{})), "", step ? step->line : 0,
                    start_, static_cast<double>(script::steady_ms() - plan_.options.start_ms) / 1000};
    Ending& ending = outcome.ending;
    if (journal.last(Note::finished)) {
        ending = {.status = journal.last_number(Note::finished)};
        if (const script::Entry* failure = journal.last(Note::failure)) outcome.cause = failure->text;
        return outcome;
    }
    if (const int signal = journal.last_number(Note::crashed)) ending = ending_by(signal);
    if (timed_out) {
        ending = {.status = script::kTimedOut};
        outcome.cause = format("timed out after %d s (see the timeout setting)", plan_.timeout_s);
    } else if (ending.signal != 0) {
        outcome.cause = format("the game was killed: %s", strsignal(ending.signal));
    } else if (!journal.last(Note::may_exit)) {
        outcome.cause = format("the game ended before the script, with status %d", ending.status);
        if (ending.status == 0) ending.status = script::kFailed;
    } else if (ending.status != 0) {
        outcome.cause = format("the game ended with status %d", ending.status);
    }
    return outcome;
}

void Trial::conclude(const Journal& journal, bool timed_out) {
    outcome_ = judge(journal, timed_out);
    if (outcome_->cause.empty()) return;
    // What the library has not said, we say, unless our caller is going to.
    const bool speaks = !plan_.keeps_output && !plan_.options.explore;
    if (speaks && !journal.last(Note::failure))
        log::warn("%s:%d: %s", plan_.script_path.c_str(), outcome_->line, outcome_->cause.c_str());
    if (const script::Entry* left = journal.last(Note::last_picture)) {
        last_picture_ = left->text;
    } else if (const auto snapshot = script::load_snapshot(plan_.options)) {
        try {
            last_picture_ = save_new_png(*snapshot, folder_.path() + "/last");
            const std::string path = script::evidence_path(plan_.script_path, script::kLastPicture);
            save_png(*snapshot, path);
            if (speaks) log::warn("the last picture is in %s", path.c_str());
        } catch (const Error& error) {
            log::warn("%s", error.what());
        }
    }
}

std::string Trial::output() const {
    std::ifstream file(output_path(), std::ios::binary | std::ios::ate);
    const std::streamoff left_out = std::max<std::streamoff>(std::streamoff(file.tellg()) - kMostOutput, 0);
    file.seekg(left_out);
    return (left_out > 0 ? format("[%lld earlier bytes are left out]\n", static_cast<long long>(left_out))
                         : "") +
           std::string(std::istreambuf_iterator<char>(file), {});
}

}  // namespace hybrid::launcher
