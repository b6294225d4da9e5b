// Usage: card-sdl12 [fullscreen] [opengl]
// The test card as an SDL 1.2 game. M changes to the large card, I iconifies the window, and Q quits.
#include <SDL/SDL.h>
#include <SDL/SDL_opengl.h>
#include <stdio.h>
#include <string.h>

#include "card.h"

#ifdef NEEDS_X11
#include <SDL/SDL_syswm.h>
#endif

static Uint32 flags;
static SDL_Surface* screen;
static SDL_Surface* canvas;  // The screen itself, unless the mode is OpenGL's.

static void fill(SDL_Rect area, Uint32 colour) {
    SDL_FillRect(canvas, &area, SDL_MapRGB(canvas->format, colour >> 16, colour >> 8, colour));
}

static void draw_with_opengl(void) {
    glRasterPos2i(-1, 1);
    glPixelZoom(1, -1);
    glDrawPixels(canvas->w, canvas->h, GL_BGRA, GL_UNSIGNED_BYTE, canvas->pixels);
    SDL_GL_SwapBuffers();
}

static void set_mode(int w, int h) {
    screen = SDL_SetVideoMode(w, h, 32, flags);
    if (!screen) {
        fprintf(stderr, "card: %s\n", SDL_GetError());
        exit(1);
    }
    canvas = screen;
    if (flags & SDL_OPENGL) {
        canvas = SDL_CreateRGBSurface(0, w, h, 32, 0xff0000, 0xff00, 0xff, 0);
        glViewport(0, 0, w, h);
    }
    for (int y = 0; y < h; ++y)
        for (int x = 0; x < w; ++x) fill((SDL_Rect){(Sint16)x, (Sint16)y, 1, 1}, card_colour(x, y, w, h));
    if (canvas == screen) SDL_Flip(screen);
}

static void mark(Sint16 x, Sint16 y) {
    SDL_Rect area = {x, y, MARK_SIZE, MARK_SIZE};
    fill(area, 0xffffff);
    if (canvas == screen) SDL_UpdateRects(screen, 1, &area);
}

// Goes on drawing for a while, as a game would.
static void iconify(void) {
    SDL_WM_IconifyWindow();
    for (Uint32 frame = 0; frame < 100; ++frame) {
        SDL_Rect area = {PAD_MARK_X, MARK_Y, MARK_SIZE, MARK_SIZE};
        fill(area, frame % 2 ? 0xffffff : 0);
        SDL_UpdateRects(screen, 1, &area);
        SDL_PumpEvents();
        SDL_Delay(20);
    }
}

static void press(SDL_keysym key) {
    if (key.sym == SDLK_a) mark(KEY_MARK_X, MARK_Y);
    if (key.unicode == 'a') mark(TEXT_MARK_X, MARK_Y);
    if (key.sym == SDLK_RETURN) mark(PAD_MARK_X, MARK_Y);
    if (key.sym == SDLK_m) set_mode(LARGE_CARD_W, LARGE_CARD_H);
    if (key.sym == SDLK_i) iconify();
    if (key.sym == SDLK_q) SDL_PushEvent(&(SDL_Event){SDL_QUIT});
}

int main(int count, char** words) {
    while (--count > 0) flags |= strcmp(words[count], "opengl") == 0 ? SDL_OPENGL : SDL_FULLSCREEN;
    SDL_Init(SDL_INIT_VIDEO);
    SDL_EnableUNICODE(1);
    set_mode(CARD_W, CARD_H);
#ifdef NEEDS_X11
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (SDL_GetWMInfo(&info) != 1) return 1;
#endif
    // A cursor that is hidden in fullscreen would make the mouse relative.
    Uint8 clear[8] = {0};
    SDL_SetCursor(SDL_CreateCursor(clear, clear, 8, 8, 0, 0));
    for (;; SDL_Delay(20)) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_MOUSEBUTTONDOWN) mark(event.button.x, event.button.y);
            if (event.type == SDL_KEYDOWN) press(event.key.keysym);
            if (event.type != SDL_QUIT) continue;
            SDL_Quit();
            return 0;
        }
        if (canvas != screen) draw_with_opengl();
    }
}
