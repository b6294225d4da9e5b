#include "driver/rig.h"

#include <utility>

namespace test {

using hybrid::Driver;
using hybrid::gl::Capabilities;

void use_settings(const SettingValues& values) {
    static SettingValues earlier;
    for (const auto& [name, value] : std::exchange(earlier, values)) unsetenv(("SDL_HYBRID_" + name).c_str());
    for (const auto& [name, value] : values) setenv(("SDL_HYBRID_" + name).c_str(), value.c_str(), 1);
    hybrid::reload_settings();
    hybrid::undo_setting_changes();
}

const std::vector<Presentation>& presentations() {
    static const std::vector<Presentation> all{
        {"GPU", Driver::gles,
         [](Capabilities& gl) {
             gl.runs_on_cpu = false;
             gl.fewest_pixels_for_palette_pass = 0;
         }},
        {"plain GPU", Driver::gles,
         [](Capabilities& gl) {
             gl.runs_on_cpu = gl.keeps_back_buffer = gl.has_row_length = gl.swizzles = false;
             gl.full_colour = hybrid::gl::TextureFormat::rgba;
         }},
        {"CPU rasteriser", Driver::gles, [](Capabilities& gl) { gl.runs_on_cpu = true; }},
        {"GLES 2 CPU rasteriser", Driver::gles,
         [](Capabilities& gl) {
             gl.runs_on_cpu = true;
             gl.blits_by_copying = gl.reads_any_format = false;
         }},
        {"soft", Driver::soft, {}},
    };
    return all;
}

const Presentation& as_gpu() { return presentations().front(); }

namespace {

hybrid::SoftwareScreen::Mode mode_of(const GameScreen& screen, bool fullscreen) {
    hybrid::WindowRequest request;
    request.game_size = screen.size;
    request.fullscreen = fullscreen;
    return {request, screen.format};
}

}  // namespace

Rig::Rig(const Presentation& presentation, hybrid::Size size, hybrid::pixel::ScreenFormat format,
         Random& random, bool fullscreen)
    : screen(size, format, random),
      display(mode_of(screen, fullscreen), kTitle, presentation.driver, presentation.adjust) {
    assert_true(display.driver() == presentation.driver);
    display.set_palette(screen.palette);
    flip();
}

void Rig::set_mode(hybrid::Size size, hybrid::pixel::ScreenFormat format, Random& random) {
    screen = {size, format, random};
    display.set_mode(mode_of(screen, display.window().request().fullscreen));
    display.set_palette(screen.palette);
    flip();
}

void Rig::pump() {
    for (SDL_Event event; hybrid::sdl2().PollEvent(&event);) display.observe(event);
}

Image Rig::expected(const Image& picture, hybrid::Filter filter) {
    const hybrid::Viewport viewport = display.window().viewport();
    return modelled(picture, viewport.window, viewport.picture, filter);
}

std::string take_log() {
    static std::mutex mutex;
    static std::string text;
    hybrid::log::set_sink([](hybrid::log::Level, const char* message) {
        const std::lock_guard lock(mutex);
        text.append(message).append("\n");
    });
    const std::lock_guard lock(mutex);
    return std::exchange(text, {});
}

}  // namespace test
