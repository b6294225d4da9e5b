#pragma once

#include <string>

#include "launcher/program.h"

// What the game finds in place of the player's files, date and chance. It all goes through the environment.
namespace hybrid::launcher {

// Lets a game that has lost its group keep its scores in the player's own folder.
void keep_scores_privately(const Program& game, const std::string& library_folder);

// Gives the game this home folder, private scores in it, a fixed date and fixed seeds, so that one run is
// like the next.
void isolate(const Program& game, const std::string& home, const std::string& library_folder);

// Has the virtual clock drive the C library's clocks and sleeps too.
void share_virtual_time(const std::string& library_folder);

// Makes an empty home for a recording, which is kept for what the player saves there.
std::string make_lasting_home(const std::string& recording_path);

}  // namespace hybrid::launcher
