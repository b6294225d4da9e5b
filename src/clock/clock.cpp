#include "clock/clock.h"

#include <algorithm>
#include <atomic>
#include <ctime>
#include <thread>
#include <utility>

#include "clock/frame_listener.h"
#include "clock/governor.h"
#include "clock/speed.h"
#include "clock/time_base.h"
#include "clock/timers.h"
#include "settings/settings.h"

namespace hybrid::clock {
namespace {

using namespace std::chrono_literals;

// Without MAX_FPS, virtual frames come at this rate at most: few games pace themselves faster.
constexpr int kVirtualFps = 100;

// A virtual millisecond passes when calls that take no time add up to kBusyLimit. The sum starts again
// whenever time moves, so a few calls more or less, as for a stray window event, change nothing.
constexpr int kBusyLimit = 512;
constexpr int kCostOfReading = 1;
constexpr int kCostOfYielding = 16;

constexpr Time kPausedPumpInterval = 10ms;

// A longer frame is a wait for the player, and one with more readings of the time is a wait for the clock.
constexpr Time kLongestSlowedFrame = 100ms;
constexpr int kReadingsOfBusyWait = 200;

// A game rests as it polls, when its frame is whole, unless it flips this often without a poll.
constexpr int kMostFlipsBeforeRest = 3;

std::atomic<Time> frame_period{};  // Zero means no cap.
std::atomic<Time> refresh_period{};
std::atomic<bool> is_governed = false;

std::atomic<void (*)()> frame_listener = nullptr;

struct ThreadState {
    Time last_frame{};
    Governor governor;
    int flips_since_poll = 0;  // Up to kMostFlipsBeforeRest.
    bool update_since_poll = false;
    bool update_is_untold = false;
    bool follows_virtual_time = false;
    Time real_frame_start{};
    int readings_in_frame = 0;  // A sleep counts as enough for a busy wait.
    int busy = 0;
    int busy_in_c_library = 0;
    Time lead = Time::min();  // Of this thread's time over real time, beside a virtual clock.
};
thread_local ThreadState this_thread;

void ensure_started() {
    if (!time_has_started()) start();
}

Time now() {
    if (!time_is_virtual() || owns_virtual_time() || this_thread.follows_virtual_time) return game_time();
    const Time real = real_time();
    this_thread.lead = std::max(this_thread.lead, game_time() - real);
    return real + this_thread.lead;
}

void note_readings(int count) {
    this_thread.readings_in_frame = std::min(this_thread.readings_in_frame + count, kReadingsOfBusyWait);
}

void sleep_in_real_time(Time duration) {
    // The game's event filter may sleep while we pump for the pause.
    if (time_is_virtual() || paused_by_this_thread()) return std::this_thread::sleep_for(duration);
    const Time end = game_time() + duration;
    for (Time left = duration; left > Time::zero(); left = end - game_time())
        std::this_thread::sleep_for(real_wait_for(left));
}

void sleep_for(Time duration) {
    if (duration <= Time::zero()) return;
    note_readings(kReadingsOfBusyWait);
    if (!owns_virtual_time()) return sleep_in_real_time(duration);
    this_thread.busy = this_thread.busy_in_c_library = 0;
    run_timers_until(game_time() + duration);
}

void keep_busy(int cost, int& sum = this_thread.busy) {
    sum += cost;
    if (sum < kBusyLimit) return;
    sum = 0;
    run_devices_until(game_time() + 1ms);
}

// A call that takes no time, but in which timers may run.
void yield_virtual_time() {
    if (!owns_virtual_time()) return;
    keep_busy(kCostOfYielding);
    run_timers_until(game_time());
}

// Slow motion for a game that is paced by its frames, or by sleeps that we do not see: as on a slower
// machine, each frame takes longer.
void prolong_frame() {
    if (speed() >= 1 || time_is_virtual()) return;
    const Time length = real_time() - this_thread.real_frame_start;
    if (std::exchange(this_thread.readings_in_frame, 0) < kReadingsOfBusyWait && length < kLongestSlowedFrame)
        std::this_thread::sleep_for(length * (1 / speed() - 1));
    this_thread.real_frame_start = real_time();
}

void rest_if_runaway() {
    Governor& governor = this_thread.governor;
    if (!is_governed || !governor.is_due(real_time())) return;
    timespec cpu{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &cpu);
    std::this_thread::sleep_for(
        governor.rest(real_time(), cpu.tv_sec * 1s + Time(cpu.tv_nsec), refresh_period));
    governor.rested(real_time());
}

void tell_listener() {
    const auto listener = frame_listener.load();
    if (std::exchange(this_thread.update_is_untold, false) && listener && owns_virtual_time()) listener();
}

// Frames end on a grid, so that oversleeping does not add up. A late frame moves the grid.
void end_frame() {
    if (is_governed) this_thread.governor.frame_ended();
    const Time period = frame_period;
    if (period == Time::zero()) return prolong_frame();
    const Time time = now();
    this_thread.last_frame = std::max(this_thread.last_frame + period, time);
    sleep_for(this_thread.last_frame - time);
}

}  // namespace

void start() {
    const Settings current = settings();
    const TimeMode virtual_mode = current.record_path.empty() ? TimeMode::virtual_time : TimeMode::paced;
    start_time(current.virtual_clock ? virtual_mode : TimeMode::real);
    if (time_is_virtual()) drive_c_library();
    follow_settings();
}

void follow_settings() {
    if (!time_has_started()) return;
    const Settings current = settings();
    if (const double wanted = current.speed_percent / 100.0; wanted != speed()) {
        set_speed(wanted);
        timers_follow_speed();
    }
    const int fps = current.max_fps == 0 && time_is_virtual() ? kVirtualFps : current.max_fps;
    frame_period = fps > 0 ? Time(1s) / fps : Time::zero();
    is_governed = current.slows_runaway_game && fps == 0 && speed() == 1;
}

void set_refresh_period(Time period) { refresh_period = period; }

bool is_virtual() { return time_is_virtual(); }

void follow_virtual_time() { this_thread.follows_virtual_time = true; }

Time read_time() {
    ensure_started();
    if (owns_virtual_time()) keep_busy(kCostOfReading);
    note_readings(1);
    return now();
}

std::uint64_t ticks_ms() { return read_time() / 1ms; }

Time read_for_c_library() {
    if (owns_virtual_time()) keep_busy(kCostOfReading, this_thread.busy_in_c_library);
    return now();
}

void sleep_ms(std::uint32_t duration) { sleep(std::chrono::milliseconds(duration)); }

void sleep(Time duration) {
    ensure_started();
    tell_listener();
    if (duration > Time::zero()) return sleep_for(duration);
    yield_virtual_time();
    std::this_thread::yield();
}

void frame_submitted(bool whole_frame) {
    ensure_started();
    this_thread.update_since_poll = true;
    this_thread.update_is_untold = true;
    if (!whole_frame) return;
    this_thread.flips_since_poll = std::min(this_thread.flips_since_poll + 1, kMostFlipsBeforeRest);
    end_frame();
    if (this_thread.flips_since_poll == kMostFlipsBeforeRest) rest_if_runaway();
    tell_listener();
}

void set_frame_listener(void (*listener)()) { frame_listener = listener; }

void events_polled() {
    ensure_started();
    if (std::exchange(this_thread.update_since_poll, false)) {
        if (std::exchange(this_thread.flips_since_poll, 0) == 0) end_frame();
        rest_if_runaway();
    }
    yield_virtual_time();
}

void pause_while(const std::function<bool()>& pump) {
    ensure_started();
    const Pause pause;
    while (pump()) std::this_thread::sleep_for(kPausedPumpInterval);
}

}  // namespace hybrid::clock
