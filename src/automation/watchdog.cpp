#include "automation/watchdog.h"

#include <pthread.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <thread>

#include "automation/journal.h"
#include "support/signals.h"

namespace hybrid::script::watchdog {
namespace {

using namespace std::chrono_literals;

constexpr auto kLookEvery = 50ms;
constexpr int kTimeToNoticeMs = 1000;
constexpr int kTimeForPictureMs = 5000;
constexpr int kTimeToExitMs = 10000;

constexpr int kUndecided = -1;

const Actions* actions = nullptr;
pthread_t game_thread;
pid_t game_process;

std::atomic<long long> deadline = 0;
std::atomic<bool> overdue = false;
std::atomic<int> settled_status = kUndecided;
std::atomic<int> crash_signal = 0;
std::atomic<bool> picture_is_left = false;

template <typename Condition>
bool wait_for(Condition condition, int limit_ms) {
    for (const std::int64_t end = steady_ms() + limit_ms; !condition();
         std::this_thread::sleep_for(kLookEvery))
        if (steady_ms() >= end) return false;
    return true;
}

[[noreturn]] void exit_now(int status) {
    // A thread that is stuck with a stream's lock would stop the flush.
    std::thread([status] {
        std::this_thread::sleep_for(2s);
        _exit(status);
    }).detach();
    std::fflush(nullptr);
    _exit(status);
}

void die_of(int signal) {
    if (settled_status != kUndecided) _exit(settled_status);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void handle_crash(int signal) {
    if (getpid() != game_process) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
        return;
    }
    if (int none = 0; settled_status == kUndecided && crash_signal.compare_exchange_strong(none, signal)) {
        actions->report_crash(signal);
        actions->leave_last_picture();
    }
    die_of(crash_signal);
}

// Only the game's thread can read an OpenGL game's picture, so it is interrupted for that.
void end_hung_game() {
    settled_status = kTimedOut;
    actions->report_hang();
    const int signal = SIGRTMIN + 12;
    std::signal(signal, [](int) {
        actions->leave_last_picture();
        picture_is_left = true;
        for (;;) pause();
    });
    pthread_kill(game_thread, signal);
    wait_for([] { return picture_is_left.load(); }, kTimeForPictureMs);
    exit_now(kTimedOut);
}

void watch() {
    block_process_signals();
    const auto is_over = [] { return crash_signal != 0 || settled_status != kUndecided; };
    for (; !is_over(); std::this_thread::sleep_for(kLookEvery)) {
        if (const long long end = deadline; end == 0 || steady_ms() < end) continue;
        overdue = true;
        if (!wait_for([&] { return is_over() || deadline == 0; }, kTimeToNoticeMs)) end_hung_game();
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(crash_signal ? kTimeForPictureMs : kTimeToExitMs));
    if (crash_signal) die_of(crash_signal);
    exit_now(settled_status);
}

}  // namespace

void start(Actions given) {
    actions = new Actions(std::move(given));
    game_thread = pthread_self();
    game_process = getpid();
    for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP}) {
        struct sigaction action{};
        if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler != SIG_DFL) continue;
        action.sa_handler = handle_crash;
        action.sa_flags = SA_NODEFER;
        sigaction(signal, &action, nullptr);
    }
    std::thread(watch).detach();
}

void set_deadline(long long deadline_ms) { deadline = deadline_ms; }

bool is_overdue() { return overdue; }

void settle(int status) { settled_status = status; }

}  // namespace hybrid::script::watchdog
