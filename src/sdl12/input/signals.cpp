#include "sdl12/input/signals.h"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace sdl12::signals {
namespace {

constinit std::atomic<bool> quit_requested = false;

void request_quit(int) { quit_requested = true; }

void replace_handlers(void (*expected)(int), void (*handler)(int)) {
    for (const int signal : {SIGINT, SIGTERM}) {
        struct sigaction action{};
        sigaction(signal, nullptr, &action);
        if (action.sa_handler != expected) continue;
        action.sa_handler = handler;
        sigaction(signal, &action, nullptr);
    }
}

}  // namespace

void start() {
    quit_requested = false;
    replace_handlers(SIG_DFL, request_quit);
}

void stop() { replace_handlers(request_quit, SIG_DFL); }

bool take_quit_request() { return quit_requested.exchange(false); }

}  // namespace sdl12::signals
