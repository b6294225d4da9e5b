#pragma once

#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>

#include "video/schedule/frame_schedule.h"

namespace hybrid {

// Calls `present` on a thread of its own whenever its FrameSchedule says so. Any thread may use it.
class PresenterThread {
public:
    using Clock = std::chrono::steady_clock;

    struct Work {
        std::function<void()> begin;    // What this throws, start() throws.
        std::function<bool()> present;  // Must not throw. Returns whether to call it again next refresh.
        std::function<void()> end;      // Must not throw.
    };

    explicit PresenterThread(Work work);
    PresenterThread(const PresenterThread&) = delete;
    PresenterThread& operator=(const PresenterThread&) = delete;
    ~PresenterThread();

    // Each waits for `begin` or `end`, and does nothing if the thread is already as asked.
    void start();
    void stop();

    // If it is false, no window or presenter may be destroyed. A forked child has none of the threads, and
    // when Xlib loses its server it calls exit() on one thread and locks all others out.
    static bool can_be_stopped();

    void set_refresh_period(Clock::duration period);

    // These never wait for the thread.
    void updated(Update update, bool changed);
    void invalidate();
    [[nodiscard]] bool is_idle();  // It is waiting, and nothing is due.

    // Front ends call it as the game polls or sleeps. It counts only on the thread that made the last update.
    static void game_pauses(Sign sign);

    // Runs `task` on the thread, and throws what it throws.
    void run(const std::function<void()>& task);

private:
    void loop();
    void wake_if_due_sooner(std::unique_lock<std::mutex>& lock);
    void wait_until_due(std::unique_lock<std::mutex>& lock);
    static void stop_all();

    const Work work_;

    std::mutex control_mutex_;  // One start, stop or task at a time.
    std::thread thread_;

    std::mutex mutex_;
    std::condition_variable work_arrived_;
    std::condition_variable task_done_;
    const std::function<void()>* task_ = nullptr;
    std::exception_ptr task_failure_;
    bool running_ = false;
    bool stopping_ = true;
    FrameSchedule schedule_;
    std::thread::id updater_;
    Clock::time_point wakes_at_ = Clock::time_point::min();  // The least of all while the thread is at work.
};

}  // namespace hybrid
