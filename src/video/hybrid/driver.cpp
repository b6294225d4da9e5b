#include "video/hybrid/driver.h"

#include <unistd.h>

#include <algorithm>
#include <array>

#include "support/log.h"
#include "support/text.h"
#include "video/gl/context.h"
#include "video/passes/cpu/filter.h"

namespace hybrid {
namespace {

// Asking GL would load llvmpipe, which takes more time and memory than the rest of a game's start.
bool may_have_gpu() {
    constexpr std::array kDevices{"/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0"};
    return std::any_of(kDevices.begin(), kDevices.end(),
                       [](const char* path) { return access(path, F_OK) == 0; });
}

}  // namespace

const char* name_of(Driver driver) {
    constexpr std::array kNames{"hybrid", "hybrid-soft", "hybrid-auto"};
    return kNames[static_cast<int>(driver)];
}

std::optional<Driver> driver_named(std::string_view name) {
    for (const Driver driver : {Driver::gles, Driver::soft, Driver::automatic})
        if (lower_case(trimmed(name)) == name_of(driver)) return driver;
    return std::nullopt;
}

std::string requested_drivers(const std::string& named) {
    const std::string launchers = environment_text(kLauncherDriverVariable);
    // A name that the launcher has not turned into the backend is the game's own, or its wrapper's.
    const bool is_games_choice = !trimmed(named).empty() && environment_text("SDL_HYBRID_BACKEND").empty();
    return launchers.empty() || driver_named(named) || is_games_choice ? named : launchers;
}

void start_backend(const std::string& backend) {
    const auto start = [](const std::string& name) {
        // This hides our own names in SDL_VIDEODRIVER from SDL2.
        sdl2().SetHintWithPriority(SDL_HINT_VIDEODRIVER, name.c_str(), SDL_HINT_OVERRIDE);
        return sdl2().InitSubSystem(SDL_INIT_VIDEO) == 0;
    };
    start_first_backend(backend, start, [] { sdl2().QuitSubSystem(SDL_INIT_VIDEO); });
}

GpuDescription describe_gpu() {
    Sdl2Owner<SDL_Window, &Sdl2::DestroyWindow> window;
    {
        const gl::CreationScope scope;
        window.reset(sdl2().CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN));
        if (!window) throw sdl2_error("Cannot open a GLES window");
    }
    const gl::Capabilities capabilities = gl::Context::create_gles(window.get()).capabilities();
    return {capabilities.renderer, capabilities.runs_on_cpu};
}

bool filter_needs_gl() {
    const Settings current = settings();
    return !passes::CpuFilter::can_run(current.filter, current.parameters);
}

Driver resolve(Driver driver) {
    if (driver != Driver::automatic) return driver;
    if (!current_backend().has_framebuffer || filter_needs_gl()) return Driver::gles;
    try {
        if (!may_have_gpu()) throw Error("this machine has no GPU");
        const GpuDescription gpu = describe_gpu();
        if (gpu.runs_on_cpu) throw Error(gpu.renderer + " runs on the CPU");
        return Driver::gles;
    } catch (const Error& cause) {
        log::info("choosing hybrid-soft: %s", cause.what());
        return Driver::soft;
    }
}

}  // namespace hybrid
