#include "automation/automation.h"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "automation/player.h"
#include "automation/recorder.h"

namespace hybrid {
namespace {

Automation* start_player(const Settings& settings) try {
    static auto* const player = new script::Player(settings.script_path, settings.timeout_s);
    std::atexit([] { player->game_exits(); });
    return player;
} catch (const Error& error) {
    log::warn("%s", error.what());
    script::note(script::Note::failure, 0, error.what());
    script::note(script::Note::finished, 0, std::to_string(script::kUnusable));
    std::fflush(nullptr);
    _exit(script::kUnusable);
}

Automation* start_recorder(const Settings& settings) try {
    return new script::Recorder(settings.record_path);
} catch (const Error& error) {
    log::warn("%s", error.what());
    return nullptr;
}

}  // namespace

Automation* Automation::of_process(const Settings& settings) {
    if (settings.script_path.empty() && settings.record_path.empty()) return nullptr;
    static Automation* const automation =
        settings.script_path.empty() ? start_recorder(settings) : start_player(settings);
    return automation;
}

}  // namespace hybrid
