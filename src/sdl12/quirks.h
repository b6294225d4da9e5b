#pragma once

// What the `quirks` setting switches on. Each function does nothing for a game that lacks its quirk.
namespace sdl12::quirks {

// Makes malloc fill new blocks with zeros.
void clear_heap();

// Call it after going deep into the system's libraries, which leave long texts on the stack.
void wipe_stack();

// Ends a game that goes on swapping after SDL_Quit, and would otherwise run unseen for ever.
void swapped_without_video();

}  // namespace sdl12::quirks
