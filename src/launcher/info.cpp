#include "launcher/info.h"

#include <unistd.h>

#include <cstdio>

#include "host/sdl2.h"
#include "support/text.h"

namespace hybrid::launcher {
namespace {

void print_row(const char* label, const std::string& text) { std::printf("%-12s %s\n", label, text.c_str()); }

const char* description_of(Linkage linkage) {
    switch (linkage) {
        case Linkage::sdl12: return "SDL 1.2 (libSDL-1.2.so.0)";
        case Linkage::sdl2: return "SDL2 (libSDL2-2.0.so.0)";
        case Linkage::sdl3: return "SDL3";
        case Linkage::sdl12_built_in: return "SDL 1.2, built in";
        case Linkage::sdl2_built_in: return "SDL2, built in";
        default: return "no SDL directly; what it starts or loads gets SDL Hybrid";
    }
}

std::string gpu_name() try {
    const GpuDescription gpu = describe_gpu();
    return gpu.runs_on_cpu ? "none; GLES runs on the CPU, as " + gpu.renderer : gpu.renderer;
} catch (const Error& error) {
    return format("none (%s)", error.what());
}

}  // namespace

void print_display(Driver driver) {
    try {
        start_backend(settings().backend);
        print_row("Display:", sdl2().GetCurrentVideoDriver());
    } catch (const Error& error) {
        print_row("Display:", format("none, so the next two lines are for --headless (%s)", error.what()));
        driver = driver == Driver::automatic ? Driver::gles : driver;
        start_backend("offscreen");
    }
    print_row("GPU:", gpu_name());
    print_row("Presenter:", name_of(resolve(driver)));
    sdl2().Quit();
}

void print_builds(const std::vector<Build>& builds) {
    for (const Build& build : builds)
        print_row("Libraries:", build.folder + " (" + build.architecture.name() + ")");
}

void print_game(const Program& game) {
    std::string traits = game.architecture ? game.architecture->name() : "a script";
    if (game.gains_privileges) traits += "; setgid or setuid, and runs without those privileges";
    if (game.has_rpath) traits += "; has an RPATH, which is overruled for SDL";
    print_row("Game:", game.path + " (" + traits + ")");
    print_row("Links:", description_of(game.linkage));
    if (game.linkage == Linkage::sdl2 || game.linkage == Linkage::sdl2_built_in)
        print_row("Left alone:",
                  "Vulkan; and SDL_Renderer, on KMSDRM or while every setting has its default");
}

void print_settings(const Choices& choices) {
    const std::string profile = profile_path();
    print_row("Profile:", profile + (access(profile.c_str(), F_OK) == 0 ? "" : " (no such file)"));
    std::puts("Settings:");
    for (const Setting& setting : setting_table()) {
        const auto [value, origin] = choices.of(setting);
        std::printf("  %-15s %-12s (%s)\n", setting.name, value.empty() ? "-" : value.c_str(),
                    origin.c_str());
    }
}

}  // namespace hybrid::launcher
