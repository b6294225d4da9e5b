#pragma once

#include "host/sdl2.h"

// SDL2's event queue, made to behave on sdl2-compat as it does on SDL2.
namespace hybrid {

// As SDL_PushEvent, for events of any type.
int push_any_event(SDL_Event* event);

// Whether sdl2-compat has let one of SDL3's window or display events through to a filter. It sends the
// SDL_WINDOWEVENT or SDL_DISPLAYEVENT next, and would do so again if this one were pushed.
bool is_sdl3_event(const SDL_Event& event);

// As SDL_SetEventFilter, but the events that are queued stay.
void replace_event_filter(SDL_EventFilter filter, void* data);

}  // namespace hybrid
