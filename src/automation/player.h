#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "automation/automation.h"
#include "automation/checks.h"
#include "automation/hands.h"

namespace hybrid::script {

// Plays a script, and ends the process with its verdict. It must live until then.
//
// The game is first asked to quit, and then made to call exit(), so that it saves and flushes as usual.
class Player final : public Automation {
public:
    // Throws Error for a script that cannot be used.
    Player(const std::string& path, int timeout_s);

    void pump(Screen* screen, const EventSink& sink) override;

    // For an exit handler: fails if the script was not done, and makes a verdict the exit status.
    void game_exits();
    void note_unseen_window(const std::string& cause) override { unseen_cause_ = cause; }

private:
    // Each returns whether the step is complete.
    bool perform(const SDL_Event& event);
    bool perform(WaitTime wait);
    bool perform(WaitFrames wait);
    bool perform(WaitExit wait);
    bool perform(MoveInPercent move);
    bool perform(const Save& save);
    bool perform(const Expect& expect);
    bool perform(Listen listen);
    bool perform(const SaveSound& save);
    bool perform(const ExpectSound& expect);

    void watch();
    void play();
    void check_screen_can_come() const;
    void count_frames();
    void begin_step(std::size_t index);
    [[nodiscard]] int line() const;

    [[nodiscard]] std::string timeout_cause() const;
    void report_failure(const std::string& cause) const;
    void leave_last_picture();
    void finish(Verdict verdict, const std::string& cause = "");

    std::string path_;
    RunOptions options_ = RunOptions::from_environment();
    std::string unseen_cause_;
    int timeout_s_;
    std::vector<Step> steps_;
    std::size_t may_exit_from_;
    int process_;
    Evidence evidence_{path_, options_};
    Checks checks_{path_, options_.update, evidence_};
    Hands hands_;
    std::atomic<std::size_t> next_ = 0;

    // Of the pump under way.
    Screen* screen_ = nullptr;
    const EventSink* sink_ = nullptr;
    std::int64_t now_ms_ = 0;
    bool overdue_ = false;

    std::optional<std::int64_t> schedule_ms_;  // When the step was due to begin.
    std::uint64_t submitted_ = 0;
    std::int64_t frames_in_step_ = 0;
    bool has_looked_ = false;

    std::optional<Verdict> verdict_;
    std::int64_t exit_at_ms_ = 0;
    std::int64_t exit_at_real_ms_ = 0;
};

}  // namespace hybrid::script
