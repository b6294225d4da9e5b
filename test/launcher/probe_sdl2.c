// An SDL2 game whose 64x48 picture turns red at any text, and white where it is clicked.
#include <SDL2/SDL.h>
#include <stdio.h>

int main(void) {
    SDL_Window* window = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_CreateWindow("", 0, 0, 64, 48, 0) : NULL;
    if (!window) {
        puts(SDL_GetError());
        return 9;
    }
    SDL_DisplayMode first = {0};
    SDL_GetDisplayMode(0, 0, &first);
    printf("mode %dx%d\ndriver %s\n", first.w, first.h, SDL_GetCurrentVideoDriver());
    for (;;) {
        SDL_Surface* screen = SDL_GetWindowSurface(window);
        SDL_Event event;
        while (SDL_PollEvent(&event)) {
            if (event.type == SDL_TEXTINPUT) {
                printf("text %s at second %u\n", event.text.text, SDL_GetTicks() / 1000);
                SDL_FillRect(screen, NULL, SDL_MapRGB(screen->format, 255, 0, 0));
            }
            if (event.type == SDL_MOUSEBUTTONDOWN) {
                const SDL_Rect dot = {event.button.x, event.button.y, 1, 1};
                SDL_FillRect(screen, &dot, SDL_MapRGB(screen->format, 255, 255, 255));
            }
        }
        SDL_UpdateWindowSurface(window);
        SDL_Delay(20);
    }
}
