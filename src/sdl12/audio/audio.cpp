#include <array>
#include <atomic>
#include <bit>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <utility>

#include "sdl12/abi.h"
#include "sdl12/audio/driver.h"
#include "sdl12/audio/format.h"
#include "sdl12/audio/mix.h"
#include "sdl12/subsystems.h"
#include "sound/output.h"
#include "support/text.h"

namespace sdl12 {

enum class AudioStatus { stopped, playing, paused };

namespace {

using hybrid::sound::CallbackLock;
using hybrid::sound::Output;

constexpr int kLeastRate = 1000;
constexpr int kMostRate = 384000;

std::atomic<bool> running = false;
AudioSpec opened{};  // Does not change while there is an output.
thread_local bool in_callback = false;

// Owned, but not by objects: the sound must go on through static destruction until the game's own SDL_Quit.
AudioDriver* driver = nullptr;
std::atomic<Output*> output = nullptr;

// Keeps other threads from using the output while it closes. Never held for long.
constinit std::mutex output_mutex;

std::shared_ptr<CallbackLock> callback_lock() {
    const std::lock_guard lock(output_mutex);
    return output ? output.load()->callback_lock() : nullptr;
}

void set_paused(bool paused) {
    const std::lock_guard lock(output_mutex);
    if (output) output.load()->set_paused(paused);
}

Output* take_output() {
    const std::lock_guard lock(output_mutex);
    return output.exchange(nullptr);
}

int number_from(const char* variable, int fallback) {
    const char* text = std::getenv(variable);
    const long number = text ? std::strtol(text, nullptr, 10) : 0;
    return number > 0 && number <= kMostRate ? static_cast<int>(number) : fallback;
}

AudioFormat default_format() {
    constexpr std::array<std::pair<std::string_view, AudioFormat>, 9> kNames{{
        {"u8", kAudioU8},
        {"s8", kAudioS8},
        {"u16", kAudioU16Lsb | kNativeOrder},
        {"u16sys", kAudioU16Lsb | kNativeOrder},
        {"u16lsb", kAudioU16Lsb},
        {"u16msb", kAudioU16Msb},
        {"s16sys", kAudioS16Lsb | kNativeOrder},
        {"s16lsb", kAudioS16Lsb},
        {"s16msb", kAudioS16Msb},
    }};
    const char* text = std::getenv("SDL_AUDIO_FORMAT");
    const std::string wanted = hybrid::lower_case(text ? text : "");
    for (const auto& [name, format] : kNames)
        if (name == wanted) return format;
    return kAudioS16Lsb | kNativeOrder;
}

// Fills in what the game left open, and what follows from the rest.
void complete(AudioSpec& spec) {
    constexpr unsigned kDefaultBufferMs = 46;
    if (spec.freq == 0) spec.freq = number_from("SDL_AUDIO_FREQUENCY", 22050);
    if (spec.format == 0) spec.format = default_format();
    if (spec.channels == 0) spec.channels = number_from("SDL_AUDIO_CHANNELS", 2);
    if (spec.freq < kLeastRate || spec.freq > kMostRate)
        throw hybrid::Error(hybrid::format("The audio rate must be from %d to %d Hz", kLeastRate, kMostRate));
    if (!is_known(spec.format)) throw hybrid::Error("Unsupported audio format");
    if (spec.channels != 1 && spec.channels != 2 && spec.channels != 4 && spec.channels != 6)
        throw hybrid::Error("Audio must have 1, 2, 4 or 6 channels");
    if (spec.samples == 0) spec.samples = number_from("SDL_AUDIO_SAMPLES", 0);
    if (spec.samples == 0) spec.samples = std::bit_ceil(spec.freq / 1000 * kDefaultBufferMs);
    spec.silence = spec.format == kAudioU8 ? 0x80 : 0;
    spec.size = sample_bytes(spec.format) * spec.channels * spec.samples;
}

void fill_buffer(void*, Uint8* buffer, int length) {
    std::memset(buffer, opened.silence, length);
    in_callback = true;
    opened.callback(opened.userdata, buffer, length);
    in_callback = false;
}

void open_output(AudioSpec& spec) {
    running = true;
    if (!driver) driver = new AudioDriver(nullptr);
    if (output) throw hybrid::Error("Audio device is already opened");
    if (!spec.callback) throw hybrid::Error("SDL_OpenAudio() passed a NULL callback");
    complete(spec);
    opened = spec;
    SDL_AudioSpec wanted{};
    wanted.freq = spec.freq;
    wanted.format = spec.format;
    wanted.channels = spec.channels;
    wanted.samples = spec.samples;
    wanted.callback = fill_buffer;
    output = new Output(wanted);
}

// As on classic, a machine without sound fails only at SDL_OpenAudio, which games are ready for.
void start_with(const char* name) {
    if (!running.exchange(true)) guarded([&] { driver = new AudioDriver(name); });
}

}  // namespace

void start_audio() { start_with(nullptr); }

void stop_audio() {
    set_paused(true);
    if (in_callback) return;  // The thread cannot wait for itself: it stays silent until the next stop.
    const KillShield shield;
    delete take_output();
    delete std::exchange(driver, nullptr);
    running = false;
}

bool audio_running() { return running; }

void release_audio_lock() {
    if (const auto lock = callback_lock()) lock->release_fully();
}

SDL12_EXPORT(int, SDL_AudioInit, (const char* name)) {
    stop_audio();
    start_with(name);
    return 0;
}

SDL12_EXPORT(void, SDL_AudioQuit, ()) { stop_audio(); }

SDL12_EXPORT(char*, SDL_AudioDriverName, (char* name, int size)) {
    if (!driver || !name || size <= 0) return nullptr;
    std::snprintf(name, size, "%s", driver->name());
    return name;
}

SDL12_EXPORT(int, SDL_OpenAudio, (AudioSpec * desired, AudioSpec* obtained)) {
    if (!desired) return fail(-1, "SDL_OpenAudio() passed a NULL specification");
    return guarded(-1, [&] {
        open_output(*desired);
        if (obtained) *obtained = opened;
        return 0;
    });
}

SDL12_EXPORT(void, SDL_CloseAudio, ()) { stop_audio(); }

SDL12_EXPORT(AudioStatus, SDL_GetAudioStatus, ()) {
    const std::lock_guard lock(output_mutex);
    const SDL_AudioStatus status = output ? output.load()->status() : SDL_AUDIO_STOPPED;
    if (status == SDL_AUDIO_STOPPED) return AudioStatus::stopped;
    return status == SDL_AUDIO_PAUSED ? AudioStatus::paused : AudioStatus::playing;
}

SDL12_EXPORT(void, SDL_PauseAudio, (int pause)) { set_paused(pause != 0); }

// A thread that is killed while it waits here ends once it has the lock, which it then gives up.
SDL12_EXPORT(void, SDL_LockAudio, ()) {
    const KillShield shield;
    if (const auto lock = callback_lock()) lock->acquire();
}

SDL12_EXPORT(void, SDL_UnlockAudio, ()) {
    if (const auto lock = callback_lock()) lock->release();
}

SDL12_EXPORT(void, SDL_MixAudio,
             (std::uint8_t* sum, const std::uint8_t* sound, std::uint32_t length, int volume)) {
    if (volume == 0 || length == 0) return;
    if (!sum || !sound) return set_error("SDL_MixAudio() passed a NULL buffer");
    const AudioFormat format = in_callback || output ? opened.format : kAudioS16Lsb;
    if (sample_bytes(format) == 2 && !(format & kSignedSamples))
        return set_error("SDL_MixAudio(): unknown audio format");
    mix(sum, sound, length, format, volume);
}

}  // namespace sdl12
