// The choice of a video driver, and the start and end of our session.
#include "sdl2/init.h"

#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <optional>

#include "clock/clock.h"
#include "sdl2/hooks.h"
#include "sdl2/joysticks.h"
#include "sdl2/session.h"
#include "sdl2/sound.h"
#include "sdl2/virtual_time.h"
#include "support/text.h"

namespace hybrid::plugin {
namespace {

constexpr std::array kListedDrivers{Driver::gles, Driver::soft};

// SDL2 has two ways to start and stop video, of which only the first counts its users.
struct Way {
    int (*start)();
    void (*stop)();
};
constexpr Way kAsSubsystem{[] { return sdl2().InitSubSystem(SDL_INIT_VIDEO); },
                           [] { sdl2().QuitSubSystem(SDL_INIT_VIDEO); }};
constexpr Way kDirectly{[] { return sdl2().VideoInit(nullptr); }, [] { sdl2().VideoQuit(); }};

// Follows SDL2's own count, so that we know which SDL_QuitSubSystem is the last.
constinit std::atomic<int> video_users = 0;

std::string hinted_drivers() {
    // sdl2-compat keeps a copy of the environment, and renews it only in this call.
    sdl2().InitSubSystem(0);
    const char* hint = sdl2().GetHint(SDL_HINT_VIDEODRIVER);
    return hint ? hint : "";
}

// While it lives SDL2 sees only this driver, or with an empty name makes its own choice.
class DriverHint {
public:
    explicit DriverHint(const std::string& name) {
        sdl2().SetHintWithPriority(SDL_HINT_VIDEODRIVER, name.c_str(), SDL_HINT_OVERRIDE);
    }
    DriverHint(const DriverHint&) = delete;
    DriverHint& operator=(const DriverHint&) = delete;

    ~DriverHint() {
        sdl2().ResetHint(SDL_HINT_VIDEODRIVER);
        const char* variable = std::getenv(SDL_HINT_VIDEODRIVER);
        if (programs_ == (variable ? variable : "")) return;
        sdl2().SetHintWithPriority(SDL_HINT_VIDEODRIVER, programs_.c_str(),
                                   variable ? SDL_HINT_OVERRIDE : SDL_HINT_DEFAULT);
    }

private:
    std::string programs_ = hinted_drivers();
};

bool start_named(const std::string& name, Way way) {
    const DriverHint hint(name);
    return way.start() == 0;
}

// Some programs insist on one of these, and sdl2-compat sets x11 for any that uses GLEW. Under the launcher
// that chooses only the backend.
bool names_display(const std::string& list) { return list == "x11" || list == "wayland"; }

std::string wanted_backend() {
    const std::string hinted = hinted_drivers();
    return settings().backend.empty() && names_display(hinted) ? hinted : settings().backend;
}

bool start_ours(Driver driver, Way way) {
    reload_settings();
    bool started = false;
    try {
        start_first_backend(
            wanted_backend(), [&](const std::string& name) { return start_named(name, way); }, way.stop);
        started = true;
        clock::start();
        begin_session(driver);
        return true;
    } catch (const std::exception& error) {
        if (started) way.stop();
        set_error(error.what());
        return false;
    }
}

bool names_ours(const std::vector<std::string>& drivers) {
    return std::any_of(drivers.begin(), drivers.end(), driver_named);
}

bool start_first_of(const std::vector<std::string>& drivers, Way way) {
    return std::any_of(drivers.begin(), drivers.end(), [&](const std::string& name) {
        const std::optional ours = driver_named(name);
        return ours ? start_ours(*ours, way) : start_named(name, way);
    });
}

void quit_subsystem(Uint32 flags) {
    if (flags & SDL_INIT_VIDEO) {
        if (video_users == 1 && !end_session()) return;
        if (video_users > 0) --video_users;
    }
    const bool had_timers = sdl2().WasInit(SDL_INIT_TIMER);
    sdl2().QuitSubSystem(flags);
    if (had_timers && !sdl2().WasInit(SDL_INIT_TIMER)) stop_virtual_timers();
    if (flags & SDL_INIT_AUDIO && !sdl2().WasInit(SDL_INIT_AUDIO)) close_sound_devices();
}

int start_subsystems(Uint32 flags) {
    const Uint32 running = sdl2().WasInit(0);
    const int result = sdl2().InitSubSystem(flags);
    if (result < 0) return result;
    if (flags & SDL_INIT_VIDEO) ++video_users;
    note_started_subsystems(flags, running);
    return result;
}

int init_subsystem(Uint32 flags) {
    if (!(flags & SDL_INIT_VIDEO) || sdl2().WasInit(SDL_INIT_VIDEO)) return start_subsystems(flags);
    end_session();
    const std::vector drivers = wanted_drivers(hinted_drivers());
    if (!names_ours(drivers)) return start_subsystems(flags);
    // We start video, make the program's call, and drop our reference, so SDL2's count of users is as without
    // us.
    if (!start_first_of(drivers, kAsSubsystem)) return -1;
    ++video_users;
    const int result = start_subsystems(flags);
    quit_subsystem(SDL_INIT_VIDEO);
    return result;
}

void quit() {
    if (!end_session()) return;
    video_users = 0;
    stop_virtual_timers();
    close_sound_devices();
    forget_joysticks();
    sdl2().Quit();
}

int video_init(const char* name) {
    const std::vector drivers = name ? split_drivers(name) : wanted_drivers(hinted_drivers());
    end_session();
    if (!names_ours(drivers)) return sdl2().VideoInit(name);
    return start_first_of(drivers, kDirectly) ? 0 : -1;
}

void video_quit() {
    if (end_session()) sdl2().VideoQuit();
}

int count_drivers() { return sdl2().GetNumVideoDrivers() + static_cast<int>(kListedDrivers.size()); }

const char* driver_at(int index) {
    const int first = sdl2().GetNumVideoDrivers();
    const bool ours = index >= first && index < count_drivers();
    return ours ? name_of(kListedDrivers[index - first]) : sdl2().GetVideoDriver(index);
}

const char* current_driver() {
    if (const Locked current = session()) return name_of(current->driver);
    return sdl2().GetCurrentVideoDriver();
}

}  // namespace

std::vector<std::string> split_drivers(std::string_view list) {
    std::vector<std::string> names;
    while (!list.empty()) {
        const std::string_view name = list.substr(0, list.find(','));
        if (!trimmed(name).empty()) names.emplace_back(trimmed(name));
        list.remove_prefix(std::min(name.size() + 1, list.size()));
    }
    return names;
}

std::vector<std::string> wanted_drivers(const std::string& list) {
    if (runs_under_sdl12()) return split_drivers(list);
    const std::string launchers = requested_drivers("");
    return split_drivers(names_display(list) && !launchers.empty() ? launchers : requested_drivers(list));
}

bool runs_under_sdl12() { return dlopen("libSDL-1.2.so.0", RTLD_LAZY | RTLD_NOLOAD) != nullptr; }

void start_video_if_needed() {
    if (!sdl2().GetCurrentVideoDriver()) init_subsystem(SDL_INIT_VIDEO);
}

void hook_init(JumpTable table) {
    HYBRID_HOOK(table, Init, init_subsystem);
    HYBRID_HOOK(table, InitSubSystem, init_subsystem);
    HYBRID_HOOK(table, QuitSubSystem, quit_subsystem);
    HYBRID_HOOK(table, Quit, quit);
    HYBRID_HOOK(table, VideoInit, video_init);
    HYBRID_HOOK(table, VideoQuit, video_quit);
    HYBRID_HOOK(table, GetNumVideoDrivers, count_drivers);
    HYBRID_HOOK(table, GetVideoDriver, driver_at);
    HYBRID_HOOK(table, GetCurrentVideoDriver, current_driver);
}

}  // namespace hybrid::plugin
