#pragma once

#include <span>

#include "video/pixel/image.h"

struct SDL_Renderer;
struct SDL_Texture;
struct SDL_Window;

namespace bench {

// The usual way for an SDL2 program to scale its own pixels, with linear filtering.
class StreamingTexture {
public:
    // Opens a window. Throws unless SDL2 grants the renderer that is named.
    StreamingTexture(const char* renderer, hybrid::Size picture, hybrid::Size window, bool fullscreen);
    StreamingTexture(const StreamingTexture&) = delete;
    StreamingTexture& operator=(const StreamingTexture&) = delete;
    ~StreamingTexture();

    // Uploads only `areas`.
    // With a `tile_side`, it is drawn in many pieces, as a game that uses the renderer for its sprites does.
    void show(const hybrid::pixel::Image& picture, std::span<const hybrid::Rect> areas, int tile_side = 0);

private:
    SDL_Window* window_;
    SDL_Renderer* renderer_;
    SDL_Texture* texture_;
};

}  // namespace bench
