#pragma once

#include <functional>

// A game with no threads of its own that waits on a semaphore or a condition is waiting for a timer or for
// its sound. Under the virtual clock those come only as the waiting thread moves time on.
namespace hybrid::clock {

// Runs timers, each at its time, for as long as it takes. Returns at once where the clock is not this
// thread's to move.
void run_timers_while(const std::function<bool()>& must_wait);

// Waits for note_signal(), between calls that release the condition's mutex and take it again. Returns false,
// with nothing done, where the caller must wait in the usual way.
bool wait_for_signal(const void* condition, const std::function<void()>& unlock,
                     const std::function<void()>& lock);

// Any thread.
void note_signal(const void* condition);

}  // namespace hybrid::clock
