#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// How the launcher and the library in the game speak of a scripted run. The launcher does not go by the exit
// status alone: a wrapper script may drop it, and a game may never have loaded our library.
namespace hybrid::script {

// The exit status of a scripted run.
enum Verdict { kPassed = 0, kFailed = 1, kUnusable = 2, kTimedOut = 124 };

// The launcher's orders, which go through the environment.
struct RunOptions {
    std::string folder;         // For the journal and the run's pictures. Empty without a launcher.
    std::int64_t start_ms = 0;  // On the steady clock. The timeout counts from here.
    bool update = false;        // Golden files are written where they do not match.
    bool film = false;          // Pictures are taken for a report's replay.
    bool explore = false;       // The game may exit at any step, and the timeout is for each step.

    static RunOptions from_environment();
    void export_to_environment() const;

    // Where the latest snapshot of the screen is kept, in case the game is killed outright.
    [[nodiscard]] std::string snapshot_path() const { return folder + "/snapshot"; }
};

std::int64_t steady_ms();

enum class Note : char {
    started = 'a',  // The player's process id.
    encoder,        // ffmpeg's process id.
    step,           // A line has begun.
    may_exit,       // What is left of the script need not run.
    failure,        // Its cause.
    finished,       // The verdict. Nothing that the game does afterwards changes it.
    crashed,        // The signal's number.
    updated,        // This and the rest give a file's path.
    saved,
    expected,
    actual,
    difference,
    last_picture,
    film_frame,
};

struct Entry {
    Note kind;
    int line = 0;
    std::int64_t game_ms = 0;
    std::string text;
};

// Any thread. Does nothing without a launcher, and never throws.
void note(Note kind, int line, std::string_view text = "");

class Journal {
public:
    // As much as has been written in a run's folder.
    explicit Journal(const std::string& folder);

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

    // Null if there is none.
    [[nodiscard]] const Entry* last(Note kind) const;

    // Zero if there is none.
    [[nodiscard]] int last_number(Note kind) const;

private:
    std::vector<Entry> entries_;
};

}  // namespace hybrid::script
