#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include "automation/camera.h"
#include "automation/recorder.h"
#include "host/sdl2.h"
#include "launcher/builds.h"
#include "launcher/environment.h"
#include "launcher/info.h"
#include "launcher/isolation.h"
#include "launcher/monkey.h"
#include "launcher/report.h"
#include "launcher/suite.h"
#include "support/file.h"
#include "support/programs.h"
#include "support/text.h"
#include "video/gl/gl4es.h"

namespace hybrid::launcher {
namespace {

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
void check_automation(const Options& options, const Settings& settings) {
    const bool plays = !settings.script_path.empty();
    const bool explores = options.monkey_seed.has_value();
    if (plays + explores + !settings.record_path.empty() > 1)
        throw Error("only one of --script, --record and --monkey can be used at a time");
    if (!plays && options.update) throw Error("--update needs a --script");
    if (!options.report_folder.empty()) {
        if (!plays && !explores) throw Error("--report needs a --script or --monkey");
        std::filesystem::create_directories(options.report_folder);
    }
    if (const std::string& video = options.video_path; !video.empty()) {
        if (find_program("ffmpeg").empty()) throw Error("--video needs ffmpeg, which is not installed");
        if (access(path_beside(video, ".").c_str(), W_OK) != 0)
            throw Error("cannot write in the folder of " + video);
        if (!std::filesystem::path(video).has_extension())
            throw Error("a video's name needs an ending, such as .mp4");
        if (!plays && !explores && access(video.c_str(), F_OK) == 0)
            throw Error("will not record over " + video + ": remove it, or name another file");
    }
    if (!settings.record_path.empty()) const script::Recorder trial(settings.record_path);
}

// With several scripts, run.mp4 becomes run-menu.mp4 for menu.txt.
std::string video_for(const std::filesystem::path& video, const std::filesystem::path& script) {
    return video.parent_path() /
           (video.stem().string() + "-" + script.stem().string() + video.extension().string());
}

Ending play_scripts(const Options& options, const Settings& settings, Trial::Plan plan) {
    const bool several = options.scripts.size() > 1;
    const auto exec = plan.exec;
    plan.keeps_output |= several;
    Trials trials;
    for (const std::string& path : several ? options.scripts : std::vector{settings.script_path}) {
        plan.script_path = absolute_path(path);
        if (several && !options.video_path.empty())
            plan.exec =
                [exec, video = video_for(absolute_path(options.video_path), path)](const std::string& home) {
                    setenv(kVideoVariable, video.c_str(), 1);
                    exec(home);
                };
        trials.emplace_back(plan);
    }
    const int jobs = options.jobs ? options.jobs : std::max<int>(std::thread::hardware_concurrency(), 1);
    const auto status_of = [](const Trial& trial) { return trial.outcome().value_or(Outcome{}).ending; };
    const int stop_signal = run_trials(trials, jobs, [&](const Trial& trial) {
        if (plan.keeps_output) print_outcome(trial, !several || status_of(trial).status != 0);
    });
    if (options.update) print_updates(trials);
    if (!options.report_folder.empty()) write_report(trials, options.report_folder);
    if (!several) return status_of(trials.front());

    const auto failures = std::count_if(trials.begin(), trials.end(),
                                        [&](const Trial& trial) { return status_of(trial).status != 0; });
    log::warn("%zu passed, %td failed", trials.size() - failures, failures);
    return stop_signal ? ending_by(stop_signal)
                       : Ending{.status = failures ? script::kFailed : script::kPassed};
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
    check_automation(options, settings);
    offer_gl4es(game, settings);
    export_libraries(game, library_folder);
    if (!options.video_path.empty()) setenv(kVideoVariable, absolute_path(options.video_path).c_str(), 1);
    keep_scores_privately(game, library_folder);
    if (settings.virtual_clock) share_virtual_time(library_folder);
    if (!settings.record_path.empty() && options.isolate) {
        const std::string home = make_lasting_home(settings.record_path);
        log::warn(
            "The game starts afresh, as it will in the replay. Its saves and screenshots are kept in %s",
            home.c_str());
        isolate(game, home, library_folder);
    }
    if (settings.script_path.empty() && !options.monkey_seed) exec_game(game, options.command);

    Trial::Plan plan;
    plan.options.update = options.update;
    plan.options.film = plan.keeps_output = !options.report_folder.empty();
    plan.timeout_s = settings.timeout_s;
    plan.exec = [&](const std::string& home) {
        if (options.isolate) isolate(game, home, library_folder);
        exec_game(game, options.command);
    };
    if (!options.monkey_seed) return play_scripts(options, settings, plan);
    return explore(plan, *options.monkey_seed, options.monkey_s, options.report_folder);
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
