// An SDL2 game that reports what its frames cost. Its WAY is `surface`, `gl`, `texture:RENDERER` for a
// streaming texture, or `tiles:RENDERER` for a game that has the renderer draw. It fills the display.
#include <SDL2/SDL.h>

#include <string>

#include "checked.h"
#include "frame_meter.h"
#include "gl_drawing.h"
#include "streaming_texture.h"

namespace bench {
namespace {

constexpr int kTileSide = 32;

void pump() {
    for (SDL_Event event; SDL_PollEvent(&event);) continue;
}

bool fills_display(Size size) {
    SDL_Rect display{};
    check(SDL_GetDisplayBounds(0, &display));
    return size == Size{display.w, display.h};
}

SDL_Window* open_window(Size size, Uint32 flags) {
    if (!fills_display(size)) flags |= SDL_WINDOW_FULLSCREEN;
    return checked(SDL_CreateWindow("", 0, 0, size.w, size.h, flags));
}

void play_on_surface(const FrameMeter& meter, Scene& scene) {
    SDL_Window* window = open_window(scene.size(), 0);
    const auto paint = [&] {
        const SDL_Surface* surface = checked(SDL_GetWindowSurface(window));
        if (Size{surface->w, surface->h} != scene.size()) throw std::runtime_error("The surface was resized");
        scene.paint({static_cast<Uint8*>(surface->pixels), surface->pitch, scene.size()},
                    surface->format->BytesPerPixel);
    };
    const auto flip = [&] {
        std::vector<SDL_Rect> areas;
        for (const Rect area : scene.named_areas()) areas.push_back({area.x, area.y, area.w, area.h});
        check(SDL_UpdateWindowSurfaceRects(window, areas.data(), areas.size()));
    };
    meter.measure(scene, {paint, flip, pump});
}

void play_with_gl(const FrameMeter& meter, Scene& scene) {
    SDL_Window* window = open_window(scene.size(), SDL_WINDOW_OPENGL);
    checked(SDL_GL_CreateContext(window));
    hybrid::pixel::Image picture(scene.size());
    const auto paint = [&] {
        scene.paint(picture.view(), 4);
        draw_with_gl(picture);
    };
    meter.measure(scene, {paint, [&] { SDL_GL_SwapWindow(window); }, pump});
}

void play_on_texture(const FrameMeter& meter, Scene& scene, const char* renderer, bool as_tiles) {
    StreamingTexture texture(renderer, scene.size(), scene.size(), !fills_display(scene.size()));
    hybrid::pixel::Image picture(scene.size());
    const auto show = [&] { texture.show(picture, scene.named_areas(), as_tiles ? kTileSide : 0); };
    meter.measure(scene, {[&] { scene.paint(picture.view(), 4); }, show, pump});
}

void play(const FrameMeter& meter, Scene scene, const std::string& way) {
    check(SDL_Init(SDL_INIT_VIDEO));
    if (way == "surface")
        play_on_surface(meter, scene);
    else if (way == "gl")
        play_with_gl(meter, scene);
    else
        play_on_texture(meter, scene, way.substr(way.find(':') + 1).c_str(), way.starts_with("tiles"));
    SDL_Quit();
}

}  // namespace
}  // namespace bench

int main(int count, char** words) { return bench::frames_main(count, words, bench::play); }
