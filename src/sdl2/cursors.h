#pragma once

#include <cstddef>
#include <map>
#include <memory>

#include "input/scaled_cursor.h"

namespace hybrid::plugin {

// The program's own cursors, which grow with its picture. System cursors keep their size.
struct Cursors {
    std::map<SDL_Cursor*, input::ScaledCursor> scaled;
    // With no display. Each handle is the address of its byte, and never reaches SDL2.
    std::map<SDL_Cursor*, std::unique_ptr<std::byte>> placeholders;
    SDL_Cursor* chosen = nullptr;  // Null unless it is one of those.

    // `window` is the scaled window that the mouse is in, or null.
    void show(const Window* window);
};

}  // namespace hybrid::plugin
