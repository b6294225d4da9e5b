#include "sdl12/system/thread.h"

#include <pthread.h>
#include <unwind.h>

#include <atomic>
#include <chrono>
#include <csetjmp>
#include <csignal>
#include <cstdint>
#include <cstring>
#include <memory>
#include <mutex>
#include <thread>

#include "sdl12/abi.h"
#include "sdl12/subsystems.h"
#include "support/signals.h"

// The linker defines these: the start of this library, and the end of its code.
extern "C" [[gnu::visibility("hidden")]] const char __ehdr_start[], _etext[];

namespace sdl12 {

struct Thread {
    Thread() { ++count; }
    Thread(const Thread&) = delete;
    Thread& operator=(const Thread&) = delete;
    ~Thread() { --count; }

    static inline std::atomic<int> count = 0;

    int (*function)(void*) = nullptr;
    void* data = nullptr;
    pthread_t handle{};
    int status = -1;
    std::atomic<bool> started = false;
    std::atomic<bool> ended = false;
};

namespace {

using namespace std::chrono_literals;

constexpr auto kTimeToCancel = 250ms;
constexpr auto kTimeToInterrupt = 2s;

// Where the signal that kills this thread takes it.
thread_local sigjmp_buf* volatile way_out = nullptr;

void* run(void* argument) {
    const auto mark_ended = [](Thread* thread) {
        way_out = nullptr;
        set_kill_state(KillState::shielded);
        release_audio_lock();
        thread->ended = true;
    };
    const std::unique_ptr<Thread, decltype(mark_ended)> thread(static_cast<Thread*>(argument));
    hybrid::block_process_signals();
    sigjmp_buf landing;
    if (sigsetjmp(landing, 1) == 0) {
        way_out = &landing;
        kill_state = KillState::running;
        thread->started = true;
        thread->started.notify_one();
        thread->status = thread->function(thread->data);
    }
    return nullptr;
}

// For the signal handler. The stack always has two stretches of this library's frames: the handler's and
// run()'s. A third is an export that the game has called.
bool interrupted_an_export() {
    struct Walk {
        int stretches = 0;
        bool inside = false;
    } walk;
    _Unwind_Backtrace(
        [](_Unwind_Context* frame, void* data) {
            Walk& so_far = *static_cast<Walk*>(data);
            const auto* code = reinterpret_cast<const char*>(_Unwind_GetIP(frame));
            const bool inside = code >= __ehdr_start && code < _etext;
            so_far.stretches += inside && !so_far.inside;
            so_far.inside = inside;
            return _URC_NO_REASON;
        },
        &walk);
    return walk.stretches > 2;
}

void end_if_killable(int /*signal*/) {
    if (!way_out || kill_state == KillState::shielded) return;
    if (kill_state == KillState::waiting || !interrupted_an_export()) siglongjmp(*way_out, 1);
}

// Ends a thread that sleeps, waits or calls SDL, and lets it release what it holds. Android has no such call.
bool cancel([[maybe_unused]] const Thread& thread) {
#ifndef __BIONIC__
    pthread_cancel(thread.handle);
    for (auto waited = 0ms; waited < kTimeToCancel && !thread.ended; ++waited)
        std::this_thread::sleep_for(1ms);
#endif
    return thread.ended;
}

// Ends a thread anywhere in the game's code. Classic's asynchronous cancelling would unwind from there, which
// aborts the process in the middle of C++ code. The signal is the game's own again afterwards.
bool interrupt(const Thread& thread) {
    static std::mutex one_at_a_time;
    const std::lock_guard lock(one_at_a_time);
    const int signal = SIGRTMIN + 11;
    struct sigaction ours{}, theirs{};
    ours.sa_handler = end_if_killable;
    ours.sa_flags = SA_RESTART;
    sigaction(signal, &ours, &theirs);
    for (auto waited = 0ms; waited < kTimeToInterrupt && !thread.ended; ++waited) {
        pthread_kill(thread.handle, signal);
        std::this_thread::sleep_for(1ms);
    }
    // Ignoring a signal discards those that are still pending.
    std::signal(signal, SIG_IGN);
    sigaction(signal, &theirs, nullptr);
    return thread.ended;
}

bool is_this_thread(const Thread& thread) { return pthread_equal(thread.handle, pthread_self()); }

std::uint32_t id_of(pthread_t handle) { return static_cast<std::uint32_t>(handle); }

}  // namespace

bool game_has_threads() { return Thread::count > 0; }

void set_kill_state(KillState state) {
    kill_state = state;
#ifndef __BIONIC__
    int previous = 0;
    pthread_setcancelstate(state == KillState::shielded ? PTHREAD_CANCEL_DISABLE : PTHREAD_CANCEL_ENABLE,
                           &previous);
#endif
}

void enter_kill_state(KillState state) {
#ifndef __BIONIC__
    pthread_testcancel();
#endif
    set_kill_state(state);
}

SDL12_EXPORT(Thread*, SDL_CreateThread, (int (*function)(void*), void* data)) {
    if (!function) return fail(nullptr, "A thread needs a function");
    return guarded(nullptr, [&]() -> Thread* {
        auto thread = std::make_unique<Thread>();
        thread->function = function;
        thread->data = data;
        if (const int error = pthread_create(&thread->handle, nullptr, run, thread.get()))
            return fail(nullptr, "Cannot create a thread: %s", std::strerror(error));
        thread->started.wait(false);
        return thread.release();
    });
}

SDL12_EXPORT(std::uint32_t, SDL_ThreadID, ()) { return id_of(pthread_self()); }

SDL12_EXPORT(std::uint32_t, SDL_GetThreadID, (Thread * thread)) {
    return id_of(thread ? thread->handle : pthread_self());
}

SDL12_EXPORT(void, SDL_WaitThread, (Thread * thread, int* status)) {
    if (!thread) return;
    if (is_this_thread(*thread)) return set_error("A thread cannot wait for itself");
    {
        const KillableWait killable;
        pthread_join(thread->handle, nullptr);
    }
    if (status) *status = thread->status;
    delete thread;
}

SDL12_EXPORT(void, SDL_KillThread, (Thread * thread)) {
    if (!thread) return;
    if (is_this_thread(*thread)) pthread_exit(nullptr);
    const KillShield shield;
    if (!cancel(*thread) && !interrupt(*thread)) {
        // It is stuck inside an export, and its cancellation takes effect at its next wait or call.
        pthread_detach(thread->handle);
        return;
    }
    pthread_join(thread->handle, nullptr);
    delete thread;
}

}  // namespace sdl12
