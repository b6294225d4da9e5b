#include "host/video_mutex.h"

#include <chrono>
#include <memory>
#include <thread>

#include "support/lasting.h"

namespace hybrid {
namespace {

// Far cheaper than saving the whole environment. On x86, fegetexcept reads only the x87 unit's masks.
bool any_trap_is_on() {
#ifdef __SSE__
    constexpr unsigned kAllMasked = 0x1f80;
    if ((__builtin_ia32_stmxcsr() & kAllMasked) != kAllMasked) return true;
#endif
    return fegetexcept() > 0;
}

}  // namespace

void VideoMutex::lock() {
    mutex_.lock();
    mask_traps();
}

bool VideoMutex::try_lock() {
    if (!mutex_.try_lock()) return false;
    mask_traps();
    return true;
}

void VideoMutex::unlock() {
    if (--depth_ == 0 && traps_were_on_) std::fesetenv(&games_environment_);
    mutex_.unlock();
}

void VideoMutex::seize() {
    constexpr int kPatienceMs = 500;
    for (int waited_ms = 0; !try_lock(); ++waited_ms) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        if (waited_ms == kPatienceMs) std::construct_at(this);
    }
}

void VideoMutex::mask_traps() {
    if (depth_++ > 0) return;
    traps_were_on_ = any_trap_is_on();
    if (traps_were_on_) std::feholdexcept(&games_environment_);
}

VideoMutex& video_mutex() {
    static Lasting<VideoMutex> mutex;
    return mutex.object;
}

}  // namespace hybrid
