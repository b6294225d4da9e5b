#pragma once

#include "host/sdl2.h"

namespace hybrid {

// Whether this is a port's desktop preview, where the window stands for a phone's display and the mouse for a
// finger. The mouse is then never hidden or held, since it must reach the controls.
bool previews_app();

// In a preview, gives the mouse's events, and the touches that SDL_HINT_MOUSE_TOUCH_EVENTS makes of them, the
// marks that they would have on a touch screen.
void make_finger_of_mouse(SDL_Event& event);

}  // namespace hybrid
