#include "video/schedule/presenter_thread.h"

#include <pthread.h>
#include <unistd.h>

#include <atomic>
#include <cstdlib>
#include <memory>
#include <shared_mutex>
#include <utility>
#include <vector>

#include "host/backend.h"
#include "support/error.h"
#include "support/lasting.h"
#include "support/signals.h"

namespace hybrid {
namespace {

using namespace std::chrono_literals;

constexpr auto kLongestExit = 2s;

struct Registry {
    std::mutex mutex;
    std::vector<PresenterThread*> threads;
    std::atomic<pid_t> process = 0;  // That the threads are in, if there are any.
    std::atomic<bool> one_is_stuck = false;
    std::shared_mutex at_work;  // Shared by the threads that are not waiting.
};

thread_local bool is_presenter = false;

// The strongest since this thread's last update. Only a stronger one is news.
thread_local Sign sign_given = Sign::slept;

Registry& registry() {
    static Lasting<Registry> instance;
    return instance.object;
}

// A child would inherit the locks of Xlib and GL that a presenter holds, and GL takes them at exit.
int fork_between_frames() {
    return pthread_atfork(
        [] {
            if (!is_presenter) registry().at_work.lock();
        },
        [] {
            if (!is_presenter) registry().at_work.unlock();
        },
        [] { std::construct_at(&registry().at_work); });
}

bool threads_are_in_reach() {
    const pid_t process = registry().process;
    return (process == 0 || process == getpid()) && !is_presenter && !registry().one_is_stuck;
}

}  // namespace

PresenterThread::PresenterThread(Work work) : work_(std::move(work)) {
    [[maybe_unused]] static const int arranged = fork_between_frames();
    const std::lock_guard lock(registry().mutex);
    registry().process = getpid();
    registry().threads.push_back(this);
}

PresenterThread::~PresenterThread() {
    stop();
    const std::lock_guard lock(registry().mutex);
    std::erase(registry().threads, this);
    if (registry().threads.empty()) registry().process = 0;
}

void PresenterThread::start() {
    {
        const std::lock_guard control(control_mutex_);
        if (thread_.joinable()) return;
        std::unique_lock lock(mutex_);
        stopping_ = false;
        running_ = true;
        thread_ = std::thread([this] { loop(); });
        task_ = &work_.begin;
        task_done_.wait(lock, [&] { return task_ == nullptr; });
    }
    if (const std::exception_ptr failure = std::exchange(task_failure_, nullptr)) {
        stop();
        std::rethrow_exception(failure);
    }
    // Registered after GL has loaded, so that it runs before GL's own exit handlers.
    std::atexit(stop_all);
    // LLVM registers more exit handlers whenever it compiles a shader, and those would run before ours. But
    // exit() destroys the thread's thread_local objects before it runs any handler.
    struct StopAtExit {
        ~StopAtExit() { stop_all(); }
    };
    if (gettid() == getpid()) thread_local const StopAtExit main_thread_only;
}

void PresenterThread::stop() {
    const std::lock_guard control(control_mutex_);
    if (!thread_.joinable()) return;
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    work_arrived_.notify_one();
    thread_.join();
}

void PresenterThread::set_refresh_period(Clock::duration period) {
    const std::lock_guard lock(mutex_);
    schedule_.set_refresh_period(period);
}

void PresenterThread::updated(Update update, bool changed) {
    sign_given = Sign::none;
    std::unique_lock lock(mutex_);
    updater_ = std::this_thread::get_id();
    schedule_.updated(Clock::now(), update, changed);
    wake_if_due_sooner(lock);
}

void PresenterThread::invalidate() {
    std::unique_lock lock(mutex_);
    schedule_.invalidated(Clock::now());
    wake_if_due_sooner(lock);
}

bool PresenterThread::is_idle() {
    const std::lock_guard lock(mutex_);
    return wakes_at_ == Clock::time_point::max();
}

void PresenterThread::game_pauses(Sign sign) {
    if (sign <= sign_given) return;
    sign_given = sign;
    if (!threads_are_in_reach()) return;
    const std::lock_guard guard(registry().mutex);
    for (PresenterThread* thread : registry().threads) {
        std::unique_lock lock(thread->mutex_);
        if (thread->updater_ != std::this_thread::get_id()) continue;
        thread->schedule_.paused(Clock::now(), sign);
        thread->wake_if_due_sooner(lock);
    }
}

void PresenterThread::wake_if_due_sooner(std::unique_lock<std::mutex>& lock) {
    const std::optional due = schedule_.due();
    if (!due || *due >= wakes_at_) return;
    wakes_at_ = Clock::time_point::min();
    lock.unlock();
    work_arrived_.notify_one();
}

void PresenterThread::run(const std::function<void()>& task) {
    const std::lock_guard control(control_mutex_);
    std::unique_lock lock(mutex_);
    if (stopping_) throw Error("The display is paused");
    task_ = &task;
    work_arrived_.notify_one();
    task_done_.wait(lock, [&] { return task_ == nullptr; });
    if (task_failure_) std::rethrow_exception(std::exchange(task_failure_, nullptr));
}

void PresenterThread::loop() {
    is_presenter = true;
    block_process_signals();
    pthread_setname_np(pthread_self(), "sdl-hybrid");
    std::unique_lock lock(mutex_);
    for (wait_until_due(lock); !stopping_; wait_until_due(lock)) {
        const std::function<void()>* const task = task_;
        if (!task) schedule_.taken(Clock::now());
        lock.unlock();
        std::exception_ptr failure;
        bool again = false;
        try {
            const std::shared_lock working(registry().at_work);
            if (task)
                (*task)();
            else
                again = work_.present();
        } catch (const std::exception&) {
            failure = std::current_exception();
        }
        lock.lock();
        if (again) schedule_.invalidated(Clock::now());
        if (!task) continue;
        task_failure_ = std::move(failure);
        task_ = nullptr;
        task_done_.notify_all();
    }
    lock.unlock();
    work_.end();
    lock.lock();
    running_ = false;
    task_done_.notify_all();
}

void PresenterThread::wait_until_due(std::unique_lock<std::mutex>& lock) {
    while (!stopping_ && !task_) {
        const std::optional due = schedule_.due();
        if (due && *due <= Clock::now()) break;
        wakes_at_ = due.value_or(Clock::time_point::max());
        if (due)
            work_arrived_.wait_until(lock, *due);
        else
            work_arrived_.wait(lock);
    }
    wakes_at_ = Clock::time_point::min();
}

bool PresenterThread::can_be_stopped() { return threads_are_in_reach() && !x_server_is_lost(); }

// A game may exit without SDL_Quit.
void PresenterThread::stop_all() {
    if (!threads_are_in_reach()) return;
    const std::lock_guard guard(registry().mutex);
    for (PresenterThread* thread : registry().threads) {
        std::unique_lock lock(thread->mutex_);
        thread->stopping_ = true;
        thread->work_arrived_.notify_one();
        if (!thread->task_done_.wait_for(lock, kLongestExit, [&] { return !thread->running_; }))
            registry().one_is_stuck = true;
    }
}

}  // namespace hybrid
