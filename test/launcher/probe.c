// A game that prints its input. Its 64x48 picture is blue, and turns red at R and white where it is clicked.
// Q quits, C crashes, H hangs, and M restarts SDL.
#include <SDL/SDL.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static SDL_Surface* screen;

static void start(void) {
    char driver[32];
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !(screen = SDL_SetVideoMode(64, 48, 0, 0))) {
        puts(SDL_GetError());
        exit(9);
    }
    SDL_EnableUNICODE(1);
    SDL_FillRect(screen, NULL, SDL_MapRGB(screen->format, 0, 0, 255));
    printf("driver %s, depth %d, date %ld\n", SDL_VideoDriverName(driver, sizeof driver),
           screen->format->BitsPerPixel, (long)time(NULL));
}

static void press(SDL_keysym key) {
    printf("down %s %d\n", SDL_GetKeyName(key.sym), key.unicode);
    if (key.sym == SDLK_r) SDL_FillRect(screen, NULL, SDL_MapRGB(screen->format, 255, 0, 0));
    if (key.sym == SDLK_t) printf("seconds %u\n", SDL_GetTicks() / 1000);
    if (key.sym == SDLK_q) exit(0);
    if (key.sym == SDLK_c) raise(SIGKILL);
    while (key.sym == SDLK_h) pause();
    if (key.sym != SDLK_m) return;
    SDL_Quit();
    start();
}

static void click(SDL_MouseButtonEvent button) {
    SDL_Rect dot = {(Sint16)button.x, (Sint16)button.y, 1, 1};
    printf("button %d at %d %d\n", button.button, button.x, button.y);
    SDL_FillRect(screen, &dot, SDL_MapRGB(screen->format, 255, 255, 255));
}

int main(int count, char** arguments) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    atexit(SDL_Quit);
    start();
    int has_back_buffer = 0;
    if (getenv("PROBE_GL") && SDL_SetVideoMode(64, 48, 0, SDL_OPENGL) &&
        SDL_GL_GetAttribute(SDL_GL_DOUBLEBUFFER, &has_back_buffer) == 0)
        printf("back buffer %d\n", has_back_buffer);
    // One argument makes it leave at once. With two, it first runs the second.
    if (count == 3) return system(arguments[2]) != 0;
    while (count == 1) {
        SDL_Event event;
        SDL_Flip(screen);
        while (SDL_PollEvent(&event)) {
            if (event.type == SDL_KEYDOWN) press(event.key.keysym);
            if (event.type == SDL_MOUSEBUTTONDOWN) click(event.button);
            if (event.type == SDL_QUIT) return 7;
        }
        SDL_Delay(20);
    }
    return 0;
}
