#include "frame_meter.h"

#include <cstdlib>
#include <stdexcept>
#include <thread>

#include "measure.h"

namespace bench {
namespace {

using namespace std::chrono_literals;

constexpr int kWarmUpFrames = 6;
constexpr int kFrames = 20;
constexpr double kPatienceMs = 10'000;
// RGB565 loses up to 7 levels of a channel.
constexpr int kChannelSlack = 10;

bool alike(std::uint32_t first, std::uint32_t second) {
    const auto close_at = [&](int shift) {
        return std::abs(int(first >> shift & 0xff) - int(second >> shift & 0xff)) <= kChannelSlack;
    };
    return close_at(0) && close_at(8) && close_at(16);
}

}  // namespace

struct FrameMeter::Costs {
    double cpu_ms = 0;
    std::vector<double> until_visible_ms;
    std::vector<double> in_flip_ms;
};

FrameMeter::FrameMeter(const char* framebuffer, pid_t server) : display_(framebuffer) {
    if (clock_getcpuclockid(server, &server_clock_) != 0) throw std::runtime_error("The X server is gone");
}

void FrameMeter::measure(Scene& scene, const Output& output) const {
    // Flips are lost until the window manager has placed the window.
    const auto show = [&] {
        output.pump();
        output.paint();
        output.flip();
        std::this_thread::sleep_for(kFramePeriod);
    };
    show();
    wait_until_shown(scene, show);
    play(scene, output, kWarmUpFrames);
    const Costs costs = play(scene, output, kFrames);
    std::printf("%f %f %f\n", costs.cpu_ms / kFrames, median(costs.until_visible_ms),
                median(costs.in_flip_ms));
}

bool FrameMeter::shows(Scene::Spot spot, Size scene) const {
    const double factor = std::min(double(display_.size().w) / scene.w, double(display_.size().h) / scene.h);
    const int x = (display_.size().w + (2 * spot.position.x - scene.w) * factor) / 2;
    const int y = (display_.size().h + (2 * spot.position.y - scene.h) * factor) / 2;
    return alike(display_.at(x, y), spot.colour);
}

// `nudge` is called every two milliseconds.
void FrameMeter::wait_until_shown(const Scene& scene, const std::function<void()>& nudge) const {
    const double start = now_ms();
    double nudged = start;
    for (const Scene::Spot spot : scene.changes()) {
        while (!shows(spot, scene.size())) {
            if (now_ms() - start > kPatienceMs) throw std::runtime_error("A frame did not reach the screen");
            std::this_thread::sleep_for(100us);
            if (now_ms() - nudged < 2) continue;
            nudge();
            nudged = now_ms();
        }
    }
}

// This thread's time counts only while it is in the library. All other threads are the library's.
FrameMeter::Costs FrameMeter::play(Scene& scene, const Output& output, int frames) const {
    const auto others_cpu_ms = [&] {
        return now_ms(server_clock_) + now_ms(CLOCK_PROCESS_CPUTIME_ID) - now_ms(CLOCK_THREAD_CPUTIME_ID);
    };
    Costs costs;
    const auto pump = [&] { costs.cpu_ms += time_ms(CLOCK_THREAD_CPUTIME_ID, output.pump); };
    const auto flip = [&] { costs.in_flip_ms.push_back(time_ms(CLOCK_MONOTONIC, output.flip)); };
    costs.cpu_ms -= others_cpu_ms();
    for (int frame = 0; frame < frames; ++frame) {
        const auto next_frame = std::chrono::steady_clock::now() + kFramePeriod;
        pump();
        scene.advance();
        output.paint();
        costs.until_visible_ms.push_back(time_ms(CLOCK_MONOTONIC, [&] {
            costs.cpu_ms += time_ms(CLOCK_THREAD_CPUTIME_ID, flip);
            // sdl12-compat holds partial updates back until events are pumped.
            wait_until_shown(scene, pump);
        }));
        std::this_thread::sleep_until(next_frame);
    }
    costs.cpu_ms += others_cpu_ms();
    return costs;
}

int frames_main(int count, char** words, void (*play)(const FrameMeter&, Scene, const std::string& way)) {
    return run([&] {
        Size size;
        if (count != 6 || std::sscanf(words[4], "%dx%d", &size.w, &size.h) != 2)
            throw std::runtime_error("The arguments are FRAMEBUFFER SERVER_PID SCENE WxH WAY");
        play({words[1], std::stoi(words[2])}, {words[3], size}, words[5]);
    });
}

}  // namespace bench
