#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hybrid {

enum class Driver { gles, soft, automatic };

// "hybrid", "hybrid-soft" and "hybrid-auto".
const char* name_of(Driver driver);
std::optional<Driver> driver_named(std::string_view name);

// The launcher names the driver here. In SDL_VIDEODRIVER, it would stop the video of any program that the
// game starts with an SDL that is not ours.
inline constexpr const char* kLauncherDriverVariable = "SDL_HYBRID_DRIVER";

// What to take for `named`, the value of SDL_VIDEODRIVER or of its hint.
std::string requested_drivers(const std::string& named);

// Starts SDL2's video on a backend, or with an empty name on the user's display. Throws Error.
void start_backend(const std::string& backend);

// The rest need SDL2's video running.

struct GpuDescription {
    std::string renderer;
    bool runs_on_cpu = false;
};

// Opens a hidden window to find out. Throws Error if there is no GLES.
GpuDescription describe_gpu();

// Whether hybrid-soft could not give the picture that the settings ask for.
bool filter_needs_gl();

// Turns Driver::automatic into the best one for this machine and these settings.
Driver resolve(Driver driver);

}  // namespace hybrid
