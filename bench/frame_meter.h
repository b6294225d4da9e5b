#pragma once

#include <ctime>
#include <functional>
#include <string>

#include "scene.h"
#include "x_framebuffer.h"

namespace bench {

// A program's way to the screen.
struct Output {
    std::function<void()> paint;  // Not counted, since it is the game's own work.
    std::function<void()> flip;
    std::function<void()> pump;
};

// Watches the framebuffer of an Xvfb, so that a frame counts only once it is there, fitted and centred.
class FrameMeter {
public:
    // Takes the file that `Xvfb -fbdir` keeps, and the server's process. Throws if either is missing.
    FrameMeter(const char* framebuffer, pid_t server);

    // Prints, in milliseconds a frame: the CPU of the library and the X server, the time from the flip until
    // the frame is visible, and the time inside the flip. Throws if a frame does not appear.
    void measure(Scene& scene, const Output& output) const;

private:
    struct Costs;

    [[nodiscard]] bool shows(Scene::Spot spot, Size scene) const;
    void wait_until_shown(const Scene& scene, const std::function<void()>& nudge) const;
    Costs play(Scene& scene, const Output& output, int frames) const;

    XFramebuffer display_;
    clockid_t server_clock_{};
};

// The main function of a program that takes FRAMEBUFFER SERVER_PID SCENE WxH WAY.
int frames_main(int count, char** words, void (*play)(const FrameMeter&, Scene, const std::string& way));

}  // namespace bench
