// Usage: card-sdl2 [fullscreen]
// The test card as an SDL2 game that draws in its window's surface. M changes to the large card, and Q quits.
#define SDL_MAIN_HANDLED
#include <SDL2/SDL.h>

#include "card.h"

static SDL_Window* window;

static void fill(SDL_Rect area, Uint32 colour) {
    SDL_Surface* surface = SDL_GetWindowSurface(window);
    SDL_FillRect(surface, &area, SDL_MapRGB(surface->format, colour >> 16, colour >> 8, colour));
}

static void draw_card(int w, int h) {
    SDL_SetWindowSize(window, w, h);
    for (int y = 0; y < h; ++y)
        for (int x = 0; x < w; ++x) fill((SDL_Rect){x, y, 1, 1}, card_colour(x, y, w, h));
    SDL_UpdateWindowSurface(window);
}

static void mark(int x, int y) {
    const SDL_Rect area = {x, y, MARK_SIZE, MARK_SIZE};
    fill(area, 0xffffff);
    SDL_UpdateWindowSurfaceRects(window, &area, 1);
}

static void press(SDL_Keycode key) {
    if (key == SDLK_a) mark(KEY_MARK_X, MARK_Y);
    if (key == SDLK_RETURN) mark(PAD_MARK_X, MARK_Y);
    if (key == SDLK_m) draw_card(LARGE_CARD_W, LARGE_CARD_H);
    if (key == SDLK_q) SDL_PushEvent(&(SDL_Event){SDL_QUIT});
}

int main(int count, char** words) {
    window = SDL_CreateWindow(words[0], SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, CARD_W, CARD_H,
                              count > 1 ? SDL_WINDOW_FULLSCREEN : 0);
    if (!window || !SDL_GetWindowSurface(window)) {
        SDL_Log("card: %s", SDL_GetError());
        return 1;
    }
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
