#pragma once

#include <cstdint>

// The life of each subsystem. A start throws hybrid::Error and leaves nothing behind, and does nothing if the
// subsystem is running. A stop is safe at any time, and resets all, so that the library can start again.
namespace sdl12 {

constexpr std::uint32_t kInitEventThread = 0x01000000;

// Takes up the settings and starts the clock. It comes before any start.
void prepare_start();

// `driver` is null to go by SDL_VIDEODRIVER. Events start and stop with video.
void start_video(const char* driver, bool event_thread);
void stop_video();
bool video_running();

void start_events(bool event_thread);
void stop_events();

void start_audio();
void stop_audio();
bool audio_running();
// Undoes this thread's calls of SDL_LockAudio, for a thread that ends.
void release_audio_lock();

void start_timers();
void stop_timers();
bool timers_running();

void start_joysticks();
void stop_joysticks();
bool joysticks_running();

void start_cdrom();
void stop_cdrom();
bool cdrom_running();

}  // namespace sdl12
