#pragma once

#include "video/hybrid/screen.h"

// What video needs from the input subsystem. Each is called with video_mutex() held.
namespace sdl12 {

// Before the screen is destroyed: forget it.
void input_screen_closing();

// After a mode was set, perhaps in a new window: releases held keys and buttons, and applies the caption,
// icon, grab and cursor.
void input_mode_set(hybrid::Screen& screen);

// After SDL_WM_ToggleFullScreen: applies the grab and the cursor.
void input_fullscreen_toggled();

}  // namespace sdl12
