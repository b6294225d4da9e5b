#include "launcher/environment.h"

#include <sys/prctl.h>

#include <cstdlib>
#include <filesystem>

#include "launcher/builds.h"
#include "support/error.h"
#include "support/file.h"
#include "support/programs.h"
#include "support/text.h"

namespace hybrid::launcher {
namespace {

void set(const std::string& name, const std::string& value) { setenv(name.c_str(), value.c_str(), 1); }

void suggest(Choices& choices, const char* name, const std::string& value, const char* origin) {
    const Setting& setting = *find_setting(name);
    if (!value.empty() && !choices.has(setting)) choices.add(setting, value, origin);
}

}  // namespace

Choices choose_settings(const Options& options) {
    if (!options.profile.empty()) set(kProfileVariable, options.profile);
    std::vector<std::string> names;
    if (!options.command.empty()) {
        std::error_code ignored;
        const std::string& name = options.command.front();
        names = {std::filesystem::canonical(find_program(name), ignored), name};
    }
    Choices choices = gather_choices(names);

    if (options.headless) {
        choices.add(*find_setting("backend"), "offscreen", "--headless");
        suggest(choices, "window", "1", "--headless");
    }
    if (const std::string named = environment_text("SDL_VIDEODRIVER"); !driver_named(named))
        suggest(choices, "backend", named, "SDL_VIDEODRIVER");

    const std::size_t known = choices.mistakes().size();
    for (const auto& [setting, value] : options.settings)
        choices.add(*setting, value, format("--%s", setting->name));
    for (std::size_t i = known; i < choices.mistakes().size(); ++i)
        log::warn("%s", choices.mistakes()[i].c_str());

    if (!choices.settings().record_path.empty()) suggest(choices, "clock", "virtual", "--record");
    if (options.monkey_seed) {
        suggest(choices, "clock", "virtual", "--monkey");
        suggest(choices, "timeout", "10", "--monkey");
    }
    return choices;
}

Driver choose_driver(const Options& options) {
    if (!options.driver.empty()) return driver_named(options.driver).value_or(Driver::automatic);
    return driver_named(requested_drivers(environment_text("SDL_VIDEODRIVER")))
        .value_or(options.headless ? Driver::gles : Driver::automatic);
}

void export_settings(const Options& options, const Choices& choices) {
    for (const Setting& setting : setting_table()) {
        // The library finds the profile's values by itself, but by then a path may have lost its meaning.
        const auto [value, origin] = choices.of(setting);
        const bool from_launcher = origin.starts_with("--") || origin == "SDL_VIDEODRIVER";
        if (from_launcher || (choices.has(setting) && setting.means_path(value)))
            set(setting.variable(), value);
    }
    if (const std::string profile = profile_path(); !profile.empty())
        set(kProfileVariable, absolute_path(profile));
    if (!options.command.empty()) set(kProgramVariable, options.command.front());
    set(kLauncherDriverVariable, name_of(choose_driver(options)));
    // The game may start a program whose SDL is not ours, and knows none of our names.
    if (driver_named(environment_text("SDL_VIDEODRIVER"))) unsetenv("SDL_VIDEODRIVER");
    // A recording's checks must have the depth of its replay.
    const Settings chosen = choices.settings();
    if (options.headless || options.monkey_seed || !chosen.script_path.empty() || !chosen.record_path.empty())
        set(kHeadlessVariable, "1");
    if (!options.headless) return;
    set(kHeadlessVariable, "1");
    set("SDL_VIDEODRIVER", "dummy");
    if (environment_text("SDL_AUDIODRIVER").empty()) set("SDL_AUDIODRIVER", "dummy");
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
}

void export_libraries(const Program& game, const std::string& library_folder) {
    prepend_to_variable("LD_LIBRARY_PATH", library_folder);
    if (game.linkage != Linkage::sdl12) set("SDL_DYNAMIC_API", library_folder + kSdl2Plugin);
    const bool may_start_another = game.linkage == Linkage::unknown;
    if (may_start_another || game.has_rpath) {
        prepend_to_variable("LD_AUDIT", library_folder + kLoaderHooks);
        // With an auditor, glibc sizes thread-local storage before it has seen the program's libraries.
        prepend_to_variable("GLIBC_TUNABLES", "glibc.rtld.optional_static_tls=6144");
    }
    // The loader ignores all of these for a program that gains privileges, so let none do that.
    if ((may_start_another || game.gains_privileges) && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0)
        throw Error("cannot give up setgid privileges, so the game would not load SDL Hybrid");
}

void prepend_to_variable(const char* name, const std::string& item) {
    const std::string others = environment_text(name);
    set(name, others.empty() ? item : item + ":" + others);
}

}  // namespace hybrid::launcher
