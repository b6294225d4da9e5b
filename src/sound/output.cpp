#include "sound/output.h"

#include <algorithm>
#include <string_view>
#include <tuple>

#include "clock/clock.h"
#include "clock/speed.h"

namespace hybrid::sound {
namespace {

// The most that waits for a sound card under the virtual clock, unless that is less than four buffers.
constexpr int kLongestQueueMs = 250;

bool driver_is_dummy() {
    const char* name = sdl2().GetCurrentAudioDriver();
    return name && std::string_view(name) == "dummy";
}

}  // namespace

Output::Output(const SDL_AudioSpec& wanted, const Opener& open)
    : spec_(wanted), audible_(!driver_is_dummy()) {
    if (!clock::time_has_started()) clock::start();
    const bool paced_here = !audible_ || clock::is_virtual();
    const SDL_AudioCallback fill_for_card = [](void* self, Uint8* buffer, int bytes) {
        static_cast<Output*>(self)->fill({buffer, static_cast<std::size_t>(bytes)});
    };
    spec_.callback = paced_here ? nullptr : fill_for_card;
    spec_.userdata = this;
    device_ = open(spec_);
    if (!device_) throw sdl2_error("Couldn't open the audio device");
    spec_.callback = wanted.callback;
    spec_.userdata = wanted.userdata;
    try {
        if (paced_here) {
            buffer_.resize(spec_.size);
            pacer_ = std::make_unique<Pacer>(
                spec_.freq, spec_.samples, [this] { fill_and_pass_on(); },
                [lock = lock_] { return lock->is_held_here(); });
        }
    } catch (const std::exception&) {
        sdl2().CloseAudioDevice(device_);
        throw;
    }
    if (audible_) sdl2().PauseAudioDevice(device_, 0);
}

Output::Output(const SDL_AudioSpec& wanted)
    : Output(wanted, [](SDL_AudioSpec& spec) {
          const SDL_AudioSpec asked = spec;
          return sdl2().OpenAudioDevice(nullptr, 0, &asked, &spec, 0);
      }) {}

Output::~Output() {
    // A forked child has none of the sound's threads, and its connection to the sound server is the parent's.
    if (getpid() != process_) {
        std::ignore = pacer_.release();
        return;
    }
    lock_->close();
    pacer_.reset();
    sdl2().CloseAudioDevice(device_);
}

SDL_AudioStatus Output::status() const {
    if (sdl2().GetAudioDeviceStatus(device_) == SDL_AUDIO_STOPPED) return SDL_AUDIO_STOPPED;
    return paused_ ? SDL_AUDIO_PAUSED : SDL_AUDIO_PLAYING;
}

void Output::fill(std::span<Uint8> buffer) {
    std::fill(buffer.begin(), buffer.end(), spec_.silence);
    if (paused_ || clock::is_paused() || !lock_->acquire()) return;
    const bool playing = !paused_;
    if (playing) spec_.callback(spec_.userdata, buffer.data(), static_cast<int>(buffer.size()));
    lock_->release_fully();
    if (playing) tap_.add(spec_, buffer);
}

void Output::fill_and_pass_on() {
    fill(buffer_);
    if (!audible_) return;
    const Uint32 most_buffers = std::max(spec_.freq / 1000 * kLongestQueueMs / spec_.samples, 4);
    if (sdl2().GetQueuedAudioSize(device_) < most_buffers * spec_.size)
        sdl2().QueueAudio(device_, buffer_.data(), spec_.size);
}

}  // namespace hybrid::sound
