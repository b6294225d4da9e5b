#pragma once

#include <string>

namespace hybrid::android {

// An app's stdout and stderr lead nowhere. From now on, each line written to either goes to `sink`, on a
// thread of its own; very long lines go in parts. Throws Error.
void forward_output(void (*sink)(const char* line));

// The last few lines that have been forwarded since the previous call, with all that is written by now.
std::string take_recent_output();

}  // namespace hybrid::android
