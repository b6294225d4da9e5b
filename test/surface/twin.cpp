#include "surface/twin.h"

#include <cstring>

namespace test {
namespace {

Uint8* address_of(const SDL_Surface* surface, int x, int y) {
    return static_cast<Uint8*>(surface->pixels) + y * surface->pitch + x * surface->format->BytesPerPixel;
}

// In whole bytes, so a pixel of a packed surface here stands for several.
int row_length(const SDL_Surface* surface) {
    const int depth = surface->format->BitsPerPixel;
    return depth == 1 || depth == 4 ? surface->w * depth / 8 : surface->w;
}

class Lock {
public:
    explicit Lock(const Twin& twin) : twin_(twin) { ON_BOTH(SDL_LockSurface, twin_[side]); }
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock() {
        for (const int side : {0, 1}) SDL_IN(library(side), SDL_UnlockSurface)(twin_[side]);
    }

private:
    const Twin& twin_;
};

}  // namespace

const std::vector<Layout> kLayouts{
    {1, 0, 0, 0, 0},
    {2, 0, 0, 0, 0},
    {4, 0, 0, 0, 0},
    {8, 0, 0, 0, 0},
    {8, 0xe0, 0x1c, 0x03, 0},
    {8, 0xff, 0xff00, 0xff0000, 0xff000000},
    {12, 0, 0, 0, 0},
    {15, 0, 0, 0, 0},
    {16, 0, 0, 0, 0},
    {16, 0xf800, 0x07e0, 0x001f, 0},
    {16, 0x001f, 0x07e0, 0xf800, 0},
    {16, 0xf800, 0x001f, 0x07e0, 0},  // Barrage's background
    {16, 0x7c00, 0x03e0, 0x001f, 0},
    {16, 0x7c00, 0x001f, 0x03e0, 0},
    {16, 0x7c00, 0x03e0, 0x001f, 0x8000},
    {16, 0xf000, 0x0f00, 0x00f0, 0x000f},
    {16, 0xff0000, 0xff00, 0xff, 0},
    {24, 0xff0000, 0xff00, 0xff, 0},
    {24, 0xff, 0xff00, 0xff0000, 0},
    {24, 0xff, 0xff00, 0xff0000, 0xff000000},
    {32, 0, 0, 0, 0},
    {32, 0xff0000, 0xff00, 0xff, 0},
    {32, 0xff0000, 0xff, 0xff00, 0},
    {32, 0xff, 0xff00, 0xff0000, 0},
    {32, 0xff000000, 0xff0000, 0xff00, 0},
    {32, 0xff0000, 0xff00, 0xff, 0xff000000},
    {32, 0xff, 0xff00, 0xff0000, 0xff000000},
    {32, 0xff000000, 0xff0000, 0xff00, 0xff},
    {32, 0xff00, 0xff0000, 0xff000000, 0xff},
    {32, 0xf800, 0x07e0, 0x001f, 0},
};

const Library& library(int side) { return side == 0 ? Library::ours() : Library::classic(); }

Twin::Twin(SDL_Surface* ours, SDL_Surface* classic) : surfaces_{ours, classic} {
    assert_int_equal(ours != nullptr, classic != nullptr);
}

Twin::Twin(const Layout& layout, int width, int height) : surfaces_{} {
    for (const int side : {0, 1}) {
        surfaces_[side] = SDL_IN(library(side), SDL_CreateRGBSurface)(0, width, height, layout.depth,
                                                                      layout.r, layout.g, layout.b, layout.a);
        assert_non_null(surfaces_[side]);
    }
}

Twin::~Twin() {
    for (const int side : {0, 1}) SDL_IN(library(side), SDL_FreeSurface)(surfaces_[side]);
}

std::string Twin::description() const {
    const SDL_PixelFormat& format = *surfaces_[1]->format;
    std::ostringstream text;
    text << +format.BitsPerPixel << " bits, alpha " << +format.alpha << std::hex << ", masks " << format.Rmask
         << ' ' << format.Gmask << ' ' << format.Bmask << ' ' << format.Amask << ", flags "
         << surfaces_[1]->flags << ", key " << format.colorkey;
    return text.str();
}

Uint32 Twin::paint(Random& random) const {
    const Lock lock(*this);
    const SDL_PixelFormat& format = *surfaces_[0]->format;
    const int depth = format.BitsPerPixel;
    // Classic's 16-bit routines make nonsense of stray bits.
    const Uint32 used = depth <= 8 || depth > 16
                            ? ~0U >> (32 - 8 * format.BytesPerPixel)
                            : (format.Rmask | format.Gmask | format.Bmask | format.Amask) & 0xffff;
    const Uint32 ground = random.bits() & used & ~format.Amask;
    const int stretch = random.pick(std::array{2, 20, 200});
    bool plain = false;
    for (int y = 0; y < surfaces_[0]->h; ++y)
        for (int x = 0; x < row_length(surfaces_[0]); ++x) {
            if (random.one_in(stretch)) plain = !plain;
            Uint32 pixel = plain ? ground : random.bits() & used;
            if (random.one_in(3) && !plain) pixel |= format.Amask;
            for (SDL_Surface* surface : surfaces_)
                std::memcpy(address_of(surface, x, y), &pixel, format.BytesPerPixel);
        }
    return depth < 8 ? ground % (1 << depth) : ground;
}

void Twin::set_random_palette(Random& random) const {
    const SDL_Palette* palette = surfaces_[0]->format->palette;
    if (!palette) return;
    // Few levels, so that there are ties; and often the same palette, so that indices are copied.
    std::mt19937 levels(random.one_in(2) ? 0 : random.bits());
    const auto level = [&] { return static_cast<Uint8>(levels() % 6 * 50 + 5); };
    std::vector<SDL_Color> colors(palette->ncolors);
    for (SDL_Color& color : colors) color = {level(), level(), level(), 0};
    ON_BOTH(SDL_SetColors, surfaces_[side], colors.data(), 0, palette->ncolors);
}

void Twin::set_random_key_and_alpha(Random& random, Uint32 key) const {
    const Uint32 rle = random.one_in(2) ? SDL_RLEACCEL : 0;
    const Uint32 key_flags = random.one_in(2) ? SDL_SRCCOLORKEY | rle : 0;
    const Uint32 alpha_flags = random.one_in(2) ? SDL_SRCALPHA | rle : 0;
    const Uint8 alpha = random.one_in(2) ? random.pick(std::array{0, 128, 255}) : random.bits();
    ON_BOTH(SDL_SetColorKey, surfaces_[side], key_flags, key);
    ON_BOTH(SDL_SetAlpha, surfaces_[side], alpha_flags, alpha);
}

void Twin::assert_same_fields() const {
    const auto& [ours, classic] = surfaces_;
    assert_int_equal(ours->flags, classic->flags);
    assert_int_equal(ours->w, classic->w);
    assert_int_equal(ours->h, classic->h);
    assert_int_equal(ours->pitch, classic->pitch);
    assert_int_equal(ours->refcount, classic->refcount);
    assert_memory_equal(&ours->clip_rect, &classic->clip_rect, sizeof(SDL_Rect));
    assert_memory_equal(&ours->format->BitsPerPixel, &classic->format->BitsPerPixel,
                        offsetof(SDL_PixelFormat, alpha) + 1 - offsetof(SDL_PixelFormat, BitsPerPixel));
    assert_int_equal(ours->format->palette != nullptr, classic->format->palette != nullptr);
    if (const SDL_Palette* palette = classic->format->palette) {
        assert_int_equal(ours->format->palette->ncolors, palette->ncolors);
        assert_memory_equal(ours->format->palette->colors, palette->colors,
                            palette->ncolors * sizeof(SDL_Color));
    }
}

void Twin::assert_same_pixels(const std::string& context, Uint32 ignored_bits) const {
    const Lock lock(*this);
    for (int y = 0; y < surfaces_[0]->h; ++y)
        for (int x = 0; x < row_length(surfaces_[0]); ++x) {
            std::array<Uint32, 2> pixels{};
            for (const int side : {0, 1})
                std::memcpy(&pixels[side], address_of(surfaces_[side], x, y),
                            surfaces_[0]->format->BytesPerPixel);
            if ((pixels[0] ^ pixels[1]) & ~ignored_bits)
                fail_msg("At %d,%d ours is %x and classic's %x, in [%s] after [%s]", x, y, pixels[0],
                         pixels[1], description().c_str(), context.c_str());
        }
}

}  // namespace test
