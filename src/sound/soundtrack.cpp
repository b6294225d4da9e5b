#include "sound/soundtrack.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <mutex>

#include "support/lasting.h"
#include "support/log.h"

namespace hybrid::sound {
namespace {

using namespace std::chrono_literals;

// A buffer that comes this much after the end of the last one follows a pause, not a late callback.
constexpr std::int64_t kShortestPauseFrames = kRate / 10;

struct Mix {
    std::mutex mutex;
    std::int64_t first_frame = 0;
    std::deque<std::int16_t> samples;
};

constinit std::atomic<bool> kept = false;

Mix& mix() {
    static Lasting<Mix> lasting;
    return lasting.object;
}

std::int64_t frame_at(clock::Time time) { return time / 1ms * kRate / 1000; }

}  // namespace

void keep_soundtrack(bool keep) {
    if (keep == kept) return;
    const std::lock_guard lock(mix().mutex);
    mix().first_frame = frame_at(clock::game_time());
    mix().samples.clear();
    kept = keep;
}

Samples take_soundtrack(clock::Time time) {
    Mix& all = mix();
    const std::lock_guard lock(all.mutex);
    const std::int64_t frames = std::max<std::int64_t>(frame_at(time) - all.first_frame, 0);
    Samples taken(frames * kChannels);
    const auto end = all.samples.begin() + std::min(taken.size(), all.samples.size());
    std::copy(all.samples.begin(), end, taken.begin());
    all.samples.erase(all.samples.begin(), end);
    all.first_frame += frames;
    return taken;
}

void Tap::add(const SDL_AudioSpec& spec, std::span<const Uint8> buffer) noexcept try {
    if (!kept) return;
    if (!converter_)
        converter_.reset(
            sdl2().NewAudioStream(spec.format, spec.channels, spec.freq, AUDIO_S16SYS, kChannels, kRate));
    if (!converter_ || sdl2().AudioStreamPut(converter_.get(), buffer.data(), buffer.size()) != 0)
        throw sdl2_error("cannot convert it");
    Samples added(sdl2().AudioStreamAvailable(converter_.get()) / sizeof(std::int16_t));
    if (added.empty()) return;
    sdl2().AudioStreamGet(converter_.get(), added.data(), added.size() * sizeof(std::int16_t));

    Mix& all = mix();
    const std::lock_guard lock(all.mutex);
    const std::int64_t now = frame_at(clock::game_time());
    if (next_frame_ < all.first_frame || next_frame_ < now - kShortestPauseFrames)
        next_frame_ = std::max(now, all.first_frame);
    const std::size_t first = (next_frame_ - all.first_frame) * kChannels;
    all.samples.resize(std::max(all.samples.size(), first + added.size()));
    const auto under = all.samples.begin() + first;
    std::transform(added.begin(), added.end(), under, under,
                   [](int a, int b) { return std::clamp(a + b, INT16_MIN, INT16_MAX); });
    next_frame_ += added.size() / kChannels;
} catch (const std::exception& error) {
    kept = false;
    log::warn("The sound is no longer recorded: %s", error.what());
}

}  // namespace hybrid::sound
