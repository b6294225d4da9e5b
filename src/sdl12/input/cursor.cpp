#include "sdl12/input/cursor.h"

#include <map>
#include <memory>
#include <vector>

#include "host/app_preview.h"
#include "input/scaled_cursor.h"
#include "sdl12/input/focus.h"
#include "sdl12/input/pump.h"
#include "sdl12/quirks.h"
#include "sdl12/surface/surface.h"
#include "sdl12/window/window.h"
#include "support/lasting.h"

namespace sdl12 {

struct Cursor {
    Rect area;
    std::int16_t hot_x, hot_y;
    std::uint8_t* data;
    std::uint8_t* mask;
    std::array<std::uint8_t*, 2> save;
    void* wm_cursor;
};

namespace cursor {
namespace {

using hybrid::Point;
using hybrid::Size;
using hybrid::pixel::Image;

constexpr int kLongestSide = 1024;

struct OwnedCursor {
    Cursor fields;
    std::vector<std::uint8_t> planes;
    hybrid::input::ScaledCursor scaled;
};

// Cursors outlive the video subsystem, since games free them after it.
std::map<const Cursor*, std::unique_ptr<OwnedCursor>>& cursors() {
    static hybrid::Lasting<std::map<const Cursor*, std::unique_ptr<OwnedCursor>>> all;
    return all.object;
}

constinit OwnedCursor* standard = nullptr;
constinit OwnedCursor* selected = nullptr;
constinit bool shown = true;

Image image_of(const std::uint8_t* data, const std::uint8_t* mask, Size size) {
    Image image(size);
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        const unsigned bit = 0x80 >> (i % 8);
        if (mask[i / 8] & bit) image.pixels[i] = 0xffffffff;
        if (data[i / 8] & bit) image.pixels[i] = 0xff000000;
    }
    return image;
}

// The width is a multiple of 8.
OwnedCursor* create(const std::uint8_t* data, const std::uint8_t* mask, Size size, Point hot_spot) {
    const std::size_t plane_bytes = size.area() / 8;
    std::unique_ptr<OwnedCursor> cursor(
        new OwnedCursor{{}, {data, data + plane_bytes}, {image_of(data, mask, size), hot_spot}});
    for (std::size_t i = 0; i < plane_bytes; ++i) cursor->planes.push_back(mask[i] | data[i]);
    cursor->fields = {{0, 0, std::uint16_t(size.w), std::uint16_t(size.h)},
                      std::int16_t(hot_spot.x),
                      std::int16_t(hot_spot.y),
                      cursor->planes.data(),
                      cursor->planes.data() + plane_bytes,
                      {},
                      &cursor->scaled};
    const Cursor* fields = &cursor->fields;
    return (cursors()[fields] = std::move(cursor)).get();
}

// A black arrow with a white outline.
OwnedCursor* create_standard() {
    constexpr std::array<std::uint16_t, 16> kShape{0x8000, 0xc000, 0xe000, 0xf000, 0xf800, 0xfc00,
                                                   0xfe00, 0xff00, 0xff80, 0xffc0, 0xffc0, 0xfe00,
                                                   0xef00, 0xcf00, 0x0780, 0x0380};
    std::array<std::uint8_t, 32> data{};
    std::array<std::uint8_t, 32> mask{};
    for (std::size_t y = 0; y < kShape.size(); ++y) {
        const unsigned row = kShape[y];
        const bool edge = y == 0 || y + 1 == kShape.size();
        const unsigned inside = edge ? 0 : row & row << 1 & row >> 1 & kShape[y - 1] & kShape[y + 1];
        data[2 * y] = inside >> 8;
        data[2 * y + 1] = inside;
        mask[2 * y] = row >> 8;
        mask[2 * y + 1] = row;
    }
    return create(data.data(), mask.data(), {16, 16}, {0, 0});
}

}  // namespace

void start() {
    selected = standard = create_standard();
    shown = true;
}

void stop() {
    for (const auto& [fields, cursor] : cursors()) cursor->scaled.unload();
    if (selected && selected != standard) cursors().erase(&selected->fields);
    if (standard) cursors().erase(&standard->fields);
    selected = standard = nullptr;
}

bool visible() { return shown; }

void apply() {
    hybrid::Screen* screen = window::screen();
    if (!screen) return;
    if (shown) selected->scaled.select(screen->window());
    hybrid::sdl2().ShowCursor(shown || hybrid::previews_app());
}

SDL12_EXPORT(Cursor*, SDL_CreateCursor,
             (const std::uint8_t* data, const std::uint8_t* mask, int w, int h, int hot_x, int hot_y)) {
    return with_input(nullptr, [&] {
        if (!data || !mask) throw hybrid::Error("Passed a NULL cursor image");
        if (w > kLongestSide || h > kLongestSide) throw hybrid::Error("A cursor may be at most 1024x1024");
        const Size size{(w + 7) & ~7, h};
        if (!hybrid::Rect::of(size).contains({hot_x, hot_y}))
            throw hybrid::Error("Cursor hot spot doesn't lie within cursor");
        return &create(data, mask, size, {hot_x, hot_y})->fields;
    });
}

SDL12_EXPORT(void, SDL_SetCursor, (Cursor * cursor)) {
    with_input([&] {
        const auto found = cursors().find(cursor);
        if (standard && found != cursors().end()) selected = found->second.get();
        apply();
    });
}

SDL12_EXPORT(Cursor*, SDL_GetCursor, ()) {
    return with_input(nullptr, [] { return selected ? &selected->fields : nullptr; });
}

SDL12_EXPORT(void, SDL_FreeCursor, (Cursor * cursor)) {
    with_input([&] {
        if (standard && cursor == &standard->fields) return;
        if (selected && cursor == &selected->fields) selected = standard;
        apply();
        cursors().erase(cursor);
    });
}

SDL12_EXPORT(int, SDL_ShowCursor, (int toggle)) {
    return with_input(0, [&] {
        const bool was_shown = shown;
        if (toggle >= 0 && bool(toggle) != shown) {
            shown = toggle;
            // Hiding waits for the next pump: some games hide the cursor while they draw each frame, and SDL2
            // loses motion whenever its relative mode changes.
            if (shown) focus::follow_cursor();
            apply();
            quirks::wipe_stack();
        }
        return int{was_shown};
    });
}

}  // namespace cursor
}  // namespace sdl12
