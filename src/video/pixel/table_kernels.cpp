// Conversions of indexed pixels. They use no vectors, since gathers are slower than plain loads on many
// processors. The gain is in testing eight indices for the key at once, and in writing several pixels at
// once.

#include "video/pixel/kernels.h"

namespace hybrid::pixel {
namespace {

constexpr int kGroup = 8;
constexpr std::uint64_t kEveryByte = 0x0101010101010101;

bool has_zero_byte(std::uint64_t bytes) { return (bytes - kEveryByte) & ~bytes & kEveryByte << 7; }

template <int kBytes>
inline void draw_group(const std::uint32_t* table, const std::uint8_t* indices, std::uint8_t* target) {
    constexpr int kPerStore = 8 / kBytes;
    constexpr std::uint32_t kPixelMask = ~0U >> (32 - 8 * kBytes);
#pragma GCC unroll 8
    for (int first = 0; first < kGroup; first += kPerStore) {
        std::uint64_t pixels = 0;
#pragma GCC unroll 8
        for (int i = 0; i < kPerStore; ++i)
            pixels |= std::uint64_t{table[indices[first + i]] & kPixelMask} << 8 * kBytes * i;
        std::memcpy(target + first * kBytes, &pixels, kPerStore * kBytes);
    }
}

// One pixel to a whole group.
template <int kBytes, bool kKeyed>
inline void draw_singly(const std::uint32_t* table, std::uint8_t key, const std::uint8_t* source,
                        std::uint8_t* target, int count) {
#pragma GCC unroll 8
    for (int x = 0; x < kGroup; ++x) {
        if (!kKeyed || source[x] != key) write_pixel(target + x * kBytes, kBytes, table[source[x]]);
        if (x + 1 == count) return;
    }
}

template <int kBytes, bool kKeyed>
inline void draw_groups(const std::uint32_t* table, std::uint8_t key, const std::uint8_t* source,
                        std::uint8_t* target, int width) {
    for (const std::uint8_t* end = source + width; source != end;
         source += kGroup, target += kGroup * kBytes) {
        std::uint64_t differences = 0;
        std::memcpy(&differences, source, kGroup);
        differences ^= key * kEveryByte;
        if (!kKeyed || !has_zero_byte(differences))
            draw_group<kBytes>(table, source, target);
        else if (differences)
            draw_singly<kBytes, true>(table, key, source, target, kGroup);
    }
}

template <int kBytes, bool kKeyed>
void table_kernel(const Recipe& recipe, const std::uint8_t* source, std::uint8_t* target, Size size,
                  std::ptrdiff_t source_pitch_bytes, std::ptrdiff_t target_pitch_bytes) {
    const std::uint32_t* const table = recipe.table;
    const std::uint8_t key = recipe.key;
    const int rest = size.w & (kGroup - 1);
    const int grouped = size.w - rest;
    // For the smallest tiles, even the tests of the general loop are a good part of the cost.
    if (size.w == kGroup)
        for (int rows = size.h; rows > 0; --rows, source += source_pitch_bytes, target += target_pitch_bytes)
            draw_groups<kBytes, kKeyed>(table, key, source, target, kGroup);
    else
        for (int rows = size.h; rows > 0;
             --rows, source += source_pitch_bytes, target += target_pitch_bytes) {
            draw_groups<kBytes, kKeyed>(table, key, source, target, grouped);
            if (rest)
                draw_singly<kBytes, kKeyed>(table, key, source + grouped, target + grouped * kBytes, rest);
        }
}

}  // namespace

Kernel find_table_kernel(const Recipe& recipe) {
    return with_pixel_size(recipe.target.bytes, [&](auto bytes) -> Kernel {
        constexpr int kBytes = decltype(bytes)::value;
        return recipe.keyed ? table_kernel<kBytes, true> : table_kernel<kBytes, false>;
    });
}

}  // namespace hybrid::pixel
