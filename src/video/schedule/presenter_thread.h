#pragma once

#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

namespace hybrid {

enum class Urgency {
    frame_complete,
    more_may_follow,  // Waits a moment for the rest, so that a sprite is not shown erased but not yet
                      // redrawn.
};

// Calls `present` on a thread of its own whenever there is something to show: at once if it has been idle,
// and at most once a refresh. Any thread may use it.
class PresenterThread {
public:
    using Clock = std::chrono::steady_clock;

    struct Work {
        std::function<void()> begin;    // What this throws, start() throws.
        std::function<void()> present;  // Must not throw.
        std::function<void()> end;      // Must not throw.
    };

    explicit PresenterThread(Work work);
    PresenterThread(const PresenterThread&) = delete;
    PresenterThread& operator=(const PresenterThread&) = delete;
    ~PresenterThread();

    // Each waits for `begin` or `end`, and does nothing if the thread is already as asked.
    void start();
    void stop();

    // If not, leave every window and presenter as it is. A forked child has none of the threads, and when
    // Xlib loses its server it calls exit() on one thread and locks all others out.
    static bool can_be_stopped();

    void set_refresh_period(Clock::duration period);

    // Never waits for the thread.
    void wake(Urgency urgency);

    // Runs `task` on the thread, and throws what it throws.
    void run(const std::function<void()>& task);

private:
    void loop();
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
    bool pending_ = false;
    bool settling_ = false;
    Clock::time_point complete_at_;
    Clock::time_point last_presented_at_;
    Clock::duration refresh_period_{};
};

}  // namespace hybrid
