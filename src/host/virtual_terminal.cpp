#include "host/virtual_terminal.h"

#include <fcntl.h>
#include <linux/vt.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>

#include "host/backend.h"
#include "support/log.h"

namespace hybrid {
namespace {

constinit std::atomic<int> pending_signal = 0;

// The signals that SDL2 has asked the kernel for, if it has.
vt_mode terminal_mode() {
    vt_mode mode{};
    const int terminal = open("/dev/tty", O_RDONLY | O_CLOEXEC);
    if (terminal < 0) return mode;
    ioctl(terminal, VT_GETMODE, &mode);
    close(terminal);
    return mode;
}

}  // namespace

VirtualTerminal::VirtualTerminal() {
    if (!current_backend().remakes_surfaces) return;
    const vt_mode mode = terminal_mode();
    if (mode.mode != VT_PROCESS) return;
    release_.number = mode.relsig;
    acquire_.number = mode.acqsig;
    for (Signal* signal : {&release_, &acquire_}) {
        struct sigaction ours{};
        ours.sa_handler = [](int number) { pending_signal = number; };
        ours.sa_flags = SA_RESTART;
        sigaction(signal->number, &ours, &signal->sdl2s);
        // An older SDL2 has no handler. The mode is then another program's, such as a front end's.
        if (signal->sdl2s.sa_handler != SIG_DFL && signal->sdl2s.sa_handler != SIG_IGN) continue;
        sigaction(signal->number, &signal->sdl2s, nullptr);
        signal->number = 0;
    }
}

VirtualTerminal::~VirtualTerminal() {
    for (const Signal* signal : {&release_, &acquire_})
        if (signal->number != 0) sigaction(signal->number, &signal->sdl2s, nullptr);
    if (const int number = pending_signal.exchange(0)) raise(number);
}

void VirtualTerminal::follow(const std::function<void(SDL_EventType)>& announce) {
    const int number = pending_signal.exchange(0);
    if (number == 0) return;
    away_ = number == release_.number;
    log::info("the player %s this virtual terminal", away_ ? "leaves" : "is back at");
    if (away_) announce(SDL_APP_WILLENTERBACKGROUND);
    (away_ ? release_ : acquire_).sdl2s.sa_handler(number);
    sdl2().PumpEvents();
    if (!away_) announce(SDL_APP_DIDENTERFOREGROUND);
}

}  // namespace hybrid
