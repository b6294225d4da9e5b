#pragma once

#include <string>

#include "launcher/suite.h"

namespace hybrid::launcher {

// Writes junit.xml and index.html, making the folder if need be. The trials have ended.
void write_report(const Trials& trials, const std::string& folder);

// One page that needs no other file.
std::string html_report(const Trials& trials);

// The script's path from the current folder, if it lies below it.
std::string title_of(const Trial& trial);

}  // namespace hybrid::launcher
