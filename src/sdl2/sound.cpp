// The program's sound. Under the virtual clock each device is a sound::Output. Otherwise it stays SDL2's, and
// we only listen, for a video.
#include <algorithm>
#include <atomic>
#include <deque>
#include <map>
#include <memory>
#include <mutex>

#include "clock/clock.h"
#include "sdl2/hooks.h"
#include "sdl2/sound.h"
#include "sound/output.h"
#include "support/lasting.h"

namespace hybrid::plugin {
namespace {

using sound::Output;

// The device of SDL_OpenAudio and its kin.
constexpr SDL_AudioDeviceID kLegacyDevice = 1;

struct Device {
    SDL_AudioSpec programs{};         // As granted, with the program's own callback.
    std::atomic<bool> paused = true;  // By the program.
    sound::Tap tap;
    std::mutex queue_mutex;
    std::deque<Uint8> queue;
    std::unique_ptr<Output> output;  // Last, so that its callback ends first.
};

struct Devices {
    std::mutex mutex;
    std::map<SDL_AudioDeviceID, std::shared_ptr<Device>> by_id;
};

constinit std::atomic<bool> silenced = false;

Devices& devices() {
    static Lasting<Devices> lasting;
    return lasting.object;
}

std::shared_ptr<Device> device_of(SDL_AudioDeviceID id) {
    const std::lock_guard lock(devices().mutex);
    const auto found = devices().by_id.find(id);
    return found == devices().by_id.end() ? nullptr : found->second;
}

// Null unless it is on the virtual clock. The program may not close a device while it uses it.
Output* output_of(SDL_AudioDeviceID id) {
    const std::shared_ptr device = device_of(id);
    return device ? device->output.get() : nullptr;
}

void call_and_listen(void* self, Uint8* buffer, int bytes) {
    auto& device = *static_cast<Device*>(self);
    device.programs.callback(device.programs.userdata, buffer, bytes);
    device.tap.add(device.programs, {buffer, static_cast<std::size_t>(bytes)});
}

void drain_queue(void* self, Uint8* buffer, int bytes) {
    auto& device = *static_cast<Device*>(self);
    const std::lock_guard lock(device.queue_mutex);
    const auto end = device.queue.begin() + std::min<std::size_t>(bytes, device.queue.size());
    std::copy(device.queue.begin(), end, buffer);
    device.queue.erase(device.queue.begin(), end);
}

// Returns zero on failure. Otherwise `spec` is what was granted.
SDL_AudioDeviceID open_with(SDL_AudioSpec& spec, const Output::Opener& open) {
    const auto device = std::make_shared<Device>();
    SDL_AudioSpec ours = spec;
    SDL_AudioDeviceID id = 0;
    if (!clock::is_virtual() || !spec.callback) ours.userdata = device.get();
    if (clock::is_virtual()) {
        if (!spec.callback) ours.callback = drain_queue;
        device->output = std::make_unique<Output>(ours, open);
        ours = device->output->spec();
        id = device->output->device();
    } else {
        if (spec.callback) ours.callback = call_and_listen;
        id = open(ours);
        if (id == 0) return 0;
    }
    ours.callback = spec.callback;
    ours.userdata = spec.userdata;
    spec = device->programs = ours;
    const std::lock_guard lock(devices().mutex);
    devices().by_id[id] = device;
    return id;
}

SDL_AudioDeviceID open_device(const char* name, int captures, const SDL_AudioSpec* wanted,
                              SDL_AudioSpec* granted, int changes) {
    if (captures || !wanted) return sdl2().OpenAudioDevice(name, captures, wanted, granted, changes);
    SDL_AudioSpec spec = *wanted;
    const SDL_AudioDeviceID id = open_with(spec, [&](SDL_AudioSpec& ours) {
        const SDL_AudioSpec asked = ours;
        return sdl2().OpenAudioDevice(name, 0, &asked, &ours, changes);
    });
    if (id != 0 && granted) *granted = spec;
    return id;
}

int open_legacy(SDL_AudioSpec* wanted, SDL_AudioSpec* granted) {
    if (!wanted) return sdl2().OpenAudio(wanted, granted);
    SDL_AudioSpec spec = *wanted;
    const SDL_AudioDeviceID id = open_with(spec, [&](SDL_AudioSpec& ours) -> SDL_AudioDeviceID {
        // Without `granted`, SDL2 does not say what it takes for a field that is zero.
        if (!granted && ours.samples == 0) ours.samples = 1024;
        SDL_AudioSpec asked = ours;
        return (granted ? sdl2().OpenAudio(&asked, &ours) : sdl2().OpenAudio(&ours, nullptr)) == 0
                   ? kLegacyDevice
                   : 0;
    });
    if (id == 0) return -1;
    *(granted ? granted : wanted) = spec;
    return 0;
}

void close_device(SDL_AudioDeviceID id) {
    const std::shared_ptr device = device_of(id);
    if (!device || !device->output) sdl2().CloseAudioDevice(id);
    const std::lock_guard lock(devices().mutex);
    devices().by_id.erase(id);
}

void pause_device(SDL_AudioDeviceID id, int paused) {
    const std::shared_ptr device = device_of(id);
    if (!device) return sdl2().PauseAudioDevice(id, paused);
    if (device->output) return device->output->set_paused(paused != 0);
    device->paused = paused != 0;
    sdl2().PauseAudioDevice(id, paused || silenced);
}

SDL_AudioStatus status_of(SDL_AudioDeviceID id) {
    const std::shared_ptr device = device_of(id);
    if (device && device->output) return device->output->status();
    const SDL_AudioStatus status = sdl2().GetAudioDeviceStatus(id);
    return status == SDL_AUDIO_PAUSED && device && !device->paused ? SDL_AUDIO_PLAYING : status;
}

// An Output falls silent by itself while the clock is paused.
void set_silenced(bool silent) {
    silenced = silent;
    std::unique_lock lock(devices().mutex);
    const auto open = devices().by_id;
    lock.unlock();
    for (const auto& [id, device] : open)
        if (!device->output) sdl2().PauseAudioDevice(id, device->paused || silent);
}

void lock_device(SDL_AudioDeviceID id) {
    const Output* output = output_of(id);
    output ? output->lock() : sdl2().LockAudioDevice(id);
}

void unlock_device(SDL_AudioDeviceID id) {
    const Output* output = output_of(id);
    output ? output->unlock() : sdl2().UnlockAudioDevice(id);
}

// Null unless the device's queue is ours.
std::shared_ptr<Device> queue_of(SDL_AudioDeviceID id) {
    const std::shared_ptr device = device_of(id);
    return device && device->output && !device->programs.callback ? device : nullptr;
}

int queue_audio(SDL_AudioDeviceID id, const void* data, Uint32 bytes) {
    const std::shared_ptr device = device_of(id);
    if (!device) return sdl2().QueueAudio(id, data, bytes);
    if (device->programs.callback) return set_error("Audio device has a callback, queueing not allowed");
    const std::span sound(static_cast<const Uint8*>(data), bytes);
    const std::lock_guard lock(device->queue_mutex);
    if (!device->output) {
        device->tap.add(device->programs, sound);
        return sdl2().QueueAudio(id, data, bytes);
    }
    device->queue.insert(device->queue.end(), sound.begin(), sound.end());
    return 0;
}

Uint32 queued_size(SDL_AudioDeviceID id) {
    const std::shared_ptr device = queue_of(id);
    if (!device) return output_of(id) ? 0 : sdl2().GetQueuedAudioSize(id);
    // A program may spin on this until there is room.
    clock::read_for_c_library();
    const std::lock_guard lock(device->queue_mutex);
    return device->queue.size();
}

void clear_queue(SDL_AudioDeviceID id) {
    const std::shared_ptr device = queue_of(id);
    if (!device) return sdl2().ClearQueuedAudio(id);
    const std::lock_guard lock(device->queue_mutex);
    device->queue.clear();
}

template <auto Call, typename... Arguments>
auto on_legacy_device(Arguments... arguments) {
    return Call(kLegacyDevice, arguments...);
}

}  // namespace

void in_silence(const std::function<void()>& action) {
    set_silenced(true);
    try {
        action();
    } catch (const std::exception&) {
        set_silenced(false);
        throw;
    }
    set_silenced(false);
}

void close_sound_devices() {
    for (;;) {
        std::unique_lock lock(devices().mutex);
        if (devices().by_id.empty()) return;
        const SDL_AudioDeviceID id = devices().by_id.begin()->first;
        lock.unlock();
        close_device(id);
    }
}

void hook_sound(JumpTable table) {
    HYBRID_HOOK(table, OpenAudioDevice, open_device);
    HYBRID_HOOK(table, CloseAudioDevice, close_device);
    HYBRID_HOOK(table, PauseAudioDevice, pause_device);
    HYBRID_HOOK(table, GetAudioDeviceStatus, status_of);
    HYBRID_HOOK(table, LockAudioDevice, lock_device);
    HYBRID_HOOK(table, UnlockAudioDevice, unlock_device);
    HYBRID_HOOK(table, QueueAudio, queue_audio);
    HYBRID_HOOK(table, GetQueuedAudioSize, queued_size);
    HYBRID_HOOK(table, ClearQueuedAudio, clear_queue);
    HYBRID_HOOK(table, OpenAudio, open_legacy);
    HYBRID_HOOK(table, CloseAudio, on_legacy_device<close_device>);
    HYBRID_HOOK(table, PauseAudio, (on_legacy_device<pause_device, int>));
    HYBRID_HOOK(table, GetAudioStatus, on_legacy_device<status_of>);
    HYBRID_HOOK(table, LockAudio, on_legacy_device<lock_device>);
    HYBRID_HOOK(table, UnlockAudio, on_legacy_device<unlock_device>);
}

}  // namespace hybrid::plugin
