#include "host/hidden_window.h"

namespace hybrid {
namespace {

constexpr const char* kMark = "sdl-hybrid-hidden";

}  // namespace

OwnedWindow open_hidden_window(Size size, Uint32 sdl2_flags) {
    OwnedWindow window(sdl2().CreateWindow("", 0, 0, size.w, size.h, sdl2_flags | SDL_WINDOW_HIDDEN));
    if (!window) throw sdl2_error("Cannot open a hidden window");
    sdl2().SetWindowData(window.get(), kMark, window.get());
    return window;
}

bool is_of_hidden_window(const SDL_Event& event) {
    SDL_Window* window =
        event.type == SDL_WINDOWEVENT ? sdl2().GetWindowFromID(event.window.windowID) : nullptr;
    return window && sdl2().GetWindowData(window, kMark);
}

}  // namespace hybrid
