#pragma once

#include <functional>

// Ends a scripted run that has hung or crashed, after one try at its last picture. A process has one.
namespace hybrid::script::watchdog {

struct Actions {
    // Runs on the watchdog's thread.
    std::function<void()> report_hang;

    // These two run in a signal handler, wherever the game is. They may hang or crash in turn.
    std::function<void(int signal)> report_crash;
    std::function<void()> leave_last_picture;
};

// Call it on the game's thread. It takes those of the crash signals that the game leaves alone.
void start(Actions actions);

// On the steady clock; zero for none. Any thread.
void set_deadline(long long deadline_ms);

// For the game's thread, which has a moment to end the run by itself.
bool is_overdue();

// The run is decided: however the game ends from now on, and even if it does not, this is its status.
void settle(int status);

}  // namespace hybrid::script::watchdog
