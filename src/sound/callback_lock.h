#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

namespace hybrid::sound {

// The lock of SDL_LockAudio, which keeps the sound's callback out. It nests. Unlike SDL2's, it lets a device
// close while the game holds it. Any thread.
class CallbackLock {
public:
    // Returns false, without the lock, once it is closed.
    bool acquire();

    // These do nothing on a thread that does not hold it.
    void release();
    void release_fully();

    // Turns away all who wait, now or later.
    void close();

    [[nodiscard]] bool is_held_here();

private:
    std::mutex mutex_;
    std::condition_variable freed_;
    std::thread::id holder_;
    int depth_ = 0;
    bool closed_ = false;
};

}  // namespace hybrid::sound
