// The prescale route in a game that links SDL_gfx 1.2, whose names are also SDL2_gfx's.
#include <SDL/SDL_rotozoom.h>

#include "video/on_desktop.h"

namespace {

void each_library_gets_its_own_zoom(void**) {
    SDL_Surface* screen = SDL_SetVideoMode(320, 200, 32, SDL_FULLSCREEN);
    SDL_Surface* sprite = SDL_CreateRGBSurface(0, 4, 4, 32, 0, 0, 0, 0);
    SDL_FillRect(sprite, nullptr, 0x20c040);
    SDL_Surface* zoomed = zoomSurface(sprite, 10, 10, 0);
    SDL_BlitSurface(zoomed, nullptr, screen, nullptr);
    SDL_FreeSurface(zoomed);
    SDL_FreeSurface(sprite);
    SDL_Flip(screen);
    test::expect_shown({70, 70}, 0x20c040);
    test::expect_shown({90, 70}, 0);

    std::ostringstream mapped;
    mapped << std::ifstream("/proc/self/maps").rdbuf();
    assert_true(mapped.str().contains("libSDL2_gfx"));
}

}  // namespace

int main() {
    setenv("SDL_VIDEODRIVER", "hybrid", 1);
    setenv("SDL_HYBRID_PRESCALE", "pot", 1);
    const CMUnitTest tests[] = {VIDEO_TEST(each_library_gets_its_own_zoom)};
    return cmocka_run_group_tests(tests, test::open_desktop, test::close_desktop);
}
