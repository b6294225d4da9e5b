#pragma once

#include <csignal>
#include <functional>

#include "host/sdl2.h"

namespace hybrid {

// From 2.30 on, SDL2's KMSDRM backend follows a switch of virtual terminal: a signal handler notes it, and
// the next pump destroys or remakes the window's surfaces, with no regard for a thread that draws in them.
// While this object lives it takes those signals first, so that drawing can stop before SDL2 hears of the
// switch.
//
// Elsewhere it does nothing. There is one at a time, made after SDL2's video starts and destroyed before it
// ends.
class VirtualTerminal {
public:
    VirtualTerminal();
    VirtualTerminal(const VirtualTerminal&) = delete;
    VirtualTerminal& operator=(const VirtualTerminal&) = delete;
    ~VirtualTerminal();

    // For the thread that pumps events; the kernel holds a switch back until this is called. `announce` gets
    // SDL_APP_WILLENTERBACKGROUND before the surfaces go, and SDL_APP_DIDENTERFOREGROUND once they are back.
    void follow(const std::function<void(SDL_EventType)>& announce);

    // SDL2 goes on reading the keyboard and mouse while the player is at another terminal.
    [[nodiscard]] bool is_away() const { return away_; }

private:
    struct Signal {
        int number = 0;
        struct sigaction sdl2s{};
    };

    Signal release_;
    Signal acquire_;
    bool away_ = false;
};

}  // namespace hybrid
