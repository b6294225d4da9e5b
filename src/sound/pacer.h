#pragma once

#include <functional>
#include <memory>
#include <thread>

#include "clock/timers.h"

namespace hybrid::sound {

// Takes a sound card's place: asks for one buffer after another, at the rate of the game's clock.
//
// `fill` always runs on a thread of its own, as games expect. Under the virtual clock the game's thread waits
// meanwhile, so each buffer is made at the same point of every run.
class Pacer {
public:
    // A virtual buffer is put off while `must_wait` is true on the thread that moves the time.
    Pacer(int rate_hz, int frames_per_buffer, std::function<void()> fill, std::function<bool()> must_wait);
    Pacer(const Pacer&) = delete;
    Pacer& operator=(const Pacer&) = delete;

    // Waits for a call of `fill`, so it is not for that call's thread.
    ~Pacer();

private:
    struct State;

    std::shared_ptr<State> state_;  // Shared with the timer, which may be firing.
    std::thread thread_;
    clock::TimerId timer_ = 0;
};

}  // namespace hybrid::sound
