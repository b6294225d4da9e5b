#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "android/game_data.h"

namespace hybrid::android {

struct App {
    std::string storage;       // A folder that belongs to the app alone.
    std::string game_library;  // Nothing else may have loaded it.
    std::vector<std::string> arguments;
    Package package;

    // From what GameActivity.getArguments gives, after argv[0]. Throws Error.
    static App from_arguments(int argc, const char* const* argv);
};

// Runs the game's main as a process of its own would: in the folder of its data, with a home, with fresh
// variables, and with its exit handlers at the end. So it can be run again. Returns the game's status, or
// throws if it cannot be started. `unpacked` is called once the data is in place.
int run_game(const App& app, void (*unpacked)() = nullptr);

// What to tell the player about a game that has ended, if it failed to start. An app has no terminal to show
// the game's `last_output`. Many old games end with a chance status, so one that ran for a while is no
// failure.
std::optional<std::string> start_failure(int status, std::chrono::nanoseconds run_time,
                                         const std::string& last_output);

}  // namespace hybrid::android
