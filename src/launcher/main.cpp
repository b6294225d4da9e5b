#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include "automation/recorder.h"
#include "automation/script.h"
#include "automation/verdict.h"
#include "host/sdl2.h"
#include "launcher/builds.h"
#include "launcher/environment.h"
#include "launcher/info.h"
#include "launcher/isolation.h"
#include "launcher/run.h"
#include "support/file.h"
#include "support/text.h"
#include "support/words.h"
#include "video/gl/gl4es.h"

namespace hybrid::launcher {
namespace {

// The library's own timeout comes first if it can, since it knows the script's line.
constexpr int kTimeoutMarginS = 1;

class ScratchFolder {
public:
    ScratchFolder()
        : path_(std::filesystem::absolute(std::filesystem::temp_directory_path() / "sdl-hybrid-XXXXXX")) {
        if (!mkdtemp(path_.data()))
            throw Error(format("cannot make %s: %s", path_.c_str(), std::strerror(errno)));
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::string& path() const { return path_; }

private:
    std::string path_;
};

[[noreturn]] void give_up(int status, const std::string& cause) {
    log::warn("%s", cause.c_str());
    std::exit(status);
}

Program find_game(const std::string& name) {
    const std::string path = find_program(name);
    if (!path.empty()) return inspect(path);
    const bool is_here = access(name.c_str(), X_OK) == 0;
    give_up(kNotFound,
            "cannot find the game \"" + name + (is_here ? "\"; for the one here, say ./" + name : "\""));
}

std::string library_folder_for(const Program& game) try {
    return folder_for(game, find_builds());
} catch (const Error& error) {
    give_up(kCannotRun, error.what());
}

void show_info(const Options& options, const Choices& choices) {
    print_display(choose_driver(options));
    print_builds(find_builds());
    const auto game =
        options.command.empty() ? std::nullopt : std::optional(find_game(options.command.front()));
    if (game) print_game(*game);
    print_settings(choices);
    if (game) library_folder_for(*game);
}

// So that a mistake shows before the game starts.
void check_automation(const Settings& settings) {
    if (!settings.script_path.empty() && !settings.record_path.empty())
        throw Error("cannot both play a script and record one");
    if (!settings.script_path.empty()) script::load(settings.script_path);
    if (!settings.record_path.empty()) const script::Recorder trial(settings.record_path);
}

Ending judge(Ending ending, const std::string& verdict_path, const Settings& settings) {
    const char* script = settings.script_path.c_str();
    const bool reported = access(verdict_path.c_str(), F_OK) == 0;
    const int verdict =
        reported ? number_in(read_file(verdict_path, 16), 0, 255).value_or(script::kFailed) : 0;
    if (verdict != script::kPassed) return {.status = verdict};
    if (ending.timed_out) {
        log::warn("%s: timed out after %d s (see the timeout setting)", script, settings.timeout_s);
        return {.status = script::kTimedOut};
    }
    if (ending.signal != 0) {
        log::warn("%s: the game was killed: %s", script, strsignal(ending.signal));
    } else if (!reported) {
        log::warn("%s: the game ended before the script, with status %d", script, ending.status);
        if (ending.status == 0) ending.status = script::kFailed;
    }
    return ending;
}

Ending run_automated(const Options& options, const Settings& settings, const Program& game,
                     const std::string& library_folder) {
    const ScratchFolder scratch;
    if (options.isolate) isolate(game, scratch.path(), library_folder);
    const std::string verdict_path = scratch.path() + "/.verdict";
    setenv(script::kVerdictVariable, verdict_path.c_str(), 1);
    const int limit_s = settings.timeout_s == 0 ? 0 : settings.timeout_s + kTimeoutMarginS;
    return judge(supervise(game, options.command, limit_s), verdict_path, settings);
}

// A game that links libGL is bound to it before our library can choose, so the choice is made here.
void offer_gl4es(const Program& game, const Settings& settings) {
    const std::vector<std::string> folders = gl::gl4es::installed_folders();
    if (folders.empty() || (game.linkage != Linkage::sdl12 && game.linkage != Linkage::unknown)) return;
    try {
        start_backend(settings.backend);
    } catch (const Error&) {
        return;  // The game may need no display, and otherwise says this itself.
    }
    const bool needed = !gl::gl4es::has_desktop_gl();
    sdl2().Quit();
    if (!needed) return;
    // The loader passes over those of other architectures.
    for (const std::string& folder : folders) prepend_to_variable("LD_LIBRARY_PATH", folder);
    setenv("LIBGL_NOBANNER", "1", 0);
}

Ending launch(const Options& options) {
    add_games_folders_to_path();
    const Choices choices = choose_settings(options);
    export_settings(options, choices);
    if (options.info) {
        show_info(options, choices);
        return {};
    }
    const Program game = find_game(options.command.front());
    const std::string library_folder = library_folder_for(game);
    const Settings settings = choices.settings();
    check_automation(settings);
    offer_gl4es(game, settings);
    export_libraries(game, library_folder);
    keep_scores_privately(game, library_folder);
    if (settings.virtual_clock) share_virtual_time(library_folder);
    if (!settings.record_path.empty() && options.isolate) {
        const std::string home = make_lasting_home(settings.record_path);
        log::warn(
            "The game starts afresh, as it will in the replay. Its saves and screenshots are kept in %s",
            home.c_str());
        isolate(game, home, library_folder);
    }
    if (settings.script_path.empty()) exec_game(game, options.command);
    return run_automated(options, settings, game, library_folder);
}

}  // namespace
}  // namespace hybrid::launcher

int main(int count, char** arguments) {
    using namespace hybrid::launcher;
    try {
        end_likewise(launch(parse_options(count, arguments)));
    } catch (const std::exception& error) {
        give_up(hybrid::script::kUnusable, error.what());
    }
}
