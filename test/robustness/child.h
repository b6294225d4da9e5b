#pragma once

#include <functional>
#include <string>

#include "video/on_desktop.h"

// A game in a process of its own, which may exit, crash or hang.
namespace test {

struct Ending {
    int status;          // As a shell gives it.
    std::string output;  // Both streams.

    [[nodiscard]] int count(const std::string& part) const;
    [[nodiscard]] int warnings() const { return count("sdl-hybrid: "); }
};

// The child exits when `game` returns. A failed assertion aborts it, and an alarm ends a hang.
Ending run_child(const std::function<void()>& game);

// Fails the test, showing the output, unless the child ends with this status.
Ending expect_exit(int status, const std::function<void()>& game);

// For a test that is run once with each driver, whose name it gets as its state.
#define ON_BOTH_DRIVERS(name)                                                            \
    {#name " (hybrid)", name, nullptr, nullptr, const_cast<char*>("hybrid")}, {          \
        #name " (hybrid-soft)", name, nullptr, nullptr, const_cast<char*>("hybrid-soft") \
    }

// Opens test::desktop, and names the driver that is the test's state.
void prepare_desktop(void** state);

// Starts video with a mode that fills the desktop.
SDL_Surface* start_game();

// Fills the screen with a new colour, and flips.
void draw_frame();

// Fails the test unless a new frame reaches the desktop.
void expect_working_picture();

// A line of /proc/self/status, such as "VmRSS" in KiB.
long process_status(const std::string& name);
long open_descriptors();

}  // namespace test
