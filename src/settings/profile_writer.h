#pragma once

#include <span>
#include <string>
#include <string_view>

#include "settings/table.h"

namespace hybrid {

struct ProfileEntry {
    const Setting* setting;
    std::string value;
};

// The profile's bytes with these values in `section`, as section_for() spells it. A line that is there gets a
// new value and keeps all else; other lines are only added. Throws Error, naming `path`, if the bytes are not
// text or a value cannot be written so that it reads back.
std::string with_entries(std::string bytes, const std::string& path, const std::string& section,
                         std::span<const ProfileEntry> entries);

// Does that to the file, all or nothing, and takes turns with other processes. It makes the file and its
// folder if need be. Throws Error, as it always does in a setuid or setgid process.
void save_to_profile(const std::string& path, const std::string& section,
                     std::span<const ProfileEntry> entries);

}  // namespace hybrid
