#include "sdl2/cursors.h"

#include "host/backend.h"
#include "sdl2/hooks.h"
#include "sdl2/session.h"

namespace hybrid::plugin {
namespace {

// SDL2 rounds the width up to whole bytes.
pixel::Image image_of(const Uint8* data, const Uint8* mask, Size size) {
    pixel::Image image({(size.w + 7) / 8 * 8, size.h});
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        const int bit = 0x80 >> i % 8;
        if (mask[i / 8] & bit) image.pixels[i] = 0xffffffff;
        if (data[i / 8] & bit) image.pixels[i] = 0xff000000;
    }
    return image;
}

pixel::Image image_of(SDL_Surface* surface) {
    const Sdl2Owner<SDL_Surface, &Sdl2::FreeSurface> argb(
        sdl2().ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0));
    if (!argb) throw sdl2_error("Cannot read the cursor");
    const pixel::ConstView rows{
        static_cast<const std::uint8_t*>(argb->pixels), argb->pitch, {argb->w, argb->h}};
    pixel::Image image(rows.size);
    pixel::copy_rows(rows, image.view(), 4);
    return image;
}

// SDL2's offscreen backend makes no cursors, or goes on naming one that has been freed. Some programs give up
// without theirs. Null on other backends, and for a hot spot that SDL2 would refuse.
SDL_Cursor* placeholder(Size size, Point hot_spot) {
    const Locked current = session();
    if (!current || !current_backend().shows_nothing || !Rect::of(size).contains(hot_spot)) return nullptr;
    auto memory = std::make_unique<std::byte>();
    auto* cursor = reinterpret_cast<SDL_Cursor*>(memory.get());
    current->cursors.placeholders.emplace(cursor, std::move(memory));
    return cursor;
}

SDL_Cursor* create(const Uint8* data, const Uint8* mask, int w, int h, int hot_x, int hot_y) {
    if (SDL_Cursor* unseen = placeholder({w, h}, {hot_x, hot_y})) return unseen;
    SDL_Cursor* cursor = sdl2().CreateCursor(data, mask, w, h, hot_x, hot_y);
    if (!cursor) return nullptr;
    if (const Locked current = session())
        current->cursors.scaled.try_emplace(cursor, image_of(data, mask, {w, h}), Point{hot_x, hot_y});
    return cursor;
}

SDL_Cursor* create_in_colour(SDL_Surface* surface, int hot_x, int hot_y) {
    const Size size = surface ? Size{surface->w, surface->h} : Size{};
    if (SDL_Cursor* unseen = placeholder(size, {hot_x, hot_y})) return unseen;
    SDL_Cursor* cursor = sdl2().CreateColorCursor(surface, hot_x, hot_y);
    if (!cursor) return nullptr;
    if (const Locked current = session())
        current->cursors.scaled.try_emplace(cursor, image_of(surface), Point{hot_x, hot_y});
    return cursor;
}

void set(SDL_Cursor* cursor) {
    if (const Locked current = session(); current && cursor) {
        Cursors& cursors = current->cursors;
        const bool is_placeholder = cursors.placeholders.contains(cursor);
        cursors.chosen = is_placeholder || cursors.scaled.contains(cursor) ? cursor : nullptr;
        if (is_placeholder) return;
        if (cursors.chosen && current->scaled_under_mouse()) return current->show_cursor();
    }
    sdl2().SetCursor(cursor);
}

SDL_Cursor* get() {
    const Locked current = session();
    return current && current->cursors.chosen ? current->cursors.chosen : sdl2().GetCursor();
}

void release(SDL_Cursor* cursor) {
    if (const Locked current = session()) {
        if (current->cursors.chosen == cursor) current->cursors.chosen = nullptr;
        current->cursors.scaled.erase(cursor);
        if (current->cursors.placeholders.erase(cursor)) return;
    }
    sdl2().FreeCursor(cursor);
}

}  // namespace

void Cursors::show(const Window* window) {
    if (!scaled.contains(chosen)) return;
    if (window) return scaled.at(chosen).select(*window);
    if (sdl2().GetCursor() != chosen) sdl2().SetCursor(chosen);
}

void hook_cursors(JumpTable table) {
    HYBRID_HOOK(table, CreateCursor, create);
    HYBRID_HOOK(table, CreateColorCursor, create_in_colour);
    HYBRID_HOOK(table, SetCursor, set);
    HYBRID_HOOK(table, GetCursor, get);
    HYBRID_HOOK(table, FreeCursor, release);
}

}  // namespace hybrid::plugin
