// Prints the CPU nanoseconds of SDL 1.2's hot calls, one case a line. An argument picks cases by pattern.
#include <SDL/SDL.h>
#include <fnmatch.h>

#include <array>
#include <cmath>
#include <cstring>
#include <memory>
#include <random>
#include <span>
#include <string>
#include <thread>

#include "checked.h"
#include "measure.h"
#include "support/geometry.h"

namespace bench {
namespace {

using hybrid::Size;
using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

constexpr Size kScreen{640, 480};
// The odd ones fit no vector evenly.
constexpr std::array kSpriteSizes{Size{8, 8},     Size{13, 11},   Size{32, 32}, Size{45, 27},
                                  Size{128, 128}, Size{211, 157}, kScreen};
constexpr int kArgb = 33;  // In place of a depth: 32 bits with an alpha channel.

struct BlitKind {
    const char* name;
    int source_depth;
    int target_depth;
    Uint32 key_flags = 0;
    Uint32 alpha_flags = 0;
    int colours = 256;  // In the palette of an 8-bit source.
};

constexpr std::array<BlitKind, 23> kBlitKinds{{
    {"copy 8 to 8", 8, 8},
    {"copy 16 to 16", 16, 16},
    {"copy 32 to 32", 32, 32},
    {"copy 8 to 16", 8, 16},
    {"copy 8 to 32", 8, 32},
    {"copy 24 to 16", 24, 16},
    {"copy 32 to 16", 32, 16},
    {"key 8 to 8", 8, 8, SDL_SRCCOLORKEY},
    {"key 8 to 16", 8, 16, SDL_SRCCOLORKEY},
    {"key 8 to 32", 8, 32, SDL_SRCCOLORKEY},
    {"key 16 to 16", 16, 16, SDL_SRCCOLORKEY},
    {"key 32 to 32", 32, 32, SDL_SRCCOLORKEY},
    {"RLE key 16 to 16", 16, 16, SDL_SRCCOLORKEY | SDL_RLEACCEL},
    {"RLE key 32 to 32", 32, 32, SDL_SRCCOLORKEY | SDL_RLEACCEL},
    {"surface alpha 16 to 16", 16, 16, 0, SDL_SRCALPHA},
    {"key and alpha 32 to 32", 32, 32, SDL_SRCCOLORKEY, SDL_SRCALPHA},
    {"pixel alpha to 16", kArgb, 16, 0, SDL_SRCALPHA},
    {"pixel alpha to 32", kArgb, 32, 0, SDL_SRCALPHA},
    {"RLE pixel alpha to 32", kArgb, 32, 0, SDL_SRCALPHA | SDL_RLEACCEL},
    {"copy 8 to 16 in 16 colours", 8, 16, 0, 0, 16},
    {"copy 8 to 32 in 16 colours", 8, 32, 0, 0, 16},
    {"key 8 to 16 in 16 colours", 8, 16, SDL_SRCCOLORKEY, 0, 16},
    {"key 8 to 32 in 16 colours", 8, 32, SDL_SRCCOLORKEY, 0, 16},
}};

const char* pattern = "*";

bool wanted(const std::string& name) { return fnmatch(pattern, name.c_str(), 0) == 0; }

// Reports the median of batches that are long enough to hide the clock. `call` is given a running number.
template <typename Call>
void measure(const std::string& name, Call call) {
    constexpr double kShortestBatchMs = 1.5;
    constexpr std::size_t kBatches = 7;
    if (!wanted(name)) return;
    std::vector<double> costs_ms;
    for (unsigned calls = 1, number = 0; costs_ms.size() < kBatches;) {
        const double batch_ms = time_ms(CLOCK_THREAD_CPUTIME_ID, [&] {
            for (unsigned i = 0; i < calls; ++i) call(number++);
        });
        if (batch_ms < kShortestBatchMs)
            calls *= 2;
        else
            costs_ms.push_back(batch_ms / calls);
    }
    std::printf("%s: %f\n", name.c_str(), median(costs_ms) * 1e6);
}

// For a call that shows a frame: none may be dropped, and the work of other threads counts.
template <typename Call>
void measure_paced(const std::string& name, Call call) {
    if (!wanted(name)) return;
    std::vector<double> costs_ms(11);
    for (unsigned number = 0; double& cost : costs_ms) {
        cost = time_ms(CLOCK_PROCESS_CPUTIME_ID, [&] {
            call(number++);
            SDL_PumpEvents();
            std::this_thread::sleep_for(kFramePeriod);
        });
    }
    std::printf("%s: %f\n", name.c_str(), median(costs_ms) * 1e6);
}

std::string with_size(const std::string& name, Size size) {
    return name + ", " + std::to_string(size.w) + "x" + std::to_string(size.h);
}

std::vector<Uint8> noise(std::size_t count) {
    std::vector<Uint8> bytes(count);
    std::generate(bytes.begin(), bytes.end(), std::mt19937());
    return bytes;
}

std::array<SDL_Color, 256> shades(unsigned first) {
    std::array<SDL_Color, 256> colours{};
    for (unsigned i = first; SDL_Color& colour : colours) {
        colour = {Uint8(i), Uint8(i * 3), Uint8(i * 5), 0};
        ++i;
    }
    return colours;
}

Surface new_surface(Size size, int depth) {
    std::array<Uint32, 4> masks{};
    if (depth == 16) masks = {0xf800, 0x07e0, 0x001f, 0};
    if (depth > 16) masks = {0xff0000, 0x00ff00, 0x0000ff, depth == kArgb ? 0xff000000 : 0};
    SDL_Surface* surface = checked(
        SDL_CreateRGBSurface(0, size.w, size.h, std::min(depth, 32), masks[0], masks[1], masks[2], masks[3]));
    if (depth == 8) SDL_SetColors(surface, shades(0).data(), 0, 256);
    return {surface, SDL_FreeSurface};
}

// A ring of noise with soft edges, on pixels of value zero.
Surface new_sprite(Size size, int depth) {
    Surface sprite = new_surface(size, depth);
    const int bytes = sprite->format->BytesPerPixel;
    std::mt19937 random;
    for (int y = 0; y < size.h; ++y) {
        Uint8* row = static_cast<Uint8*>(sprite->pixels) + y * sprite->pitch;
        for (int x = 0; x < size.w; ++x) {
            const double radius = std::hypot((2.0 * x + 1) / size.w - 1, (2.0 * y + 1) / size.h - 1);
            const Uint32 alpha = 255 * std::clamp(10 * std::min(1 - radius, radius - 0.3), 0.0, 1.0);
            const Uint32 pixel =
                alpha ? (alpha << 24 & sprite->format->Amask) | (random() & 0xffffff) | 1 : 0;
            std::memcpy(row + x * bytes, &pixel, bytes);
        }
    }
    return sprite;
}

// As SDL_image loads a picture with a short palette.
void shorten_palette(SDL_Surface& sprite, int colours) {
    sprite.format->palette->ncolors = colours;
    for (Uint8& index : std::span(static_cast<Uint8*>(sprite.pixels), sprite.pitch * sprite.h))
        index %= colours;
}

// `draw` is given places all over the screen, at every alignment.
template <typename Draw>
void measure_scattered(const std::string& name, Size size, Draw draw) {
    std::mt19937 random;
    std::array<SDL_Rect, 256> places{};
    for (SDL_Rect& place : places)
        place = {Sint16(random() % (kScreen.w - size.w + 1)), Sint16(random() % (kScreen.h - size.h + 1)),
                 Uint16(size.w), Uint16(size.h)};
    measure(with_size(name, size), [&](unsigned number) { check(draw(places[number % places.size()])); });
}

void measure_blit(const BlitKind& kind, Size size) {
    constexpr Uint8 kOpacity = 160;  // Classic has a short cut for 128.
    if (!wanted(with_size(kind.name, size))) return;
    const Surface source = new_sprite(size, kind.source_depth);
    const Surface target = new_surface(kScreen, kind.target_depth);
    if (kind.source_depth == 8) shorten_palette(*source, kind.colours);
    check(SDL_SetColorKey(source.get(), kind.key_flags, 0));
    check(SDL_SetAlpha(source.get(), kind.alpha_flags,
                       kind.alpha_flags && kind.source_depth != kArgb ? kOpacity : SDL_ALPHA_OPAQUE));
    measure_scattered(kind.name, size, [&](SDL_Rect place) {
        return SDL_BlitSurface(source.get(), nullptr, target.get(), &place);
    });
}

void measure_fill(int depth, Size size) {
    const Surface target = new_surface(kScreen, depth);
    measure_scattered("fill " + std::to_string(depth), size,
                      [&](SDL_Rect place) { return SDL_FillRect(target.get(), &place, 0x5a3c); });
}

void measure_colours() {
    for (const int depth : {8, 16, 32}) {
        const Surface surface = new_surface({1, 1}, depth);
        measure("SDL_MapRGB " + std::to_string(depth),
                [&](unsigned number) { SDL_MapRGB(surface->format, number, number >> 3, number >> 6); });
    }
    const Surface indexed = new_surface(kScreen, 8);
    std::array palettes{shades(1), shades(2)};
    measure("SDL_SetColors",
            [&](unsigned number) { SDL_SetColors(indexed.get(), palettes.at(number % 2).data(), 0, 256); });
}

void measure_display_format(Size size) {
    const auto convert = [&](const char* name, auto function, int depth) {
        const Surface loaded = new_sprite(size, depth);
        measure(with_size(name, size), [&](unsigned) { SDL_FreeSurface(checked(function(loaded.get()))); });
    };
    convert("SDL_DisplayFormat 8", SDL_DisplayFormat, 8);
    convert("SDL_DisplayFormat 24", SDL_DisplayFormat, 24);
    convert("SDL_DisplayFormatAlpha", SDL_DisplayFormatAlpha, kArgb);
}

void measure_events() {
    SDL_Event event{};
    measure("SDL_PollEvent, none waiting", [&](unsigned) { SDL_PollEvent(&event); });
    measure("SDL_PushEvent and SDL_PollEvent", [&](unsigned) {
        event.type = SDL_USEREVENT;
        check(SDL_PushEvent(&event));
        SDL_PollEvent(&event);
    });
}

void measure_mixing(const char* name, Uint16 format) {
    SDL_AudioSpec spec{};
    spec.freq = 44100;
    spec.format = format;
    spec.channels = 2;
    spec.samples = 1024;
    spec.callback = [](void*, Uint8*, int) {};
    check(SDL_OpenAudio(&spec, nullptr));
    const std::vector<Uint8> sound = noise(4096);
    std::vector<Uint8> mix(sound.size());
    measure(name, [&](unsigned number) {
        if (number % 4 == 0) std::fill(mix.begin(), mix.end(), spec.silence);
        SDL_MixAudio(mix.data(), sound.data(), sound.size(), SDL_MIX_MAXVOLUME / 3);
    });
    SDL_CloseAudio();
}

void measure_overlay(const char* name, Uint32 format, Size size) {
    SDL_Overlay* overlay = checked(SDL_CreateYUVOverlay(size.w, size.h, format, SDL_GetVideoSurface()));
    const std::vector<Uint8> film = noise(size.area() * 3);
    measure_paced(with_size(name, size), [&](unsigned number) {
        check(SDL_LockYUVOverlay(overlay));
        std::memcpy(overlay->pixels[0], &film[number], overlay->pitches[0] * size.h);
        SDL_UnlockYUVOverlay(overlay);
        SDL_Rect whole{0, 0, kScreen.w, kScreen.h};
        check(SDL_DisplayYUVOverlay(overlay, &whole));
    });
    SDL_FreeYUVOverlay(overlay);
}

void measure_all() {
    check(SDL_Init(SDL_INIT_VIDEO | SDL_INIT_AUDIO));
    checked(SDL_SetVideoMode(kScreen.w, kScreen.h, 32, 0));
    for (const BlitKind& kind : kBlitKinds)
        for (const Size size : kSpriteSizes) measure_blit(kind, size);
    for (const int depth : {16, 32})
        for (const Size size : kSpriteSizes) measure_fill(depth, size);
    measure_colours();
    for (const Size size : {Size{32, 32}, kScreen}) measure_display_format(size);
    measure_events();
    measure_mixing("SDL_MixAudio S16, 4 KB", AUDIO_S16SYS);
    measure_mixing("SDL_MixAudio U8, 4 KB", AUDIO_U8);
    for (const Size size : {Size{352, 288}, kScreen}) {
        measure_overlay("overlay YV12", SDL_YV12_OVERLAY, size);
        measure_overlay("overlay YUY2", SDL_YUY2_OVERLAY, size);
    }
    SDL_Quit();
}

}  // namespace
}  // namespace bench

int main(int count, char** words) {
    if (count > 1) bench::pattern = words[1];
    return bench::run(bench::measure_all);
}
