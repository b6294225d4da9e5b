#include "automation/player.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "automation/camera.h"
#include "automation/watchdog.h"
#include "clock/clock.h"
#include "support/text.h"
#include "video/hybrid/screen.h"

namespace hybrid::script {
namespace {

// How long a game gets to quit by itself, in its own time and in real time.
constexpr int kTimeToQuitMs = 3000;
constexpr int kRealTimeToQuitMs = 5000;

// Waits count from when the last one was due, so that a recording's many short ones do not each round up to a
// frame. After a longer stall the script does not catch up, or a key would go down and up unseen.
constexpr int kMostLagMs = 30;

constexpr int kFarewellMs = 1000;

// A recording ends on an event, which the game should still get to act on.
std::vector<Step> with_last_moment(std::vector<Step> steps) {
    if (steps.empty() || !std::holds_alternative<SDL_Event>(steps.back().action)) return steps;
    const int line = steps.back().line;
    Step& last = steps.emplace_back();
    last.line = line;
    last.action.emplace<WaitTime>(kStroke);
    return steps;
}

// A game may exit on a key or button going down, and so never see the script's last moments.
std::size_t first_step_after_work(const std::vector<Step>& steps) {
    std::size_t first = steps.size();
    int waited_ms = 0;
    for (std::size_t index = steps.size(); index > 0; --index) {
        const auto& action = steps[index - 1].action;
        const auto* event = std::get_if<SDL_Event>(&action);
        if (const auto* wait = std::get_if<WaitTime>(&action)) {
            waited_ms += wait->ms;
            if (waited_ms > kFarewellMs) break;
        } else if (std::holds_alternative<WaitExit>(action)) {
            first = index - 1;
        } else if (!event) {
            break;
        } else if (event->type != SDL_KEYUP && event->type != SDL_MOUSEBUTTONUP) {
            return index;
        }
    }
    return first;
}

bool needs_sound(const Step& step) {
    return std::holds_alternative<SaveSound>(step.action) || std::holds_alternative<ExpectSound>(step.action);
}

}  // namespace

Player::Player(const std::string& path, int timeout_s)
    : path_(path),
      timeout_s_(timeout_s),
      steps_(with_last_moment(load(path, options_.update))),
      may_exit_from_(options_.explore ? 0 : first_step_after_work(steps_)),
      process_(getpid()) {
    if (options_.folder.empty()) remove_evidence(path_, steps_);
    note(Note::started, 0, std::to_string(process_));
    watch();
    begin_step(0);
}

void Player::watch() {
    Camera::Viewer viewer;
    viewer.see = [this](Screen& screen, bool is_new) {
        if (!verdict_) evidence_.see(screen, is_new, line());
    };
    viewer.see_for_the_last_time = [this](Screen& screen) {
        if (!verdict_) evidence_.take_snapshot(screen);
    };
    if (std::any_of(steps_.begin(), steps_.end(), needs_sound))
        viewer.hear = [this](const sound::Samples& samples) { checks_.hear(samples); };
    Camera::of_process().set_viewer(std::move(viewer));

    const std::int64_t start_ms = options_.folder.empty() ? steady_ms() : options_.start_ms;
    if (timeout_s_ > 0) watchdog::set_deadline(start_ms + timeout_s_ * 1000LL);
    watchdog::start(
        {.report_hang =
             [this] {
                 report_failure(timeout_cause());
                 note(Note::finished, line(), std::to_string(kTimedOut));
             },
         .report_crash = [this](int signal) { note(Note::crashed, line(), std::to_string(signal)); },
         .leave_last_picture = [this] { leave_last_picture(); }});
}

void Player::pump(Screen* screen, const EventSink& sink) {
    screen_ = screen;
    sink_ = &sink;
    now_ms_ = static_cast<std::int64_t>(clock::ticks_ms());
    if (verdict_) {
        if (now_ms_ >= exit_at_ms_ || steady_ms() >= exit_at_real_ms_) {
            // An exit handler may pump too.
            exit_at_ms_ = exit_at_real_ms_ = INT64_MAX;
            std::exit(*verdict_);
        }
        return;
    }
    // exit() stops the presenter before any handler runs, but after the variables that a thread made later.
    struct SnapshotAtExit {
        Player& player;
        ~SnapshotAtExit() {
            if (player.verdict_ || getpid() != player.process_) return;
            Camera::of_process().with_screen([&](Screen& last) { player.evidence_.take_snapshot(last); });
        }
    };
    if (screen) thread_local const SnapshotAtExit snapshot{*this};

    play();
    if (!verdict_) return;
    exit_at_ms_ = now_ms_ + kTimeToQuitMs;
    exit_at_real_ms_ = steady_ms() + kRealTimeToQuitMs;
    perform(SDL_Event{SDL_QUIT});
}

void Player::play() {
    if (!schedule_ms_) schedule_ms_ = now_ms_;
    overdue_ = watchdog::is_overdue();
    try {
        count_frames();
        while (next_ < steps_.size()) {
            if (!std::visit([this](const auto& action) { return perform(action); }, steps_[next_].action)) {
                if (overdue_) finish(kTimedOut, timeout_cause());
                return;
            }
            begin_step(next_ + 1);
        }
    } catch (const std::exception& error) {
        return overdue_ ? finish(kTimedOut, timeout_cause() + ": " + error.what())
                        : finish(kFailed, error.what());
    }
    finish(kPassed);
}

void Player::game_exits() {
    if (getpid() != process_) return;
    if (!verdict_ && next_ < may_exit_from_) finish(kFailed, "the game ended before the script");
    // The C library then runs the handlers that are left, and ends with this status in place of the game's.
    if (verdict_) std::exit(*verdict_);
}

void Player::check_screen_can_come() const {
    if (!screen_ && !unseen_cause_.empty()) throw Error("this step needs the picture, but " + unseen_cause_);
}

void Player::count_frames() {
    const std::uint64_t total = screen_ ? screen_->statistics().submitted : 0;
    frames_in_step_ += static_cast<std::int64_t>(total >= submitted_ ? total - submitted_ : total);
    submitted_ = total;
}

void Player::begin_step(std::size_t index) {
    const int last_line = index == 0 ? 0 : line();
    next_ = index;
    frames_in_step_ = 0;
    has_looked_ = false;
    checks_.begin(line());
    if (schedule_ms_) schedule_ms_ = std::max(*schedule_ms_, now_ms_ - kMostLagMs);
    if (line() != last_line) note(Note::step, line());
    if (index == may_exit_from_) note(Note::may_exit, line());
    if (options_.explore && timeout_s_ > 0) watchdog::set_deadline(steady_ms() + timeout_s_ * 1000LL);
}

int Player::line() const {
    return steps_.empty() ? 1 : steps_[std::min(next_.load(), steps_.size() - 1)].line;
}

std::string Player::timeout_cause() const {
    return format("timed out after %d s (see the timeout setting)", timeout_s_);
}

void Player::report_failure(const std::string& cause) const {
    if (!options_.explore) log::warn("%s:%d: %s", path_.c_str(), line(), cause.c_str());
    note(Note::failure, line(), cause);
}

void Player::leave_last_picture() {
    Camera::of_process().with_screen([&](Screen& screen) { evidence_.take_snapshot(screen); });
    evidence_.leave_last_picture(line());
}

void Player::finish(Verdict verdict, const std::string& cause) {
    verdict_ = verdict;
    watchdog::set_deadline(0);
    if (verdict != kPassed) {
        report_failure(cause);
        leave_last_picture();
    }
    note(Note::finished, line(), std::to_string(verdict));
    Camera::of_process().stop_video();
    watchdog::settle(verdict);
}

bool Player::perform(const SDL_Event& event) {
    if (event.type >= SDL_MOUSEMOTION) check_screen_can_come();
    if (event.type == SDL_MOUSEMOTION) hands_.move({event.motion.x, event.motion.y});
    SDL_Event stamped = event;
    stamped.common.timestamp = static_cast<Uint32>(now_ms_);
    (*sink_)(stamped);
    return true;
}

bool Player::perform(WaitTime wait) {
    const std::int64_t due_ms = schedule_ms_.value_or(now_ms_) + wait.ms;
    if (now_ms_ >= due_ms) schedule_ms_ = due_ms;
    return now_ms_ >= due_ms;
}

bool Player::perform(WaitFrames wait) {
    check_screen_can_come();
    return frames_in_step_ >= wait.count;
}

bool Player::perform(WaitExit /*wait*/) { return false; }

bool Player::perform(MoveInPercent move) {
    if (!screen_) return true;
    const Size game = screen_->window().viewport().game;
    return perform(hands_.move({game.w * move.to.x / 100, game.h * move.to.y / 100}));
}

bool Player::perform(const Save& save) {
    check_screen_can_come();
    if (screen_) checks_.save(save, *screen_);
    return screen_ != nullptr;
}

bool Player::perform(const Expect& expect) {
    check_screen_can_come();
    const bool seen_before = has_looked_ && frames_in_step_ == 0;
    if (!screen_ || (seen_before && !overdue_)) return false;
    frames_in_step_ = 0;
    has_looked_ = true;
    const std::optional<Point> middle = checks_.expect(expect, *screen_, overdue_);
    if (middle && expect.aims) perform(hands_.move(*middle));
    return middle.has_value();
}

bool Player::perform(Listen /*listen*/) {
    checks_.listen();
    return true;
}

bool Player::perform(const SaveSound& save) {
    checks_.save(save);
    return true;
}

bool Player::perform(const ExpectSound& expect) {
    checks_.expect(expect);
    return true;
}

}  // namespace hybrid::script
