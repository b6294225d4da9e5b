// A fullscreen SDL 1.2 game that reports what its frames cost. Its WAY is the depth, or `opengl`.
#include <SDL/SDL.h>

#include <algorithm>
#include <string>

#include "checked.h"
#include "frame_meter.h"
#include "gl_drawing.h"

namespace bench {
namespace {

void set_palette(SDL_Surface* screen, const Scene::Palette& palette) {
    std::array<SDL_Color, 256> colours{};
    std::transform(palette.begin(), palette.end(), colours.begin(), [](std::uint32_t colour) {
        return SDL_Color{Uint8(colour >> 16), Uint8(colour >> 8), Uint8(colour), 0};
    });
    SDL_SetColors(screen, colours.data(), 0, colours.size());
}

void flip(SDL_Surface* screen, const Scene& scene) {
    if (scene.kind() == Scene::Kind::palette) set_palette(screen, scene.palette());
    if (scene.kind() != Scene::Kind::partial) return check(SDL_Flip(screen));
    std::vector<SDL_Rect> areas;
    for (const Rect area : scene.named_areas())
        areas.push_back({Sint16(area.x), Sint16(area.y), Uint16(area.w), Uint16(area.h)});
    SDL_UpdateRects(screen, areas.size(), areas.data());
}

void pump() {
    for (SDL_Event event; SDL_PollEvent(&event);) continue;
}

void play_with_gl(const FrameMeter& meter, Scene& scene) {
    checked(SDL_SetVideoMode(scene.size().w, scene.size().h, 0, SDL_FULLSCREEN | SDL_OPENGL));
    hybrid::pixel::Image picture(scene.size());
    const auto paint = [&] {
        scene.paint(picture.view(), 4);
        draw_with_gl(picture);
    };
    meter.measure(scene, {paint, SDL_GL_SwapBuffers, pump});
}

void play_in_software(const FrameMeter& meter, Scene& scene, int depth) {
    SDL_Surface* screen = checked(SDL_SetVideoMode(scene.size().w, scene.size().h, depth, SDL_FULLSCREEN));
    if (depth == 8) set_palette(screen, scene.palette());
    const auto paint = [&] {
        scene.paint({static_cast<Uint8*>(screen->pixels), screen->pitch, scene.size()}, depth / 8);
    };
    meter.measure(scene, {paint, [&] { flip(screen, scene); }, pump});
}

void play(const FrameMeter& meter, Scene scene, const std::string& way) {
    check(SDL_Init(SDL_INIT_VIDEO));
    if (way == "opengl")
        play_with_gl(meter, scene);
    else
        play_in_software(meter, scene, std::stoi(way));
    SDL_Quit();
}

}  // namespace
}  // namespace bench

int main(int count, char** words) { return bench::frames_main(count, words, bench::play); }
