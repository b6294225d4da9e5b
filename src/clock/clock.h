#pragma once

#include <cstdint>
#include <functional>

#include "clock/time_base.h"

// The game's time, which is real or, under a script, virtual. Any thread.
//
// Virtual time belongs to the thread that started the clock, and moves only by what that thread does: it
// sleeps, ends a frame, or keeps reading the time or polling without doing either. Other threads sleep in
// real time, and see a time that is never behind the game's and never stands still.
namespace hybrid::clock {

// False until the clock has started.
bool is_virtual();

// Makes now the zero of ticks_ms(), unless the clock is running, and takes up the current settings. The first
// call decides whether the clock is virtual. The functions below start the clock if need be.
void start();

// Takes up max-fps and speed.
void follow_settings();

// That of the display which shows the game. Until it is known, `max-fps = auto` slows nothing.
void set_refresh_period(Time period);

// For a thread that runs only while the owner of virtual time waits for it: it then reads that time exactly.
void follow_virtual_time();

Time read_time();
std::uint64_t ticks_ms();

// Lets the virtual clock drive the game's calls of the C library, if the launcher's hooks are there.
void drive_c_library();

// The time for those calls. They are counted apart from SDL's, so a few of them change no picture.
Time read_for_c_library();

// Call the rest holding no lock: they may sleep, and under the virtual clock they run timer callbacks.

void sleep(Time duration);
void sleep_ms(std::uint32_t duration);

// Front ends call this after the game has submitted an update. `whole_frame` is false for one that covers
// only a part of the screen. It keeps to MAX_FPS.
void frame_submitted(bool whole_frame);

// Front ends call this at each pump of events. It ends a frame that was made of partial updates.
void events_polled();

// Pauses the game by keeping its thread here, however it paces itself. Its time, timers and sound stand
// still, and its other threads stay in their sleeps. `pump` is called every few ms, until it returns false.
void pause_while(const std::function<bool()>& pump);

}  // namespace hybrid::clock
