// A small SDL2 program that tells what it sees. Its window is red, and green after a click. With any argument
// it draws with a renderer.
#define SDL_MAIN_HANDLED
#include <SDL2/SDL.h>
#include <dlfcn.h>
#include <stdio.h>

#ifdef LOADS_SDL2
#define SDL(name) ((__typeof__(&SDL_##name))dlsym(dlopen("libSDL2-2.0.so.0", RTLD_NOW), "SDL_" #name))
#else
#define SDL(name) SDL_##name
#endif

static Uint32 on_timer(Uint32 interval_ms, void* unused) {
    (void)unused;
    printf("timer of %u at %u\n", interval_ms, SDL(GetTicks)());
    return 0;
}

static void tell_the_time(void) {
    SDL(AddTimer)(30000, on_timer, NULL);
    const Uint64 start = SDL(GetPerformanceCounter)();
    SDL(Delay)(3600000);
    printf("slept %u s\n",
           (unsigned)((SDL(GetPerformanceCounter)() - start) / SDL(GetPerformanceFrequency)()));
}

static void draw(SDL_Window* window, SDL_Renderer* renderer, Uint32 colour) {
    if (renderer) {
        SDL(RenderPresent)(renderer);
        return;
    }
    SDL(FillRect)(SDL(GetWindowSurface)(window), NULL, colour);
    SDL(UpdateWindowSurface)(window);
}

int main(int count, char** arguments) {
    const int width = count > 1 && arguments[1][0] == 'w' ? 16384 : 64;
    if (SDL(Init)(SDL_INIT_VIDEO | SDL_INIT_TIMER) < 0) return 3;
    SDL_Window* window = SDL(CreateWindow)("game", 0, 0, width, 48, 0);
    SDL_Renderer* renderer = count > 1 ? SDL(CreateRenderer)(window, -1, SDL_RENDERER_SOFTWARE) : NULL;
    printf("driver %s\n", SDL(GetCurrentVideoDriver)());
    tell_the_time();
    draw(window, renderer, 0xff0000);
    const Uint32 start_ms = SDL(GetTicks)();
    for (int frame = 0; frame < 10; ++frame) draw(window, renderer, 0xff0000);
    printf("10 frames in %u ms\n", SDL(GetTicks)() - start_ms);
    for (SDL_Event event; SDL(WaitEvent)(&event) && event.type != SDL_QUIT;) {
        if (event.type == SDL_KEYDOWN)
            printf("key %c held %d\n", event.key.keysym.sym,
                   SDL(GetKeyboardState)(NULL)[event.key.keysym.scancode]);
        if (event.type != SDL_MOUSEBUTTONDOWN) continue;
        int x = 0, y = 0;
        const Uint32 buttons = SDL(GetMouseState)(&x, &y);
        printf("buttons %u at %d,%d\n", buttons, x, y);
        draw(window, renderer, 0x00ff00);
    }
    SDL(Quit)();
    return 0;
}
