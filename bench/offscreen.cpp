// What a frame costs on this machine's GLES, with no display server: our driver beside SDL2's streaming
// texture. Each time runs from the game's pixels to the end of glFinish. An argument picks cases by pattern.
#include <fnmatch.h>

#include <cstdlib>
#include <thread>

#include "measure.h"
#include "scene.h"
#include "streaming_texture.h"
#include "support/text.h"
#include "video/hybrid/software_screen.h"

namespace bench {
namespace {

using hybrid::pixel::Image;

constexpr Size kMode{640, 480};
constexpr int kFrames = 30;

// `show` returns the cost of a frame.
template <typename Show>
double median_cost_ms(const char* kind, Show show) {
    Scene scene(kind, kMode);
    Image picture(kMode);
    std::vector<double> costs;
    for (int frame = 0; frame < kFrames; ++frame) {
        std::this_thread::sleep_for(kFramePeriod);
        scene.paint(picture.view(), 4);
        costs.push_back(show(picture, scene.named_areas()));
        scene.advance();
    }
    return median(costs);
}

double await_presentation_ms(hybrid::Screen& screen, const hybrid::FrameStatistics& before) {
    for (const double deadline = now_ms() + 10'000; now_ms() < deadline;) {
        const hybrid::FrameStatistics after = screen.statistics();
        if (after.changed_pixels > before.changed_pixels)
            return (after.presenting_ns - before.presenting_ns) / 1e6;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    throw hybrid::Error("A frame was not presented");
}

double our_cost_ms(const char* kind, Size window) {
    setenv("SDL_HYBRID_WINDOW", hybrid::format("%dx%d", window.w, window.h).c_str(), 1);
    hybrid::reload_settings();
    hybrid::SoftwareScreen::Mode mode{{}, hybrid::pixel::ScreenFormat::xrgb8888};
    mode.window.game_size = kMode;
    hybrid::SoftwareScreen display(mode, "", hybrid::Driver::gles);
    const double cost = median_cost_ms(kind, [&](const Image& picture, const std::vector<Rect>& areas) {
        const hybrid::FrameStatistics before = display.statistics();
        const double update_ms =
            time_ms(CLOCK_MONOTONIC, [&] { display.update(picture.view(), areas, hybrid::Update::whole); });
        return update_ms + await_presentation_ms(display, before);
    });
    if (display.driver() != hybrid::Driver::gles || display.capture().size != window)
        throw hybrid::Error("GLES did not draw at the size that was asked for");
    return cost;
}

double sdl2_cost_ms(const char* kind, Size window) {
    StreamingTexture texture("opengles2", kMode, window, false);
    const auto finish = reinterpret_cast<void (*)()>(hybrid::sdl2().GL_GetProcAddress("glFinish"));
    return median_cost_ms(kind, [&](const Image& picture, const std::vector<Rect>& areas) {
        return time_ms(CLOCK_MONOTONIC, [&] {
            texture.show(picture, areas);
            finish();
        });
    });
}

void compare(const char* pattern) {
    hybrid::start_backend("offscreen");
    std::printf("Renderer: %s\n", hybrid::describe_gpu().renderer.c_str());
    for (const Size window : {Size{1920, 1080}, Size{3840, 2160}}) {
        for (const char* kind : {"scroll", "partial"}) {
            const std::string name = hybrid::format("%s %dx%d on %dp", kind, kMode.w, kMode.h, window.h);
            if (fnmatch(pattern, name.c_str(), 0) != 0) continue;
            const double ours = our_cost_ms(kind, window);
            const double theirs = sdl2_cost_ms(kind, window);
            std::printf("%s: hybrid %.3f ms, SDL2 %.3f ms, %.2fx\n", name.c_str(), ours, theirs,
                        theirs / ours);
        }
    }
    hybrid::sdl2().Quit();
}

}  // namespace
}  // namespace bench

int main(int count, char** words) {
    return bench::run([&] { bench::compare(count > 1 ? words[1] : "*"); });
}
