#include "launcher/monkey.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <random>

#include "automation/evidence.h"
#include "launcher/report.h"
#include "launcher/suite.h"
#include "support/file.h"
#include "support/log.h"
#include "support/text.h"

namespace hybrid::launcher {
namespace {

// A round that ends sooner still counts as this long, so that a game which always quits is not run for ever.
constexpr int kShortestRoundMs = 1000;

// The keys that games use most are drawn most often.
constexpr std::array kCommonKeys{"up", "down", "left", "right", "enter", "space", "ctrl"};
constexpr std::array kOtherKeys{"esc",  "tab", "shift", "alt", "backspace", "delete", "pageup", "pagedown",
                                "home", "end", "f1",    "f2",  "f3",        "f4",     "f5",     "f10"};
constexpr std::string_view kCharacters = "abcdefghijklmnopqrstuvwxyz0123456789";

// Writes a script, a line at a time. The standard's distributions differ between libraries, so it uses none.
class Monkey {
public:
    explicit Monkey(std::uint32_t seed) : engine_(seed) {}

    std::vector<std::string> script_for(std::int64_t duration_ms) {
        lines_.clear();
        for (played_ms_ = 0; played_ms_ < duration_ms;) act();
        return lines_;
    }

private:
    int below(std::size_t limit) { return static_cast<int>(engine_() % limit); }

    template <typename Choices>
    auto pick(const Choices& choices) {
        return choices[below(choices.size())];
    }

    std::string any_key() {
        const int kind = below(10);
        return kind < 6 ? pick(kCommonKeys) : kind < 7 ? pick(kOtherKeys) : std::string(1, pick(kCharacters));
    }

    void wait(int most_ms) {
        const int ms = 50 + below(most_ms);
        lines_.push_back(format("wait %d", ms));
        played_ms_ += ms;
    }

    void move() {
        const int x = below(100);
        lines_.push_back(format("move %d%% %d%%", x, below(100)));
        wait(50);
    }

    void hold_key(int most_ms, bool with_another) {
        const std::string key = any_key();
        lines_.push_back("keydown " + key);
        wait(most_ms);
        if (with_another) hold_key(most_ms, false);
        lines_.push_back("keyup " + key);
    }

    void click(bool drags) {
        const std::string button = below(5) == 0 ? " right" : " left";
        move();
        lines_.push_back("mousedown" + button);
        drags ? move() : wait(50);
        lines_.push_back("mouseup" + button);
    }

    void act() {
        const int kind = below(20);
        if (kind < 12)
            hold_key(kind < 9 ? 50 : 600, kind == 11);
        else if (kind < 19)
            click(kind == 18);
        else
            lines_.emplace_back(below(2) ? "wheel up" : "wheel down");
        wait(100);
    }

    std::mt19937 engine_;
    std::vector<std::string> lines_;
    std::int64_t played_ms_ = 0;
};

std::string joined(const std::vector<std::string>& lines, std::size_t count) {
    std::string text;
    for (std::size_t i = 0; i < std::min(count, lines.size()); ++i) text += lines[i] + "\n";
    return text;
}

void leave_script(const Trial& trial, const Outcome& outcome, const std::vector<std::string>& lines,
                  std::uint32_t seed) {
    // The last wait gives the game time to fail, and fails if it exits.
    const std::string text = joined(lines, outcome.line) + "wait 5s\n";
    std::string path = format("monkey-%u.txt", seed);
    for (int number = 2; !create_file(path, text); ++number) path = format("monkey-%u-%d.txt", seed, number);
    if (!trial.last_picture().empty())
        copy_file(trial.last_picture(), script::evidence_path(path, script::kLastPicture),
                  std::filesystem::copy_options::overwrite_existing);
    log::warn("%s; to see it again, use --script %s in place of --monkey", outcome.cause.c_str(),
              path.c_str());
}

}  // namespace

Ending explore(Trial::Plan plan, std::uint32_t seed, int duration_s, const std::string& report_folder) {
    const ScratchFolder folder;
    Monkey monkey(seed);
    Trials trials;
    plan.options.explore = true;
    Ending ending;
    for (std::int64_t left_ms = duration_s * 1000LL; left_ms > 0 && ending.status == 0;) {
        const std::vector<std::string> lines = monkey.script_for(left_ms);
        plan.script_path = format("%s/monkey-%u.txt", folder.path().c_str(), seed);
        replace_file(plan.script_path, joined(lines, lines.size()));
        trials.clear();
        const Trial& trial = trials.emplace_back(plan);
        if (const int signal = run_trials(trials, 1, [](const Trial&) {})) return ending_by(signal);

        const Outcome outcome = trial.outcome().value_or(Outcome{});
        const script::Journal journal = trial.journal();
        const script::Entry* step = journal.last(script::Note::step);
        ending = outcome.ending;
        if (ending.status != 0) leave_script(trial, outcome, lines, seed);
        if (!step || journal.last(script::Note::finished)) break;
        left_ms -= std::max<std::int64_t>(step->game_ms, kShortestRoundMs);
    }
    if (ending.status == 0) log::warn("the monkey played for %d s, and the game stood it", duration_s);
    if (!report_folder.empty()) write_report(trials, report_folder);
    return ending;
}

}  // namespace hybrid::launcher
