#pragma once

// What the launcher tells its hooks. For C and C++.

// Files that this group may write, by its number, are shared scores and saves. The game gets private copies
// of them under that folder.
#define SHARED_GROUP_VARIABLE "SDL_HYBRID_SHARED_GROUP"
#define PRIVATE_COPIES_VARIABLE "SDL_HYBRID_PRIVATE_COPIES"

// If set, the date starts at noon UTC on 1 January 2000, and the game's random seeds repeat.
#define FIXED_CHANCE_VARIABLE "SDL_HYBRID_FIXED_CHANCE"
#define FIXED_DATE 946728000

// If set, the game's clocks and sleeps follow the virtual clock.
#define VIRTUAL_TIME_VARIABLE "SDL_HYBRID_VIRTUAL_TIME"
