// A game whose frames pass through a wrong picture. It prints the percentage of time that the display, which
// must be 640x480, showed one.
#include <SDL/SDL.h>

#include <array>
#include <atomic>
#include <functional>
#include <map>
#include <string>
#include <thread>
#include <utility>

#include "checked.h"
#include "measure.h"
#include "x_framebuffer.h"

namespace bench {
namespace {

using namespace std::chrono_literals;

constexpr double kWarmUpMs = 700;
constexpr double kMeasuredMs = 2500;
constexpr double kFrozenAfterMs = 150;
constexpr SDL_Rect kSprite{300, 220, 40, 40};
constexpr SDL_Color kGreen{0, 255, 0, 0};
constexpr SDL_Color kRed{255, 0, 0, 0};

void work(double duration_ms) {
    for (const double end = now_ms() + duration_ms; now_ms() < end;) continue;
}

void fill(SDL_Surface* screen, SDL_Rect area, bool green) {
    check(SDL_FillRect(screen, &area, SDL_MapRGB(screen->format, 0, green ? 255 : 0, 0)));
}

void fill_and_update(SDL_Surface* screen, SDL_Rect area, bool green) {
    fill(screen, area, green);
    SDL_UpdateRects(screen, 1, &area);
}

void erase_and_draw(SDL_Surface* screen, int /*frame*/) {
    fill_and_update(screen, kSprite, false);
    work(1.5);
    fill_and_update(screen, kSprite, true);
}

void flip_and_cursor(SDL_Surface* screen, int /*frame*/) {
    fill(screen, kSprite, false);
    check(SDL_Flip(screen));
    work(0.6);
    fill_and_update(screen, kSprite, true);
}

void palette_and_flip(SDL_Surface* screen, int frame) {
    std::array colours{kRed, kRed};
    colours[frame % 2] = kGreen;
    SDL_SetColors(screen, colours.data(), 1, colours.size());
    work(1.5);
    SDL_Rect area = kSprite;
    check(SDL_FillRect(screen, &area, 1 + frame % 2));
    check(SDL_Flip(screen));
}

void strips(SDL_Surface* screen, int frame) {
    for (Sint16 y = 0; y < 480; y += 120) {
        if (y > 0) work(1.5);
        fill_and_update(screen, {0, y, 640, 120}, frame % 2);
    }
}

void blink(SDL_Surface* screen, int frame) {
    fill(screen, kSprite, frame % 2);
    check(SDL_Flip(screen));
}

// Whether the display is wrong now.
std::function<bool()> judge_of(const std::string& pattern, const XFramebuffer& display) {
    if (pattern == "strips") return [&] { return display.at(320, 10) != display.at(320, 470); };
    if (pattern != "blink") return [&] { return display.at(320, 240) >> 8 != 0xff; };
    return [&, shown = 0U, since_ms = now_ms()]() mutable {
        const std::uint32_t now_shown = display.at(320, 240);
        if (std::exchange(shown, now_shown) != now_shown) since_ms = now_ms();
        return now_ms() - since_ms > kFrozenAfterMs;
    };
}

// Each sample stands for the time until the next. With none wrong, one interval is counted: the resolution.
double wrong_share(const std::function<bool()>& is_wrong) {
    constexpr auto kInterval = 100us;
    std::this_thread::sleep_for(std::chrono::duration<double, std::milli>(kWarmUpMs));
    double wrong_ms = 0;
    const double start_ms = now_ms();
    while (now_ms() < start_ms + kMeasuredMs) {
        const bool wrong = is_wrong();
        wrong_ms += wrong * time_ms(CLOCK_MONOTONIC, [&] { std::this_thread::sleep_for(kInterval); });
    }
    return std::max<double>(wrong_ms, kInterval / 1.0ms) / (now_ms() - start_ms);
}

void play(const XFramebuffer& display, const std::string& pattern, int fps, const std::string& sleep) {
    const std::map<std::string, void (*)(SDL_Surface*, int)> patterns{{"sprite", erase_and_draw},
                                                                      {"cursor", flip_and_cursor},
                                                                      {"palette", palette_and_flip},
                                                                      {"strips", strips},
                                                                      {"blink", blink}};
    const auto draw = patterns.at(pattern);
    check(SDL_Init(SDL_INIT_VIDEO));
    SDL_Surface* screen = checked(SDL_SetVideoMode(640, 480, pattern == "palette" ? 8 : 32, 0));
    std::atomic<double> share = -1;
    const std::jthread sampler([&] { share = wrong_share(judge_of(pattern, display)); });
    double next_ms = now_ms();
    for (int frame = 0; share < 0; ++frame) {
        for (SDL_Event event; SDL_PollEvent(&event);) continue;
        draw(screen, frame);
        next_ms = std::max(next_ms + 1000.0 / fps, now_ms());
        if (sleep == "SDL_Delay")
            SDL_Delay(static_cast<Uint32>(std::max(next_ms - now_ms(), 0.0)));
        else
            std::this_thread::sleep_for(std::chrono::duration<double, std::milli>(next_ms - now_ms()));
    }
    std::printf("%f\n", 100 * share);
    SDL_Quit();
}

}  // namespace
}  // namespace bench

int main(int count, char** words) {
    return bench::run([&] {
        if (count != 5)
            throw std::runtime_error("Usage: flicker FRAMEBUFFER PATTERN FPS SDL_Delay|nanosleep");
        bench::play(bench::XFramebuffer(words[1]), words[2], std::stoi(words[3]), words[4]);
    });
}
