#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "automation/journal.h"
#include "automation/script.h"
#include "sound/soundtrack.h"
#include "video/pixel/image.h"

namespace hybrid {
class Screen;
}

// What a failed run leaves behind to show why.
namespace hybrid::script {

// These take the place of the ending of the file that they are named after.
inline constexpr const char* kActualPicture = ".actual.png";
inline constexpr const char* kDifference = ".diff.png";
inline constexpr const char* kLastPicture = ".last.png";
inline constexpr const char* kActualSound = ".actual.wav";

std::string evidence_path(const std::string& named_after, const char* ending);

// Removes all that an earlier run of the script may have left.
void remove_evidence(const std::string& script_path, const std::vector<Step>& steps);

// For the launcher: the latest snapshot of a game that could not save its last picture.
std::optional<pixel::Image> load_snapshot(const RunOptions& options);

// For one thread at a time. None of it throws: a file that cannot be written gets a warning.
class Evidence {
public:
    Evidence(std::string script_path, RunOptions options);

    // Now and then, takes a snapshot, and a frame for the report's replay.
    void see(Screen& screen, bool is_new_frame, int line);
    void take_snapshot(Screen& screen);

    // Each returns the path, and gives the launcher a copy, since scripts that run side by side may share it.
    std::string leave(Note kind, int line, const pixel::Image& picture, const std::string& path) const;
    std::string leave(int line, const sound::Samples& sound, const std::string& path) const;

    // From the latest snapshot.
    void leave_last_picture(int line) const;

private:
    void add_film_frame(Screen& screen, int line);

    std::string script_path_;
    RunOptions options_;
    std::optional<pixel::Image> snapshot_;
    bool snapshot_is_old_ = false;
    std::int64_t next_snapshot_ms_ = 0;  // Of real time.
    bool film_is_old_ = false;
    std::int64_t next_film_ms_ = 0;  // Of the game's time.
    int film_frames_ = 0;
};

}  // namespace hybrid::script
