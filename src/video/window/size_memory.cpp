#include "video/window/size_memory.h"

#include <unistd.h>

#include <array>
#include <numeric>

#include "settings/choices.h"
#include "settings/profile.h"
#include "settings/profile_writer.h"
#include "support/error.h"
#include "support/file.h"
#include "support/privilege.h"
#include "support/text.h"

namespace hybrid {
namespace {

// It has the profile's format.
std::string memory_path() {
    if (privileged()) return "";
    const std::string within = "/sdl-hybrid/windows.ini";
    if (const std::string folder = environment_text("XDG_STATE_HOME"); !folder.empty())
        return folder + within;
    const std::string home = environment_text("HOME");
    return home.empty() ? "" : home + "/.local/state" + within;
}

std::string section_of(Size game) {
    const int divisor = std::gcd(game.w, game.h);
    return running_games_section() + format(" %d:%d", game.w / divisor, game.h / divisor);
}

}  // namespace

std::optional<Size> remembered_window_size(Size game) try {
    const std::string path = memory_path();
    if (game.empty() || access(path.c_str(), F_OK) != 0) return {};
    Choices choices;
    add_profile(choices, read_file(path, kLargestProfile), path, {section_of(game)});
    const WindowSetting window = choices.settings().window;
    return window.kind == WindowSetting::Kind::exact ? std::optional(window.size) : std::nullopt;
} catch (const Error& error) {
    log::info("the window's size is not recalled: %s", error.what());
    return {};
}

void remember_window_size(Size game, Size window) try {
    if (game.empty()) return;
    save_to_profile(memory_path(), section_of(game),
                    std::array{ProfileEntry{find_setting("window"), format("%dx%d", window.w, window.h)}});
} catch (const Error& error) {
    log::info("the window's size is not remembered: %s", error.what());
}

}  // namespace hybrid
