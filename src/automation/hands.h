#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "host/sdl2.h"
#include "support/geometry.h"

namespace hybrid::script {

// Makes the events that SDL2 would for a user's actions, keeping track of what is held and of the pointer.
class Hands {
public:
    // The key's event, then that of its text if it has any. Without `text` it types what it does on a US
    // keyboard.
    std::vector<SDL_Event> press(SDL_Keysym key, const std::optional<std::string>& text = {});
    SDL_Event release(SDL_Keysym key);

    // `travel` is the relative motion, where that is not the way from the last position.
    SDL_Event move(Point to, std::optional<Point> travel = {});
    SDL_Event set_button(int button, bool down);
    [[nodiscard]] static SDL_Event enter_text(const std::string& text);
    [[nodiscard]] static SDL_Event turn_wheel(Point notches);

    [[nodiscard]] Point pointer() const { return pointer_; }

private:
    SDL_Event set_key(SDL_Keysym key, bool down);

    std::set<SDL_Keycode> keys_;
    Uint32 buttons_ = 0;
    Point pointer_;
};

}  // namespace hybrid::script
