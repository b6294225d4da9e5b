#include "frame_meter.h"

#include <stdexcept>
#include <thread>

#include "measure.h"

namespace bench {
namespace {

using namespace std::chrono_literals;

constexpr int kWarmUpFrames = 6;
constexpr int kFrames = 20;
constexpr double kPatienceMs = 10'000;
constexpr double kUnlimitedMs = 1500;

// `nudge` is called every two milliseconds.
void wait_until(const std::function<bool()>& shown, const std::function<void()>& nudge) {
    const double start = now_ms();
    for (double nudged = start; !shown();) {
        if (now_ms() - start > kPatienceMs) throw std::runtime_error("A frame did not reach the screen");
        std::this_thread::sleep_for(100us);
        if (now_ms() - nudged < 2) continue;
        nudge();
        nudged = now_ms();
    }
}

}  // namespace

struct FrameMeter::Costs {
    double cpu_ms = 0;
    std::vector<double> until_visible_ms;
    std::vector<double> in_flip_ms;
};

FrameMeter::FrameMeter(std::unique_ptr<Witness> witness, pid_t server, int pace)
    : witness_(std::move(witness)), pace_(pace) {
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
    wait_until([&] { return witness_->has_started(scene); }, show);
    if (pace_ == 0) {
        play_unlimited(scene, output, kUnlimitedMs);
        std::printf("%f\n", play_unlimited(scene, output, kUnlimitedMs));
        return;
    }
    play(scene, output, kWarmUpFrames);
    const Costs costs = play(scene, output, kFrames);
    std::printf("%f %f %f\n", costs.cpu_ms / kFrames, median(costs.until_visible_ms),
                median(costs.in_flip_ms));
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
        const auto next_frame = std::chrono::steady_clock::now() + 1'000'000us / pace_;
        pump();
        scene.advance();
        witness_->expect(scene);
        output.paint();
        costs.until_visible_ms.push_back(time_ms(CLOCK_MONOTONIC, [&] {
            costs.cpu_ms += time_ms(CLOCK_THREAD_CPUTIME_ID, flip);
            // sdl12-compat holds partial updates back until events are pumped.
            wait_until([&] { return witness_->has_seen(); }, pump);
        }));
        std::this_thread::sleep_until(next_frame);
    }
    costs.cpu_ms += others_cpu_ms();
    return costs;
}

double FrameMeter::play_unlimited(Scene& scene, const Output& output, double length_ms) const {
    const auto cpu_ms = [&] { return now_ms(server_clock_) + now_ms(CLOCK_PROCESS_CPUTIME_ID); };
    const double start = now_ms();
    const double before = cpu_ms();
    while (now_ms() - start < length_ms) {
        output.pump();
        scene.advance();
        output.paint();
        output.flip();
    }
    const double per_cent = 100 * (cpu_ms() - before) / (now_ms() - start);
    witness_->expect(scene);
    wait_until([&] { return witness_->has_seen(); }, output.pump);
    return per_cent;
}

int frames_main(int count, char** words, void (*play)(const FrameMeter&, Scene, const std::string& way)) {
    return run([&] {
        Size size;
        if (count != 8 || std::sscanf(words[6], "%dx%d", &size.w, &size.h) != 2)
            throw std::runtime_error("The arguments are FRAMEBUFFER SERVER_PID WITNESS PACE SCENE WxH WAY");
        play({Witness::create(words[3], words[1]), std::stoi(words[2]), std::stoi(words[4])},
             {words[5], size}, words[7]);
    });
}

}  // namespace bench
