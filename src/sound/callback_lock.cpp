#include "sound/callback_lock.h"

namespace hybrid::sound {

bool CallbackLock::acquire() {
    std::unique_lock lock(mutex_);
    freed_.wait(lock, [&] { return closed_ || depth_ == 0 || holder_ == std::this_thread::get_id(); });
    if (closed_) return false;
    holder_ = std::this_thread::get_id();
    ++depth_;
    return true;
}

void CallbackLock::release() {
    const std::lock_guard lock(mutex_);
    if (depth_ == 0 || holder_ != std::this_thread::get_id()) return;
    if (--depth_ == 0) freed_.notify_all();
}

void CallbackLock::release_fully() {
    while (is_held_here()) release();
}

void CallbackLock::close() {
    const std::lock_guard lock(mutex_);
    closed_ = true;
    freed_.notify_all();
}

bool CallbackLock::is_held_here() {
    const std::lock_guard lock(mutex_);
    return depth_ > 0 && holder_ == std::this_thread::get_id();
}

}  // namespace hybrid::sound
