#pragma once

#include <unistd.h>

#include <atomic>
#include <functional>
#include <memory>
#include <vector>

#include "host/sdl2.h"
#include "sound/callback_lock.h"
#include "sound/pacer.h"
#include "sound/soundtrack.h"

namespace hybrid::sound {

// An open audio device, which starts paused. Any thread, but it cannot be destroyed from its callback.
//
// A sound card sets the callback's pace, except under the virtual clock, where it gets what it has time to
// play. SDL2's dummy driver never does: it sleeps for a rounded-up buffer, so 735 samples run at 0.72x.
class Output {
public:
    // Opens an SDL2 device for the specification, leaves in it what was granted, and returns zero on failure.
    using Opener = std::function<SDL_AudioDeviceID(SDL_AudioSpec&)>;

    // Throws Error if it cannot be opened. SDL2's audio subsystem must outlive it.
    Output(const SDL_AudioSpec& wanted, const Opener& open);

    // The default device, in exactly this format.
    explicit Output(const SDL_AudioSpec& wanted);

    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    ~Output();

    // Does not wait for the callback.
    void set_paused(bool paused) { paused_ = paused; }
    [[nodiscard]] SDL_AudioStatus status() const;

    // Shared, so that a thread may wait for it while another closes the device.
    [[nodiscard]] const std::shared_ptr<CallbackLock>& callback_lock() const { return lock_; }
    void lock() const { lock_->acquire(); }
    void unlock() const { lock_->release(); }

    [[nodiscard]] SDL_AudioDeviceID device() const { return device_; }
    [[nodiscard]] const SDL_AudioSpec& spec() const { return spec_; }

private:
    void fill(std::span<Uint8> buffer);
    void fill_and_pass_on();

    SDL_AudioSpec spec_;
    SDL_AudioDeviceID device_ = 0;
    bool audible_;
    pid_t process_ = getpid();
    std::atomic<bool> paused_ = true;
    std::shared_ptr<CallbackLock> lock_ = std::make_shared<CallbackLock>();
    Tap tap_;
    std::vector<Uint8> buffer_;
    std::unique_ptr<Pacer> pacer_;
};

}  // namespace hybrid::sound
