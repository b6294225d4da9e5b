#pragma once

#include <map>
#include <string>
#include <vector>

#include "settings/table.h"

namespace hybrid {

// Origins. The first is followed by the row's reason.
inline constexpr std::string_view kKnownGame = "known game: ";
inline constexpr const char* kChangedInGame = "changed in the game";

// The settings' values as text, gathered from the weakest source to the strongest.
class Choices {
public:
    struct Choice {
        std::string value;
        std::string origin;  // Such as "config.ini:3" or "SDL_HYBRID_SCALE".
    };

    // A relative path is taken from beside `file`, or else from the current folder. A bad value is noted as a
    // mistake and changes nothing. An empty one restores the default.
    void add(const Setting& setting, std::string_view value, const std::string& origin,
             const std::string& file = "");
    void add_mistake(const std::string& message) { mistakes_.push_back(message); }

    // Whether the user has chosen it: neither the default nor a known game's row counts.
    [[nodiscard]] bool has(const Setting& setting) const;
    [[nodiscard]] Choice of(const Setting& setting) const;
    [[nodiscard]] Settings settings() const;
    [[nodiscard]] const std::vector<std::string>& mistakes() const { return mistakes_; }

private:
    std::map<const Setting*, Choice> chosen_;
    std::vector<std::string> mistakes_;
};

// Empty if there is no home, and in a setgid process.
std::string profile_path();

// Adds the global settings of a profile, and then those of the sections for `programs`, in that order.
void add_profile(Choices& choices, std::string_view text, const std::string& path,
                 const std::vector<std::string>& programs);

// The rows for known games, the user's profile, then the environment. `programs` are paths or names.
Choices gather_choices(const std::vector<std::string>& programs);

// The launcher names the game here, since what it starts may be a script around a binary of another name.
inline constexpr const char* kProgramVariable = "SDL_HYBRID_PROGRAM";
// Set by the launcher's --headless.
inline constexpr const char* kHeadlessVariable = "SDL_HYBRID_HEADLESS";
// The profile's path, in place of the usual one.
inline constexpr const char* kProfileVariable = "SDL_HYBRID_CONFIG";

}  // namespace hybrid
