#include "launcher/options.h"

#include <CLI/CLI.hpp>
#include <cstdio>
#include <cstdlib>

#include "automation/verdict.h"
#include "support/log.h"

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
    app.add_option("--config", options.profile, "Read this profile instead of the usual one.")
        ->check(CLI::Validator(CLI::ExistingPath).description(""))
        ->type_name("FILE");
}

void add_setting(CLI::App& app, Options& options, const Setting& setting) {
    const std::string fallback = setting.default_value;
    const auto take = [&](const std::string& value) { options.settings.emplace_back(&setting, value); };
    app.add_option_function<std::string>(
           std::string("--") + setting.name, take,
           setting.help + (fallback.empty() ? "" : " Default: " + fallback + "."))
        ->type_name(replaced(setting.choices, ", ", "|"))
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
    for (const Setting& setting : setting_table()) add_setting(app, options, setting);
    const CLI::Option* roff = app.add_flag("--roff")->group("");
    app.footer(
        "Each setting is also a variable, SDL_HYBRID_<NAME>, and a key in ~/.config/sdl-hybrid/config.ini.");

    // CLI11 never sees the game's arguments, since it would take some of them apart.
    int own = 1;
    for (; own < count && arguments[own][0] == '-' && arguments[own] != std::string_view("--"); ++own) {
        const CLI::Option* option = app.get_option_no_throw(arguments[own]);
        if (option && option->get_items_expected_max() > 0 && own + 1 < count) ++own;
    }
    const bool dashes = own < count && arguments[own] == std::string_view("--");
    options.command.assign(arguments + own + dashes, arguments + count);

    try {
        app.parse(own, arguments);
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
