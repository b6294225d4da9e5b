#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "settings/settings.h"

namespace hybrid {

// One setting, for the environment, the launcher's flags, the profile and the manual.
struct Setting {
    const char* name;           // As a flag and a profile key spell it.
    const char* default_value;  // Empty when the help says what happens without one.
    const char* choices;        // Parted by ", ". Words in lower case are meant as they stand.
    const char* help;

    // Returns false, having changed nothing, for a value that is not among the choices.
    bool (*parse)(std::string_view value, Settings& into);

    // Such as SDL_HYBRID_MAX_FPS.
    [[nodiscard]] std::string variable() const;
    // The choices that are meant as they stand.
    [[nodiscard]] std::vector<std::string> words() const;
    [[nodiscard]] bool means_path(std::string_view value) const;
};

std::span<const Setting> setting_table();

// Takes max-fps, Max_FPS and SDL_HYBRID_MAX_FPS alike. Null if there is none.
const Setting* find_setting(std::string_view name);

}  // namespace hybrid
