#pragma once

#include <cstddef>
#include <cstdint>

#include "support/geometry.h"
#include "video/pixel/format.h"

namespace hybrid::pixel {

enum class Action : std::uint8_t {
    copy,     // the source's bits, between pixels of one size
    convert,  // the source's colour, and its alpha if both formats have one
    fade,     // mixes the colours by one alpha
    blend,    // mixes the colours by each source pixel's alpha
};

// A mix is target + (source - target) * alpha / 256.
enum class Rounding : std::uint8_t {
    up,
    down,
    coarse,  // down, with the alpha cut to 5 bits and the source to the precision of a 16-bit target
};

constexpr int kCoarseAlphaMask = 0xf8;

// How a conversion from 16 to 32 bits fills the low bits of a level.
enum class Widening : std::uint8_t {
    zeros,
    repeat,  // with its top bits; for RGB565 and RGB555
    scale,   // multiplies up to 0..255; for RGB565
};

// A table of pixels with each byte apart, in the form that this processor's byte shuffles want.
struct Planes {
    alignas(16) std::uint8_t bytes[3 * 256];  // for each part of the table, a plane of each byte
    std::uint8_t top_byte;                    // of every entry
    int parts;                                // how many shuffles a plane takes
    int narrowest_px;                         // for them to pay
};

// What a blit does to each pixel.
struct Recipe {
    Action action = Action::copy;
    Rounding rounding = Rounding::up;
    Widening widening = Widening::zeros;
    Format source, target;

    // A source pixel is left out if its bits under the mask equal the key, which fits in a pixel. A blend has
    // no key.
    bool keyed = false;
    std::uint32_t key = 0;
    std::uint32_t key_mask = ~0U;

    std::uint32_t copied_bits = ~0U;  // what a copy takes from the source
    std::uint32_t set_bits = 0;  // added to each pixel drawn, unless from the table; in a blend, if opaque

    std::uint8_t alpha = 255;  // of a fade
    int opaque_from = 256;     // in a blend, this alpha and those above it count as 256
    bool keeps_alpha = false;  // a blend keeps the target's bits that are not colour, and adds none

    // Borrowed, with 256 entries. The table gives target pixels: by index for a conversion of an indexed
    // source, and otherwise by RGB332 colour for an indexed target. The palette is that of the indexed side
    // of a mix; no mix has two.
    const std::uint32_t* table = nullptr;
    const Colour* palette = nullptr;
    const Planes* planes = nullptr;  // of the table; a Blitter adds them

    [[nodiscard]] bool copies_unchanged() const {
        return action == Action::copy && copied_bits == ~0U && set_bits == 0;
    }
    [[nodiscard]] bool is_plain_copy() const { return copies_unchanged() && !keyed; }
};

// Carries out a recipe, on a rectangle that is not empty. The arguments all fit in registers.
using Kernel = void (*)(const Recipe& recipe, const std::uint8_t* source, std::uint8_t* target, Size size,
                        std::ptrdiff_t source_pitch_bytes, std::ptrdiff_t target_pitch_bytes);

}  // namespace hybrid::pixel
