#pragma once

#include <string>

#include "launcher/options.h"
#include "launcher/program.h"
#include "settings/choices.h"
#include "video/hybrid/driver.h"

// The launcher prepares its own process, and the game inherits the result.
namespace hybrid::launcher {

// The profile, the environment and the flags together. Warns of bad flags; the library warns of the rest.
Choices choose_settings(const Options& options);

Driver choose_driver(const Options& options);

void export_settings(const Options& options, const Choices& choices);
void export_libraries(const Program& game, const std::string& library_folder);

// Puts an item first in a list that is parted by colons.
void prepend_to_variable(const char* name, const std::string& item);

}  // namespace hybrid::launcher
