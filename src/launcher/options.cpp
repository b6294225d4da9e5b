#include "launcher/options.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "automation/journal.h"
#include "support/log.h"
#include "support/text.h"

namespace hybrid::launcher {
namespace {

std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
    for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += fresh.size())
        text.replace(at, old.size(), fresh);
    return text;
}

void add_own_options(CLI::App& app, Options& options) {
    app.set_help_flag("-h,--help", "Show this help.");
    app.set_version_flag("--version", "sdl-hybrid " PACKAGE_VERSION, "Show the version.");
    app.add_flag("--info", options.info, "Show the GPU, the game's SDL and each setting's source, and exit.");
    app.add_flag("--headless", options.headless, "Use no display and no sound card.");
    app.add_flag_callback(
        "--no-isolation", [&options] { options.isolate = false; },
        "Under --script or --record, leave the game its own home folder, date and seeds.");
    app.add_option("--driver", options.driver, "Present with GLES, with the CPU, or with the better of them.")
        ->transform(CLI::IsMember({"auto", "hybrid", "hybrid-soft"}, CLI::ignore_case).description(""))
        ->type_name("auto|hybrid|hybrid-soft");
    app.add_option("--video", options.video_path,
                   "Record the picture and sound to this file, through ffmpeg.")
        ->type_name("FILE");
    app.add_option("--config", options.profile, "Read this profile instead of the usual one.")
        ->check(CLI::Validator(CLI::ExistingPath).description(""))
        ->type_name("FILE");
}

void add_test_options(CLI::App& app, Options& options) {
    app.add_flag("--update", options.update,
                 "Write each of a script's golden files that is missing or differs.");
    app.add_option("--report", options.report_folder,
                   "Write the scripts' results there, as HTML and JUnit XML.")
        ->type_name("FOLDER");
    app.add_option("--jobs", options.jobs, "Play this many scripts at once. Default: one for each processor.")
        ->check(CLI::Range(1, 1024).description(""))
        ->type_name("N");
    CLI::Option* monkey = app.add_option_function<std::uint32_t>(
                                 "--monkey", [&options](std::uint32_t seed) { options.monkey_seed = seed; },
                                 "Play random input; a crash or a hang leaves a script that repeats it.")
                              ->type_name("SEED");
    app.add_option("--monkey-time", options.monkey_s,
                   "How much of the game's time the monkey plays. Default: 120.")
        ->check(CLI::Range(1, 36000).description(""))
        ->needs(monkey)
        ->type_name("SECONDS");
}

bool is_script_name(const std::string& name) { return lower_case(name).ends_with(".txt"); }

// A folder stands for the scripts in it.
void add_scripts(Options& options, const std::string& path) {
    if (!std::filesystem::is_directory(path)) return options.scripts.push_back(path);
    std::vector<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(path))
        if (is_script_name(entry.path()) && entry.path().filename() != "CMakeLists.txt")
            found.push_back(entry.path());
    if (found.empty()) throw CLI::ValidationError(path + " holds no script whose name ends in .txt");
    std::sort(found.begin(), found.end());
    options.scripts.insert(options.scripts.end(), found.begin(), found.end());
}

void add_setting(CLI::App& app, Options& options, const Setting& setting) {
    const std::string fallback = setting.default_value;
    const bool is_script = &setting == find_setting("script");
    const auto take = [&, is_script](const std::string& value) {
        if (is_script && !value.empty()) add_scripts(options, value);
        options.settings.emplace_back(&setting,
                                      is_script && !value.empty() ? options.scripts.front() : value);
    };
    app.add_option_function<std::string>(
           std::string("--") + setting.name, take,
           setting.help + (fallback.empty() ? "" : " Default: " + fallback + "."))
        ->type_name(replaced(setting.choices, ", ", "|"))
        ->trigger_on_parse(is_script)
        ->group("Settings");
}

// The options part of the manual page.
void print_roff(const CLI::App& app) {
    for (const CLI::Option* option : app.get_options()) {
        if (option->get_group().empty()) continue;
        const std::string name = replaced(option->get_name(), "-", "\\-");
        const std::string value = option->get_items_expected_max() == 0 ? "" : option->get_type_name();
        std::printf(".TP\n\\fB%s\\fR \\fI%s\\fR\n%s\n", name.c_str(), value.c_str(),
                    option->get_description().c_str());
    }
}

}  // namespace

Options parse_options(int count, char** arguments) {
    Options options;
    CLI::App app("Runs an SDL 1.2 or SDL2 game on SDL Hybrid.", "sdl-hybrid");
    app.option_defaults()->take_last();
    app.get_formatter()->column_width(24);
    app.get_formatter()->label("OPTIONS", "OPTIONS] GAME [ARGUMENTS");
    add_own_options(app, options);
    add_test_options(app, options);
    for (const Setting& setting : setting_table()) add_setting(app, options, setting);
    const CLI::Option* roff = app.add_flag("--roff")->group("");
    app.footer(
        "Each setting is also a variable, SDL_HYBRID_<NAME>, and a key in ~/.config/sdl-hybrid/config.ini.");

    // CLI11 never sees the game's arguments, since it would take some of them apart.
    std::vector<const char*> ours{arguments[0]};
    int own = 1;
    for (; own < count && arguments[own][0] == '-' && arguments[own] != std::string_view("--"); ++own) {
        const std::string_view name = ours.emplace_back(arguments[own]);
        const CLI::Option* option = app.get_option_no_throw(arguments[own]);
        if (option && option->get_items_expected_max() > 0 && own + 1 < count)
            ours.push_back(arguments[++own]);
        // As a shell expands --script tests/*.txt.
        while (name == "--script" && own + 2 < count && is_script_name(arguments[own + 1]))
            ours.insert(ours.end(), {"--script", arguments[++own]});
    }
    const bool dashes = own < count && arguments[own] == std::string_view("--");
    options.command.assign(arguments + own + dashes, arguments + count);

    try {
        app.parse(static_cast<int>(ours.size()), ours.data());
        if (options.command.empty() && !options.info && !*roff) throw CLI::RequiredError("A game");
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) std::exit(app.exit(error));
        log::warn("%s; see sdl-hybrid --help", error.what());
        std::exit(script::kUnusable);
    }
    if (!*roff) return options;
    print_roff(app);
    std::exit(0);
}

}  // namespace hybrid::launcher
