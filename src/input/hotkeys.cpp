#include "input/hotkeys.h"

#include <pwd.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <ctime>
#include <functional>
#include <utility>

#include "host/characters.h"
#include "settings/choices.h"
#include "support/log.h"
#include "support/privilege.h"
#include "support/text.h"
#include "video/pixel/png.h"
#include "video/present/presenter.h"

namespace hybrid::input {
namespace {

// Not the working folder, which games change to that of their data.
std::string default_screenshot_folder() {
    const char* home = privileged() ? nullptr : std::getenv("HOME");
    if (const passwd* user = home ? nullptr : getpwuid(getuid())) home = user->pw_dir;
    if (!home) return ".";
    const std::string pictures = std::string(home) + "/Pictures";
    return access(pictures.c_str(), W_OK) == 0 ? pictures : home;
}

void save_screenshot(Screen& screen, const std::string& folder) {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    std::array<char, 64> name{};
    std::strftime(name.data(), name.size(), "/screenshot-%Y%m%d-%H%M%S", localtime_r(&now, &local));
    try {
        const std::string stem = (folder.empty() ? default_screenshot_folder() : folder) + name.data();
        log::info("Saved %s", save_new_png(screen.capture(), stem).c_str());
    } catch (const Error& error) {
        log::warn("No screenshot: %s", error.what());
    }
}

// The value after the present one. The user's own, such as a shader's file, has a place in the round too.
void cycle(const char* name, const std::function<bool(const Settings&)>& is_usable) {
    const Setting& setting = *find_setting(name);
    const auto parsed = [&](const std::string& value) {
        Settings trial = settings();
        setting.parse(value, trial);
        return trial;
    };
    std::vector<std::string> round = setting.words();
    if (std::string own = configured_choices().of(setting).value; setting.means_path(own))
        round.push_back(std::move(own));
    std::erase_if(round, [&](const std::string& value) { return !is_usable(parsed(value)); });
    const std::string present = lower_case(current_choices().of(setting).value);
    const auto found = std::find_if(round.begin(), round.end(),
                                    [&](const std::string& value) { return lower_case(value) == present; });
    change_setting(name, found == round.end() || found + 1 == round.end() ? round.front() : found[1]);
}

}  // namespace

bool Hotkeys::take(const SDL_Event& event, Screen& screen) {
    if (event.type == SDL_TEXTINPUT) return std::exchange(last_key_taken_, false);
    const SDL_Keysym& key = event.key.keysym;
    auto taken = taken_[key.scancode % SDL_NUM_SCANCODES];
    if (event.type == SDL_KEYDOWN && !event.key.repeat) {
        const bool chord =
            (key.mod & KMOD_CTRL) && (key.mod & KMOD_LALT) && !(key.mod & KMOD_SHIFT) && settings().hotkeys;
        taken = chord && act_on(latin_key(key), screen);
    }
    last_key_taken_ = taken && event.type == SDL_KEYDOWN;
    return taken;
}

bool Hotkeys::act_on(SDL_Keycode key, Screen& screen) {
    switch (key) {
        case SDLK_RETURN: screen.set_fullscreen(!screen.window().fullscreen()); return true;
        case SDLK_n:
            cycle("filter",
                  [&](const Settings& next) { return screen.runs_shaders() || !needs_shader(next.filter); });
            return true;
        case SDLK_m: cycle("scale", [](const Settings&) { return true; }); return true;
        case SDLK_p: save_screenshot(screen, settings().screenshot_folder); return true;
        case SDLK_o: statistics_wanted_ = !statistics_wanted_; return true;
        default: return false;
    }
}

}  // namespace hybrid::input
