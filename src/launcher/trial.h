#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "automation/journal.h"
#include "launcher/run.h"
#include "support/scratch_folder.h"

namespace hybrid::launcher {

struct Outcome {
    Ending ending;
    std::string cause;  // Empty if the script passed.
    int line = 0;       // The last that was begun.
    std::chrono::system_clock::time_point start;
    double seconds = 0;
};

// One run of the game under one script, in a process group of its own.
class Trial {
public:
    struct Plan {
        std::string script_path;
        script::RunOptions options;  // The trial fills in the folder and the start.
        int timeout_s = 0;
        bool keeps_output = false;  // In a file, rather than passing it on.

        // Runs in the child, with an empty folder for its home, and becomes the game.
        std::function<void(const std::string& home)> exec;
    };

    // Checks the script, and removes its stale evidence. With a mistake in it, the trial is over at once.
    explicit Trial(Plan plan);

    void start();
    [[nodiscard]] bool is_running() const { return child_ != 0 && !outcome_; }
    void send(int signal) const;

    // Tell it of each process that is reaped, and call update() afterwards and every so often.
    void reaped(pid_t process, Ending ending);
    void update();

    // For a trial that will never start.
    void cancel(int signal);

    [[nodiscard]] const std::string& script_path() const { return plan_.script_path; }
    [[nodiscard]] const std::optional<Outcome>& outcome() const { return outcome_; }
    [[nodiscard]] script::Journal journal() const { return script::Journal(folder_.path()); }

    // The end of what the game and the library printed, if it was kept.
    [[nodiscard]] std::string output() const;

    // Empty if there is none.
    [[nodiscard]] const std::string& last_picture() const { return last_picture_; }

private:
    [[nodiscard]] std::string output_path() const { return folder_.file("output"); }
    [[nodiscard]] Outcome judge(const script::Journal& journal, bool timed_out) const;
    void conclude(const script::Journal& journal, bool timed_out);

    Plan plan_;
    ScratchFolder folder_;
    std::chrono::system_clock::time_point start_ = std::chrono::system_clock::now();
    pid_t child_ = 0;
    pid_t player_ = 0;  // The process that plays the script, once that is known. It may be the child.
    std::optional<Ending> childs_ending_;
    std::optional<Ending> players_ending_;
    std::optional<Outcome> outcome_;
    std::string last_picture_;
};

}  // namespace hybrid::launcher
