#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "host/sdl2.h"
#include "support/geometry.h"

namespace hybrid::script {

struct WaitTime {
    int ms = 0;
};

// Long enough for a game that only looks at the state of keys and buttons once a frame.
inline constexpr WaitTime kStroke{100};

struct WaitFrames {
    int count = 0;
};

struct WaitExit {};

// To a position in hundredths of the game's width and height.
struct MoveInPercent {
    Point to;
};

// Of the game's picture, in its own pixels.
struct Part {
    Point corner;
    std::optional<Size>
        size;  // None for that of the file, or else all that lies right of and below the corner.
};

struct Save {
    std::string path;
    std::optional<Part> part;  // None for the whole window.
};

struct Expect {
    std::string path;
    std::optional<Part> part;
    int tolerance = 0;      // The most by which a colour channel may differ.
    int spare_pixels = 0;   // How many pixels may differ by more.
    bool patient = false;   // Waits for the picture instead of failing.
    bool anywhere = false;  // Seeks it all over the game's picture.
    bool aims = false;      // Then moves the pointer to its middle.
};

// These three act on a stretch of sound, which begins at the last of them that came before a wait.
struct Listen {};

struct SaveSound {
    std::string path;
};

struct ExpectSound {
    enum class Kind { sound, silence, match };
    Kind kind = Kind::sound;
    std::string path;   // For a match.
    int tolerance = 0;  // The most by which a 16-bit sample may differ from the file's, or from silence.
};

struct Step {
    int line = 0;
    std::variant<SDL_Event, WaitTime, WaitFrames, WaitExit, MoveInPercent, Save, Expect, Listen, SaveSound,
                 ExpectSound>
        action;
};

// From SDL_BUTTON_LEFT onwards.
inline constexpr std::array<std::string_view, 5> kButtonNames{"left", "middle", "right", "x1", "x2"};

inline constexpr std::size_t kLargestScript = 16 << 20;

// Throws an Error that starts with the path and the line. Files are named from the script's folder.
std::vector<Step> parse(std::string_view text, const std::string& path);

// Also checks that the script's files can be read and written, but for those that `update` will make.
std::vector<Step> load(const std::string& path, bool update);

}  // namespace hybrid::script
