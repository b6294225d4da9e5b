#include "sound/pacer.h"

#include <unistd.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "clock/clock.h"
#include "clock/thread_states.h"
#include "support/signals.h"

namespace hybrid::sound {
namespace {

using namespace std::chrono_literals;
using clock::Time;

// More real time than this, once lost, is not made up for in a burst.
constexpr auto kMostLag = 250ms;

// A callback that is found asleep this many times in a row is waiting for the game, which must then go on.
constexpr int kLooksAtSleeper = 8;
constexpr auto kBetweenLooks = 2ms;

}  // namespace

struct Pacer::State {
    using Lock = std::unique_lock<std::mutex>;

    // From the count of frames, so that rounding does not add up.
    [[nodiscard]] Time due() const {
        return start + std::chrono::seconds(frames / rate_hz) + Time(1s) * (frames % rate_hz) / rate_hz;
    }

    void fill_unlocked(Lock& lock) const {
        lock.unlock();
        fill();
        lock.lock();
    }

    void run_in_real_time() {
        Lock lock(mutex);
        while (!changed.wait_for(lock, due() - clock::real_time(), [&] { return stopping; })) {
            fill_unlocked(lock);
            frames += frames_per_buffer;
            start += std::max(clock::real_time() - due() - kMostLag, Time::zero());
        }
    }

    void run_on_request() {
        clock::follow_virtual_time();
        Lock lock(mutex);
        filler = gettid();
        for (;;) {
            changed.wait(lock, [&] { return stopping || requested; });
            if (stopping) return;
            filling = true;
            fill_unlocked(lock);
            requested = filling = false;
            changed.notify_all();
        }
    }

    // Returns false if the callback is waiting for something.
    bool await_buffer(Lock& lock) {
        for (int looks = 0; looks < kLooksAtSleeper;) {
            if (changed.wait_for(lock, kBetweenLooks, [&] { return stopping || !requested; }))
                return !stopping;
            looks = filling && clock::thread_is_asleep(filler) ? looks + 1 : 0;
        }
        return false;
    }

    // The timer's callback. Returns the ms until the next buffer.
    std::uint32_t request_due_buffers() {
        Lock lock(mutex);
        if (stopping) return 0;
        if (must_wait()) return 1;
        while (due() < clock::game_time() + 1ms) {
            frames += frames_per_buffer;
            requested = true;
            changed.notify_all();
            if (!await_buffer(lock)) break;
        }
        return std::max<std::int64_t>((due() - clock::game_time()) / 1ms, 1);
    }

    int rate_hz = 0;
    int frames_per_buffer = 0;
    std::function<void()> fill;
    std::function<bool()> must_wait;

    std::mutex mutex;
    std::condition_variable changed;
    Time start{};
    std::int64_t frames = 0;
    pid_t filler = 0;
    bool requested = false;
    bool filling = false;
    bool stopping = false;
};

Pacer::Pacer(int rate_hz, int frames_per_buffer, std::function<void()> fill, std::function<bool()> must_wait)
    : state_(std::make_shared<State>()) {
    state_->rate_hz = rate_hz;
    state_->frames_per_buffer = frames_per_buffer;
    state_->fill = std::move(fill);
    state_->must_wait = std::move(must_wait);
    state_->start = clock::game_time();
    if (clock::is_virtual())
        timer_ = clock::add_device_timer(
            1, [state = state_](std::uint32_t) { return state->request_due_buffers(); });
    try {
        thread_ = std::thread([state = state_, is_virtual = timer_ != 0] {
            block_process_signals();
            is_virtual ? state->run_on_request() : state->run_in_real_time();
        });
    } catch (const std::exception&) {
        clock::remove_timer(timer_);
        throw;
    }
}

Pacer::~Pacer() {
    if (timer_ != 0) clock::remove_timer(timer_);
    {
        const std::lock_guard lock(state_->mutex);
        state_->stopping = true;
    }
    state_->changed.notify_all();
    thread_.join();
}

}  // namespace hybrid::sound
