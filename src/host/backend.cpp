#include "host/backend.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "host/imports.h"
#include "host/sdl2.h"
#include "support/log.h"
#include "support/text.h"

namespace hybrid {
namespace {

struct Row {
    std::string_view name;
    Backend backend;
};

constexpr Backend kUnseen{.shows_nothing = true, .has_framebuffer = true};

constexpr std::array kBackends{
    Row{"x11", {.is_x11 = true, .has_framebuffer = true, .presents_by_egl = true}},
    // SDL2 waits for the compositor's frame callback inside its own swap.
    Row{"wayland", {.is_composited = true}},
    Row{"KMSDRM", {.fills_display = true, .remakes_surfaces = true, .longest_cursor_side = 64}},
    Row{"Android", {.is_android = true, .presents_by_egl = true, .fills_display = true}},
    Row{"offscreen", kUnseen},
    Row{"dummy", kUnseen},
    Row{"evdev", kUnseen},
};

// The rest draw straight on a framebuffer: RPI, vivante, and the drivers that handhelds' firmwares add.
constexpr Backend kVendorBackend{.fills_display = true};

// SDL 1.2's drivers that old launch scripts name, and that SDL2 has dropped or is seldom built with.
constexpr std::array<std::string_view, 11> kRetired{"aalib", "caca",  "dga",     "directfb", "fbcon", "ggi",
                                                    "nanox", "ps2gs", "svgalib", "vgl",      "wscons"};

// sdl2-compat's patch numbers start here, and SDL2's stay below.
constexpr int kFirstCompatPatch = 50;

SDL_version sdl2_version() {
    SDL_version version{};
    sdl2().GetVersion(&version);
    return version;
}

// GLEW, Cg and plib all call GLX. A program that asks for its window's handle mostly takes it for X11's.
bool program_needs_x11() {
    return !environment_text("SDL_WINDOWID").empty() || any_import([](std::string_view name) {
        return name.starts_with("glX") || name == "SDL_GetWMInfo" || name == "SDL_GetWindowWMInfo";
    });
}

// SDL2 would choose Xwayland, whose picture the compositor blurs, and sdl2-compat would choose Wayland.
std::vector<std::string> default_backends() {
    if (environment_text("WAYLAND_DISPLAY").empty()) return {""};
    return {program_needs_x11() ? "x11" : "wayland", ""};
}

}  // namespace

Backend current_backend() {
    const char* name = sdl2().GetCurrentVideoDriver();
    if (!name) return {};
    const auto* row =
        std::find_if(kBackends.begin(), kBackends.end(), [&](const Row& each) { return each.name == name; });
    return row == kBackends.end() ? kVendorBackend : row->backend;
}

Sdl2Library sdl2_library() {
    if (sdl2_version().patch < kFirstCompatPatch) return {};
    return {.has_sdl3_events = true, .new_filter_empties_queue = false};
}

std::vector<std::string> backends_to_try(const std::string& named) {
    const bool retired = std::find(kRetired.begin(), kRetired.end(), lower_case(named)) != kRetired.end();
    if (!named.empty() && !retired) return {named};
    std::vector<std::string> names = default_backends();
    if (retired) names.insert(names.begin(), named);
    return names;
}

void start_first_backend(const std::string& named, const std::function<bool(const std::string&)>& start,
                         const std::function<void()>& stop) {
    for (const std::string& name : backends_to_try(named)) {
        const bool started = start(name);
        // With no display, SDL2 settles for one that nobody sees, and sdl2-compat fails.
        if (name.empty() && (!started || current_backend().shows_nothing)) {
            if (started) stop();
            throw Error(
                "No available video device. To run with no display, set SDL_HYBRID_BACKEND=offscreen");
        }
        if (!started) continue;
        const SDL_version version = sdl2_version();
        return log::info("backend: %s of SDL %d.%d.%d", sdl2().GetCurrentVideoDriver(), version.major,
                         version.minor, version.patch);
    }
    throw sdl2_error("No available video device");
}

}  // namespace hybrid
