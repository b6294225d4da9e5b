#include "automation/player.h"

#include <unistd.h>

#include <chrono>
#include <thread>

#include "automation/compare.h"
#include "clock/clock.h"
#include "support/text.h"
#include "video/hybrid/screen.h"
#include "video/pixel/png.h"

namespace hybrid::script {
namespace {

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

std::string with_suffix(const std::string& path, const char* suffix) {
    return path.substr(0, path.rfind('.')) + suffix;
}

}  // namespace

Player::Player(const std::string& path, int timeout_s)
    : path_(path),
      steps_(with_last_moment(load(path))),
      may_exit_from_(first_step_after_work(steps_)),
      process_(getpid()) {
    begin_step(0);
    if (timeout_s == 0) return;
    std::thread([this, timeout_s] {
        std::this_thread::sleep_for(std::chrono::seconds(timeout_s));
        fail_with(kTimedOut, format("timed out after %d s (see the timeout setting)", timeout_s).c_str());
    }).detach();
}

void Player::pump(Screen* screen, const EventSink& sink) {
    screen_ = screen;
    sink_ = &sink;
    now_ms_ = static_cast<std::int64_t>(clock::ticks_ms());
    if (!schedule_ms_) schedule_ms_ = now_ms_;
    try {
        count_frames();
        while (next_ < steps_.size()) {
            if (!std::visit([this](const auto& action) { return perform(action); }, steps_[next_].action))
                return;
            begin_step(next_ + 1);
        }
    } catch (const std::exception& error) {
        fail_with(kFailed, error.what());
    }
    finish(kPassed);
}

void Player::game_exits() const {
    if (getpid() == process_ && next_ < may_exit_from_)
        fail_with(kFailed, "the game ended before the script");
}

void Player::count_frames() {
    const std::uint64_t total = screen_ ? screen_->statistics().submitted : 0;
    frames_in_step_ += static_cast<std::int64_t>(total >= submitted_ ? total - submitted_ : total);
    submitted_ = total;
}

void Player::begin_step(std::size_t index) {
    next_ = index;
    frames_in_step_ = 0;
    expected_.reset();
    if (schedule_ms_) schedule_ms_ = std::max(*schedule_ms_, now_ms_ - kMostLagMs);
    if (index == may_exit_from_) report(kPassed);
}

void Player::fail_with(Verdict verdict, const char* cause) const {
    const std::size_t index = next_;
    log::warn("%s:%d: %s", path_.c_str(), index < steps_.size() ? steps_[index].line : 1, cause);
    finish(verdict);
}

bool Player::perform(const SDL_Event& event) {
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

bool Player::perform(WaitFrames wait) { return frames_in_step_ >= wait.count; }

bool Player::perform(WaitExit /*wait*/) { return false; }

bool Player::perform(const Save& save) {
    if (screen_) save_png(screen_->capture(), save.path);
    return screen_ != nullptr;
}

bool Player::perform(const Expect& expect) {
    const bool seen_before = expected_ && frames_in_step_ == 0;
    if (!screen_ || seen_before) return false;
    frames_in_step_ = 0;
    if (!expected_) expected_ = load_png(expect.path);
    const pixel::Image actual = screen_->capture();
    const Difference difference = compare(actual, *expected_, expect.tolerance);
    const bool same_size = actual.size == expected_->size;
    if (same_size && difference.pixels <= expect.spare_pixels) return true;
    if (expect.patient) return false;

    const std::string cause = same_size
                                  ? format("%lld pixels differ, by up to %d",
                                           static_cast<long long>(difference.pixels), difference.largest)
                                  : format("it is %dx%d and the window is %dx%d", expected_->size.w,
                                           expected_->size.h, actual.size.w, actual.size.h);
    log::warn("%s does not match: %s", expect.path.c_str(), cause.c_str());
    const std::string actual_path = with_suffix(expect.path, ".actual.png");
    const std::string difference_path = with_suffix(expect.path, ".diff.png");
    save_png(actual, actual_path);
    save_png(difference.picture, difference_path);
    throw Error("the wrong picture; see " + actual_path + " and " + difference_path);
}

}  // namespace hybrid::script
