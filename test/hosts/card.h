// A test card that answers input in its own picture, so that a screenshot tells all. card.py draws the same.
#pragma once

#include <stdint.h>

enum { CARD_W = 140, CARD_H = 120, LARGE_CARD_W = 240, LARGE_CARD_H = 200, MARK_SIZE = 6 };

// Where the marks for a key, for its text and for the gamepad go. A click is marked where it falls.
enum { MARK_Y = 10, KEY_MARK_X = 10, TEXT_MARK_X = 20, PAD_MARK_X = 30 };

// As 0xRRGGBB. The edge is magenta, and no two neighbours within it are alike, so that any blur shows.
static inline uint32_t card_colour(int x, int y, int w, int h) {
    static const uint32_t colours[] = {0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0x00ffff};
    if (x == 0 || y == 0 || x == w - 1 || y == h - 1) return 0xff00ff;
    return colours[(x + 2 * y) % 5];
}
