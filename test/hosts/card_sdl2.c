// Usage: card-sdl2, card-renderer, card-gl
// The test card as an SDL2 game that shows it through its window's surface, a renderer or OpenGL. M changes
// to the large card, and Q quits.
#define SDL_MAIN_HANDLED
#include <SDL2/SDL.h>
#include <stdlib.h>

#include "card.h"

static SDL_Window* window;
static SDL_Surface* canvas;

#if defined(WITH_RENDERER)

enum { WINDOW_FLAGS = 0 };

static SDL_Surface* new_canvas(int w, int h) {
    if (!SDL_GetRenderer(window) && !SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED)) return NULL;
    return SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_XRGB8888);
}

static void show(const SDL_Rect* area) {
    (void)area;
    SDL_Renderer* renderer = SDL_GetRenderer(window);
    SDL_Texture* texture = SDL_CreateTextureFromSurface(renderer, canvas);
    SDL_RenderCopy(renderer, texture, NULL, NULL);
    SDL_RenderPresent(renderer);
    SDL_DestroyTexture(texture);
}

#elif defined(WITH_GL)

#include <SDL2/SDL_opengl.h>

enum { WINDOW_FLAGS = SDL_WINDOW_OPENGL | SDL_WINDOW_ALLOW_HIGHDPI };

static SDL_Surface* new_canvas(int w, int h) {
    if (!SDL_GL_GetCurrentContext() && !SDL_GL_CreateContext(window)) return NULL;
    return SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_XRGB8888);
}

static void show(const SDL_Rect* area) {
    (void)area;
    int w = 0, h = 0;
    SDL_GL_GetDrawableSize(window, &w, &h);
    glViewport(0, 0, w, h);
    glRasterPos2i(-1, 1);
    glPixelZoom((float)w / (float)canvas->w, (float)-h / (float)canvas->h);
    glDrawPixels(canvas->w, canvas->h, GL_BGRA, GL_UNSIGNED_BYTE, canvas->pixels);
    SDL_GL_SwapWindow(window);
}

#else

enum { WINDOW_FLAGS = 0 };

static SDL_Surface* new_canvas(int w, int h) {
    (void)w, (void)h;
    return SDL_GetWindowSurface(window);
}

static void show(const SDL_Rect* area) {
    if (area)
        SDL_UpdateWindowSurfaceRects(window, area, 1);
    else
        SDL_UpdateWindowSurface(window);
}

#endif

static void fill(SDL_Rect area, Uint32 colour) {
    SDL_FillRect(canvas, &area, SDL_MapRGB(canvas->format, colour >> 16, colour >> 8, colour));
}

static void draw_card(int w, int h) {
    SDL_SetWindowSize(window, w, h);
    canvas = new_canvas(w, h);
    if (!canvas) {
        SDL_Log("card: %s", SDL_GetError());
        exit(1);
    }
    for (int y = 0; y < h; ++y)
        for (int x = 0; x < w; ++x) fill((SDL_Rect){x, y, 1, 1}, card_colour(x, y, w, h));
    show(NULL);
}

static void mark(int x, int y) {
    const SDL_Rect area = {x, y, MARK_SIZE, MARK_SIZE};
    fill(area, 0xffffff);
    show(&area);
}

static void press(SDL_Keycode key) {
    if (key == SDLK_a) mark(KEY_MARK_X, MARK_Y);
    if (key == SDLK_RETURN) mark(PAD_MARK_X, MARK_Y);
    if (key == SDLK_m) draw_card(LARGE_CARD_W, LARGE_CARD_H);
    if (key == SDLK_q) SDL_PushEvent(&(SDL_Event){SDL_QUIT});
}

int main(void) {
    window = SDL_CreateWindow("card", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, CARD_W, CARD_H,
                              WINDOW_FLAGS);
    SDL_ShowCursor(SDL_DISABLE);
    SDL_StartTextInput();
    draw_card(CARD_W, CARD_H);
    for (SDL_Event event; SDL_WaitEvent(&event) && event.type != SDL_QUIT;) {
        if (event.type == SDL_MOUSEBUTTONDOWN) mark(event.button.x, event.button.y);
        if (event.type == SDL_KEYDOWN) press(event.key.keysym.sym);
        if (event.type == SDL_TEXTINPUT && SDL_strcmp(event.text.text, "a") == 0) mark(TEXT_MARK_X, MARK_Y);
    }
    SDL_Quit();
    return 0;
}
