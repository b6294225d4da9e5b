#pragma once

#include <ctime>
#include <functional>
#include <string>

#include "witness.h"

namespace bench {

// A program's way to the screen.
struct Output {
    std::function<void()> paint;  // The game's own work.
    std::function<void()> flip;
    std::function<void()> pump;
};

// Plays a scene, and prints what its frames cost the library and the X server. Throws if one is not shown.
class FrameMeter {
public:
    // `pace` is frames a second, or 0 for a game that has no limiter.
    FrameMeter(std::unique_ptr<Witness> witness, pid_t server, int pace);

    // Prints, in milliseconds a frame: the CPU less the painting, the time from the flip until the frame is
    // shown, and the time inside the flip. With no limiter: all the CPU, in per cent of a core.
    void measure(Scene& scene, const Output& output) const;

private:
    struct Costs;

    Costs play(Scene& scene, const Output& output, int frames) const;
    double play_unlimited(Scene& scene, const Output& output, double length_ms) const;

    std::unique_ptr<Witness> witness_;
    clockid_t server_clock_{};
    int pace_;
};

// The main function of a program that takes FRAMEBUFFER SERVER_PID WITNESS PACE SCENE WxH WAY.
int frames_main(int count, char** words, void (*play)(const FrameMeter&, Scene, const std::string& way));

}  // namespace bench
