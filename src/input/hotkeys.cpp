#include "input/hotkeys.h"

#include <pwd.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <ctime>
#include <utility>

#include "host/characters.h"
#include "support/log.h"
#include "support/privilege.h"
#include "video/pixel/png.h"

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

Scale scale_after(Scale scale) {
    switch (scale) {
        case Scale::fit: return Scale::integer;
        case Scale::integer: return Scale::stretch;
        default: return Scale::fit;
    }
}

}  // namespace

Hotkeys::Hotkeys(const Settings& settings)
    : enabled_(settings.hotkeys), screenshot_folder_(settings.screenshot_folder) {}

bool Hotkeys::take(const SDL_Event& event, Screen& screen) {
    if (event.type == SDL_TEXTINPUT) return std::exchange(last_key_taken_, false);
    const SDL_Keysym& key = event.key.keysym;
    auto taken = taken_[key.scancode % SDL_NUM_SCANCODES];
    if (event.type == SDL_KEYDOWN && !event.key.repeat) {
        const bool chord =
            enabled_ && (key.mod & KMOD_CTRL) && (key.mod & KMOD_LALT) && !(key.mod & KMOD_SHIFT);
        taken = chord && act_on(latin_key(key), screen);
    }
    last_key_taken_ = taken && event.type == SDL_KEYDOWN;
    return taken;
}

bool Hotkeys::act_on(SDL_Keycode key, Screen& screen) {
    switch (key) {
        case SDLK_RETURN: screen.set_fullscreen(!screen.window().fullscreen()); return true;
        case SDLK_n: screen.next_filter(); return true;
        case SDLK_m: screen.set_scale(scale_after(screen.window().scale())); return true;
        case SDLK_p: save_screenshot(screen, screenshot_folder_); return true;
        case SDLK_o: statistics_wanted_ = !statistics_wanted_; return true;
        default: return false;
    }
}

}  // namespace hybrid::input
