// Preloaded into a game. It makes the game ask for fullscreen, since sdl12-compat has no setting for that,
// and counts its updates in the file that BENCH_UPDATES names.
#include <SDL/SDL.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>

#include <cstdlib>

#define BENCH_NEXT(name) static const auto next = reinterpret_cast<decltype(&(name))>(dlsym(RTLD_NEXT, #name))

namespace {

// One library's SDL_Flip calls its SDL_UpdateRect, which must not count again.
thread_local bool is_inside = false;

class Update {
public:
    Update() : was_inside_(is_inside) {
        static auto* const count = static_cast<Uint32*>(mmap(nullptr, sizeof(Uint32), PROT_WRITE, MAP_SHARED,
                                                             open(std::getenv("BENCH_UPDATES"), O_RDWR), 0));
        *count += !was_inside_;
        is_inside = true;
    }
    Update(const Update&) = delete;
    Update& operator=(const Update&) = delete;
    ~Update() { is_inside = was_inside_; }

private:
    bool was_inside_;
};

}  // namespace

[[gnu::visibility("default")]] SDL_Surface* SDL_SetVideoMode(int width, int height, int depth, Uint32 flags) {
    BENCH_NEXT(SDL_SetVideoMode);
    return next(width, height, depth, flags | SDL_FULLSCREEN);
}

[[gnu::visibility("default")]] int SDL_Flip(SDL_Surface* screen) {
    BENCH_NEXT(SDL_Flip);
    const Update update;
    return next(screen);
}

[[gnu::visibility("default")]] void SDL_UpdateRect(SDL_Surface* screen, Sint32 x, Sint32 y, Uint32 w,
                                                   Uint32 h) {
    BENCH_NEXT(SDL_UpdateRect);
    const Update update;
    next(screen, x, y, w, h);
}

[[gnu::visibility("default")]] void SDL_UpdateRects(SDL_Surface* screen, int count, SDL_Rect* areas) {
    BENCH_NEXT(SDL_UpdateRects);
    const Update update;
    next(screen, count, areas);
}
