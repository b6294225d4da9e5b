#include "launcher/isolation.h"

#include <grp.h>
#include <sys/personality.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "launcher/builds.h"
#include "launcher/environment.h"
#include "launcher/hooks/variables.h"
#include "support/text.h"

namespace hybrid::launcher {
namespace {

void preload_hooks(const std::string& library_folder) {
    if (environment_text("LD_PRELOAD").contains(kLoaderHooks + 1)) return;
    // LD_PRELOAD parts its items at spaces too, but finds a bare name on LD_LIBRARY_PATH.
    const bool has_space = library_folder.contains(' ');
    prepend_to_variable("LD_PRELOAD", has_space ? kLoaderHooks + 1 : library_folder + kLoaderHooks);
    // A game built with AddressSanitizer otherwise refuses to start beside a preloaded library.
    prepend_to_variable("ASAN_OPTIONS", "verify_asan_link_order=0");
}

std::string data_folder() {
    const std::string named = environment_text("XDG_DATA_HOME");
    return (named.starts_with('/') ? named : environment_text("HOME") + "/.local/share") + "/sdl-hybrid";
}

// A script does not show which program it will start, but distributions give them all one group.
std::optional<gid_t> score_group(const Program& game) {
    const group* games = game.gained_group ? nullptr : getgrnam("games");
    const std::optional found = games ? games->gr_gid : game.gained_group;
    return found == getegid() ? std::nullopt : found;
}

void copy_on_write(gid_t group) {
    setenv(SHARED_GROUP_VARIABLE, std::to_string(group).c_str(), 1);
    setenv(PRIVATE_COPIES_VARIABLE, (data_folder() + "/shared").c_str(), 1);
}

}  // namespace

void keep_scores_privately(const Program& game, const std::string& library_folder) {
    if (!game.gained_group && game.linkage != Linkage::unknown) return;
    const std::optional group = score_group(game);
    if (!group || geteuid() == 0 || group_member(*group)) return;
    copy_on_write(*group);
    preload_hooks(library_folder);
}

void isolate(const Program& game, const std::string& home, const std::string& library_folder) {
    // The display and the sound server stay the player's.
    const std::string players_home = environment_text("HOME");
    setenv("XAUTHORITY", (players_home + "/.Xauthority").c_str(), 0);
    if (const std::string cookie = players_home + "/.config/pulse/cookie"; access(cookie.c_str(), R_OK) == 0)
        setenv("PULSE_COOKIE", cookie.c_str(), 0);
    setenv("HOME", home.c_str(), 1);
    // Every desktop's home has these, so some games make only their own folder inside.
    for (const char* folder : {"/.config", "/.local/share"})
        std::filesystem::create_directories(home + folder);
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"}) unsetenv(name);
    if (const std::optional group = score_group(game)) copy_on_write(*group);

    setenv("TZ", "UTC", 1);
    setenv(FIXED_CHANCE_VARIABLE, "1", 1);
    // Games hash addresses and read memory that they never wrote. A container may forbid this.
    personality(personality(0xffffffff) | ADDR_NO_RANDOMIZE);
    preload_hooks(library_folder);
}

void share_virtual_time(const std::string& library_folder) {
    setenv(VIRTUAL_TIME_VARIABLE, "1", 1);
    preload_hooks(library_folder);
    if (environment_text("SDL_HYBRID_BACKEND") == "offscreen") return;
    // A swap that waited for the display would hold the game back. These are Mesa's and NVIDIA's switches.
    setenv("vblank_mode", "0", 0);
    setenv("__GL_SYNC_TO_VBLANK", "0", 0);
}

std::string make_lasting_home(const std::string& recording_path) {
    const std::filesystem::path homes = data_folder() + "/recordings";
    create_directories(homes);
    const std::string stem = homes / std::filesystem::path(recording_path).stem();
    for (int number = 1;; ++number) {
        std::string home = number == 1 ? stem : format("%s-%d", stem.c_str(), number);
        if (std::filesystem::create_directory(home)) return home;
    }
}

}  // namespace hybrid::launcher
