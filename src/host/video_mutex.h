#pragma once

#include <cfenv>
#include <mutex>

namespace hybrid {

// Held for every call of SDL2's video and event functions, since games make them from several threads. It is
// the outermost of our locks, and a thread may take it again.
//
// It also masks floating-point traps while it is held. Free Pascal and Fortran unmask them, and GL drivers
// divide by zero as a matter of course. Threads that start under the lock keep the masks.
class VideoMutex {
public:
    void lock();
    bool try_lock();
    void unlock();

    // For a thread that is ending the process: locks for good, even if the holder is never going to unlock.
    void seize();

    // For a game that takes the lock itself, and whose traps must stay as they are.
    std::recursive_mutex& plain() { return mutex_; }

private:
    void mask_traps();

    std::recursive_mutex mutex_;
    int depth_ = 0;
    bool traps_were_on_ = false;
    std::fenv_t games_environment_{};
};

VideoMutex& video_mutex();

}  // namespace hybrid
