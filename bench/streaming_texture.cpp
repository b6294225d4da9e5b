#include "streaming_texture.h"

#include <SDL2/SDL.h>

#include <algorithm>
#include <string>

#include "checked.h"

namespace bench {

StreamingTexture::StreamingTexture(const char* renderer, hybrid::Size picture, hybrid::Size window,
                                   bool fullscreen) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, renderer);
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    const Uint32 flags = fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
    window_ = checked(SDL_CreateWindow("", 0, 0, window.w, window.h, flags));
    renderer_ = checked(SDL_CreateRenderer(window_, -1, 0));
    SDL_RendererInfo granted;
    check(SDL_GetRendererInfo(renderer_, &granted));
    if (std::string(granted.name) != renderer)
        throw std::runtime_error(std::string("SDL2 cannot start its renderer ") + renderer);
    check(SDL_RenderSetLogicalSize(renderer_, picture.w, picture.h));
    texture_ = checked(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                         picture.w, picture.h));
}

StreamingTexture::~StreamingTexture() {
    SDL_DestroyRenderer(renderer_);
    SDL_DestroyWindow(window_);
}

void StreamingTexture::show(const hybrid::pixel::Image& picture, std::span<const hybrid::Rect> areas,
                            int tile_side) {
    for (const hybrid::Rect area : areas) {
        const SDL_Rect target{area.x, area.y, area.w, area.h};
        const hybrid::pixel::ConstView source = picture.view().part(area, 4);
        check(SDL_UpdateTexture(texture_, &target, source.pixels, source.pitch_bytes));
    }
    check(SDL_RenderClear(renderer_));
    if (tile_side == 0) check(SDL_RenderCopy(renderer_, texture_, nullptr, nullptr));
    for (int y = 0; tile_side > 0 && y < picture.size.h; y += tile_side) {
        for (int x = 0; x < picture.size.w; x += tile_side) {
            const SDL_Rect tile{x, y, std::min(tile_side, picture.size.w - x),
                                std::min(tile_side, picture.size.h - y)};
            check(SDL_RenderCopy(renderer_, texture_, &tile, &tile));
        }
    }
    SDL_RenderPresent(renderer_);
}

}  // namespace bench
