#include "plugin/rig.h"

#include <cstdlib>

namespace test {
namespace {

const Desktop* current_desktop = nullptr;
const char* current_driver = nullptr;

}  // namespace

int run_under_plugin(std::span<const CMUnitTest> tests, std::initializer_list<const char*> drivers,
                     Desktop::Manager manager) {
    setenv("SDL_DYNAMIC_API", built_file(".libs/libSDL2-hybrid.so").c_str(), 1);
    setenv("SDL_NO_SIGNAL_HANDLERS", "1", 1);
    const Desktop own(kDesktop, manager);
    current_desktop = &own;
    int failures = 0;
    for (const char* driver : drivers) {
        current_driver = driver;
        failures += _cmocka_run_group_tests(driver, tests.data(), tests.size(), nullptr, nullptr);
    }
    current_desktop = nullptr;
    return failures;
}

int set_up_variables(void** /*state*/) {
    setenv("SDL_VIDEODRIVER", current_driver, 1);
    setenv("SDL_HYBRID_WINDOW", std::to_string(kZoom).c_str(), 1);
    for (const char* name :
         {"SDL_HYBRID_DEPTH", "SDL_HYBRID_BACKEND", "SDL_HYBRID_ROTATE", "SDL_HYBRID_DRIVER"})
        unsetenv(name);
    desktop().move_pointer({0, 0});
    return 0;
}

int quit_sdl(void** /*state*/) {
    SDL_Quit();
    return 0;
}

const Desktop& desktop() { return *current_desktop; }

SDL_Window* open_window(Uint32 flags, const char* title) {
    SDL_Window* window =
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, kGame.w, kGame.h, flags);
    if (!window) fail_msg("%s", SDL_GetError());
    return window;
}

void paint(SDL_Window* window, std::uint32_t colour) {
    SDL_Surface* surface = SDL_GetWindowSurface(window);
    assert_non_null(surface);
    SDL_FillRect(surface, nullptr, SDL_MapRGB(surface->format, colour >> 16, colour >> 8, colour));
    assert_int_equal(SDL_UpdateWindowSurface(window), 0);
}

SDL_Window* open_painted_window(Uint32 flags) {
    SDL_Window* window = open_window(flags);
    paint(window, kRed);
    assert_true(comes_to_show(window, {100, 100}, kRed));
    return window;
}

Size size_of(SDL_Window* window) {
    Size size;
    SDL_GetWindowSize(window, &size.w, &size.h);
    return size;
}

Size surface_size_of(SDL_Window* window) {
    const SDL_Surface* surface = SDL_GetWindowSurface(window);
    return surface ? Size{surface->w, surface->h} : Size{};
}

Rect area_of(SDL_Window* window) { return desktop().window_area(SDL_GetWindowTitle(window)); }

bool pumping_until(const std::function<bool()>& condition) {
    return eventually([&] {
        SDL_PumpEvents();
        return condition();
    });
}

bool comes_to_have_real_size(SDL_Window* window, Size size) {
    return pumping_until([&] { return area_of(window).size() == size; });
}

bool comes_to_show(SDL_Window* window, Point in_real_window, std::uint32_t colour) {
    return pumping_until([&] {
        const Rect area = area_of(window);
        const Point point{area.x + in_real_window.x, area.y + in_real_window.y};
        return hybrid::intersection(area, Rect::of(kDesktop)).contains(point) &&
               desktop().pixel_at(point) == colour;
    });
}

SDL_Event poll_for(const std::function<bool(const SDL_Event&)>& wanted) {
    SDL_Event event{};
    assert_true(eventually([&] {
        while (SDL_PollEvent(&event))
            if (wanted(event)) return true;
        return false;
    }));
    return event;
}

SDL_Event poll_for(Uint32 type) {
    return poll_for([&](const SDL_Event& event) { return event.type == type; });
}

}  // namespace test
