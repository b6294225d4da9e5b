// Seeded surface calls, made on our library and on classic SDL 1.2.

#include <cstring>

#include "surface/twin.h"

namespace {

using test::kLayouts;
using test::Layout;
using test::library;
using test::Random;
using test::Twin;

// The one tolerance. When classic's general mixing routine darkens a channel, a carry lands 24 bits above
// that channel, in the alpha or the spare byte. Its other routines leave that bit alone, and so do we.
Uint32 stray_carry(const SDL_PixelFormat& target) {
    Uint64 bits = 0;
    for (const auto& [loss, shift] : {std::pair{target.Rloss, target.Rshift},
                                      {target.Gloss, target.Gshift},
                                      {target.Bloss, target.Bshift}})
        bits |= Uint64{1} << (24 - loss + shift);
    return target.BytesPerPixel == 4 ? bits : 0;
}

SDL_Rect random_rect(Random& random, int width, int height) {
    return {Sint16(random.between(-width / 4, width)), Sint16(random.between(-height / 4, height)),
            Uint16(random.between(0, width * 2)), Uint16(random.between(0, height * 2))};
}

SDL_Rect rect_within(Random& random, const SDL_Surface* surface) {
    const int x = random.between(0, surface->w - 1);
    const int y = random.between(0, surface->h - 1);
    return {Sint16(x), Sint16(y), Uint16(random.between(1, surface->w - x)),
            Uint16(random.between(1, surface->h - y))};
}

void clip_randomly(Random& random, const Twin& surface) {
    const SDL_Rect clip = random_rect(random, surface[0]->w, surface[0]->h);
    ON_BOTH(SDL_SetClipRect, surface[side], &clip);
}

void blit(const Twin& source, SDL_Rect from, const Twin& target, SDL_Rect to) {
    std::array from_rects{from, from};
    std::array to_rects{to, to};
    ON_BOTH(SDL_UpperBlit, source[side], &from_rects[side], target[side], &to_rects[side]);
    assert_memory_equal(&from_rects[0], &from_rects[1], sizeof(SDL_Rect));
    assert_memory_equal(&to_rects[0], &to_rects[1], sizeof(SDL_Rect));
    const bool mixes = source[1]->flags & SDL_SRCALPHA;
    target.assert_same_pixels(source.description(), mixes ? stray_carry(*target[1]->format) : 0);
}

// Classic overruns its buffers when it draws onto these, or reads them from any column but the first.
bool is_small(const Layout& layout) { return layout.depth < 8; }

void make_random(Random& random, const Twin& surface) {
    surface.set_random_palette(random);
    surface.set_random_key_and_alpha(random, surface.paint(random));
}

void new_surfaces_have_classics_fields(void**) {
    for (const Layout& layout : kLayouts)
        for (const int width : {0, 1, 3, 13, 33}) {
            const Twin surface(layout, width, width / 2);
            surface.assert_same_fields();
            surface.assert_same_pixels("creation");
            assert_int_equal(surface[0]->pixels != nullptr, surface[1]->pixels != nullptr);
        }
    for (int depth = 0; depth <= 32; ++depth)  // at 23 bits, classic loses green
        if (depth != 23) Twin({depth, 0, 0, 0, 0xff}, 9, 2).assert_same_fields();
    Twin({32, 0x3ff00000, 0xffc00, 0x3ff, 0xc0000000}, 9, 2).assert_same_fields();
}

void keys_and_alphas_set_classics_flags(void**) {
    Random random;
    constexpr std::array<Uint32, 4> kExtras{0, 0, SDL_RLEACCEL, SDL_RLEACCELOK};
    const Twin surface({16, 0, 0, 0, 0}, 4, 4);
    for (int round = 0; round < 2000; ++round) {
        const Uint32 flags =
            random.pick(std::array<Uint32, 3>{0, SDL_SRCALPHA, SDL_SRCCOLORKEY}) | random.pick(kExtras);
        const Uint8 value = random.pick(std::array{0, 7, 255});
        if (random.one_in(2))
            ON_BOTH(SDL_SetColorKey, surface[side], flags, value);
        else
            ON_BOTH(SDL_SetAlpha, surface[side], flags, value);
        surface.assert_same_fields();
    }
}

void colours_map_both_ways_as_on_classic(void**) {
    Random random;
    for (const Layout& layout : kLayouts) {
        const Twin surface(layout, 1, 1);
        surface.set_random_palette(random);
        for (int round = 0; round < 200; ++round) {
            std::array<Uint8, 4> given{};
            random.fill(given.data(), given.size());
            ON_BOTH(SDL_MapRGB, surface[side]->format, given[0], given[1], given[2]);
            const Uint32 pixel =
                ON_BOTH(SDL_MapRGBA, surface[side]->format, given[0], given[1], given[2], given[3]);
            std::array<std::array<Uint8, 7>, 2> levels{};
            for (const int side : {0, 1}) {
                Uint8* got = levels[side].data();
                SDL_IN(library(side), SDL_GetRGBA)
                (pixel, surface[side]->format, got, got + 1, got + 2, got + 3);
                SDL_IN(library(side), SDL_GetRGB)(pixel, surface[side]->format, got + 4, got + 5, got + 6);
            }
            assert_memory_equal(levels[0].data(), levels[1].data(), levels[0].size());
        }
    }
}

void blits_between_all_formats_match_classic(void**) {
    Random random;
    for (const Layout& from : kLayouts)
        for (const Layout& to : kLayouts)
            for (int round = 0; round < (&from == &to ? 100 : 20) && !is_small(to); ++round) {
                const Twin source(from, random.between(1, random.one_in(4) ? 300 : 40), random.between(1, 5));
                const Twin target(to, source[0]->w + random.between(0, 8), 5);
                make_random(random, source);
                target.set_random_palette(random);
                target.paint(random);
                if (source[0]->flags & SDL_RLEACCELOK &&
                    !is_small(from)) {  // runs are found at the second blit
                    blit(source, {0, 0, 999, 1}, target, {});
                    target.paint(random);
                }
                if (is_small(from) || random.one_in(2)) {
                    blit(source, {0, 0, 999, 999}, target, {});
                } else {
                    clip_randomly(random, target);
                    blit(source, random_rect(random, source[0]->w, 3), target, random_rect(random, 20, 3));
                }
                source.assert_same_fields();
            }
}

// What the last blit left behind must never outlive a change.
void blits_follow_changes_to_their_surfaces(void**) {
    Random random;
    for (const Layout& layout : kLayouts) {
        if (is_small(layout) || layout.a) continue;  // classic's encoding of alpha loses bits
        const Twin source(layout, 260, 4);
        const Twin like_source(layout, 260, 4);
        const Twin other({24, 0, 0, 0, 0}, 260, 4);
        Uint32 ground = 0;
        for (int round = 0; round < 150; ++round) {
            const Twin& target = random.one_in(4) ? other : like_source;
            std::array rects{rect_within(random, source[0]), SDL_Rect{}};
            rects[1] = rects[0];
            switch (random.between(0, 5)) {
                case 0: ground = source.paint(random); break;
                case 1: source.set_random_palette(random); break;
                case 2: target.set_random_palette(random); break;
                case 3: ON_BOTH(SDL_FillRect, source[side], &rects[side], 1); break;
                case 4: blit(other, rects[0], source, rects[0]); break;
                default:
                    // Classic crashes if an encoded surface's alpha changes.
                    ON_BOTH(SDL_SetColorKey, source[side], 0, 0);
                    source.set_random_key_and_alpha(random, ground);
            }
            for (int time = 0; time < 2; ++time) {  // runs are found at the second blit
                target.paint(random);
                blit(source, {0, 0, 260, 4}, target, {});
            }
        }
    }
}

void a_fade_may_change_its_alpha_for_every_blit(void**) {
    Random random;
    for (const Layout& layout : kLayouts) {
        if (is_small(layout)) continue;
        const Twin source(layout, 40, 2);
        const Twin target(layout.depth == 8 ? Layout{16, 0, 0, 0, 0} : layout, 40, 2);
        source.paint(random);
        for (int round = 0; round < 30; ++round) {
            const Uint8 alpha = random.pick(std::array{0, 1, 77, 128, 254, 255});
            ON_BOTH(SDL_SetAlpha, source[side], SDL_SRCALPHA, alpha);
            target.paint(random);
            blit(source, {0, 0, 40, 2}, target, {});
        }
    }
}

void a_surface_blits_onto_itself_as_on_classic(void**) {
    Random random;
    for (int round = 0; round < 1500; ++round) {
        const Twin surface({random.pick(std::array{8, 16, 24, 32}), 0, 0, 0, 0}, 70, 9);
        const Uint32 key = surface.paint(random);
        if (random.one_in(3)) ON_BOTH(SDL_SetColorKey, surface[side], SDL_SRCCOLORKEY, key);
        blit(surface, random_rect(random, 40, 5), surface, random_rect(random, 70, 5));
        // Unclipped, a second blit takes a shorter way.
        const SDL_Rect from{Sint16(random.between(0, 9)), Sint16(random.between(0, 3)), 60, 6};
        blit(surface, from, surface, {Sint16(random.between(0, 9)), Sint16(random.between(0, 3)), 0, 0});
    }
}

void one_rectangle_serves_as_source_and_destination(void**) {
    Random random;
    const Twin source({32, 0, 0, 0, 0}, 30, 20);
    const Twin target({16, 0, 0, 0, 0}, 25, 25);
    for (int round = 0; round < 500; ++round) {
        source.paint(random);
        clip_randomly(random, target);
        std::array<SDL_Rect, 2> rects{};
        rects.fill(random_rect(random, 30, 30));
        ON_BOTH(SDL_UpperBlit, source[side], &rects[side], target[side], &rects[side]);
        assert_memory_equal(&rects[0], &rects[1], sizeof(SDL_Rect));
        target.assert_same_pixels("a blit with one rectangle");
    }
}

void fills_match_classic(void**) {
    Random random;
    for (const Layout& layout : kLayouts) {
        const Twin surface(layout, random.between(1, 300), 6);
        for (int round = 0; round < 60; ++round) {
            if (random.one_in(3)) clip_randomly(random, surface);
            std::array<SDL_Rect, 2> rects{};
            rects.fill(random_rect(random, surface[0]->w, 6));
            const Uint32 pixel = random.bits();
            const bool whole = random.one_in(8) && surface[0]->clip_rect.w;
            ON_BOTH(SDL_FillRect, surface[side], whole ? nullptr : &rects[side], pixel);
            assert_memory_equal(&rects[0], &rects[1], sizeof(SDL_Rect));
            surface.assert_same_fields();
            surface.assert_same_pixels("a fill");
        }
    }
}

void stretches_match_classic(void**) {
    Random random;
    for (int round = 0; round < 600; ++round) {
        const Layout layout{random.pick(std::array{8, 16, 24, 32}), 0, 0, 0, 0};
        const Twin source(layout, random.between(1, 90), random.between(1, 12));
        const Twin target(random.one_in(20) ? Layout{15, 0, 0, 0, 0} : layout, random.between(1, 200),
                          random.between(1, 20));
        source.paint(random);
        SDL_Rect from = rect_within(random, source[0]);
        SDL_Rect to = rect_within(random, target[0]);
        if (random.one_in(10)) from.w += 5;
        if (random.one_in(10)) to.y -= 5;
        const bool whole = random.one_in(4);
        ON_BOTH(SDL_SoftStretch, source[side], whole ? nullptr : &from, target[side], whole ? nullptr : &to);
        target.assert_same_pixels("a stretch");
    }
}

template <typename Convert>
void check_conversion(Random& random, const Layout& from, Convert convert) {
    const Twin source(from, random.between(1, 40), random.between(1, 4));
    make_random(random, source);
    if (random.one_in(3)) clip_randomly(random, source);
    const Twin result(convert(source, 0), convert(source, 1));
    if (!result[0]) return;
    result.assert_same_fields();
    result.assert_same_pixels(source.description());
    // Classic may leave the source encoded, which only makes programs lock it.
    source[1]->flags ^= (source[0]->flags ^ source[1]->flags) & SDL_RLEACCEL;
    source.assert_same_fields();
}

void conversions_between_all_formats_match_classic(void**) {
    Random random;
    for (const Layout& from : kLayouts)
        for (const Layout& to : kLayouts)
            for (int round = 0; round < 8 && !is_small(to); ++round) {
                const Twin model(to, 0, 0);
                // Classic smears one pixel over each row when it converts to an exact RGB332 palette.
                if (to.r || !random.one_in(8)) model.set_random_palette(random);
                const Uint32 flags =
                    random.bits() & (SDL_SRCCOLORKEY | SDL_SRCALPHA | SDL_RLEACCELOK | SDL_RLEACCEL);
                check_conversion(random, from, [&](const Twin& source, int side) {
                    return SDL_IN(library(side), SDL_ConvertSurface)(source[side], model[side]->format,
                                                                     flags);
                });
            }
}

void every_rgb565_pixel_gains_alpha_as_on_classic(void**) {
    const Twin source({16, 0, 0, 0, 0}, 256, 256);
    for (const int side : {0, 1})
        for (int pixel = 0; pixel < 65536; ++pixel) static_cast<Uint16*>(source[side]->pixels)[pixel] = pixel;
    for (const Layout& layout : kLayouts)
        if (layout.depth == 32) blit(source, {0, 0, 256, 256}, Twin(layout, 256, 256), {});
}

void display_formats_match_classic(void**) {
    Random random;
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    for (const int depth : {8, 16, 24, 32}) {  // classic's dummy driver overruns a screen of 15 bits
        for (const int side : {0, 1})
            assert_non_null(SDL_IN(library(side), SDL_SetVideoMode)(64, 64, depth, SDL_HWPALETTE));
        Twin(SDL_IN(library(0), SDL_GetVideoSurface)(), SDL_IN(library(1), SDL_GetVideoSurface)())
            .set_random_palette(random);
        for (const Layout& from : kLayouts)
            for (int round = 0; round < 6; ++round) {
                check_conversion(random, from, [](const Twin& source, int side) {
                    return SDL_IN(library(side), SDL_DisplayFormat)(source[side]);
                });
                check_conversion(random, from, [](const Twin& source, int side) {
                    return SDL_IN(library(side), SDL_DisplayFormatAlpha)(source[side]);
                });
            }
    }
    for (const int side : {0, 1}) SDL_IN(library(side), SDL_Quit)();
}

using File = std::vector<Uint8>;

// Also compares where each leaves the stream.
void check_loading(File file) {
    file.resize(file.size() + 1100, 0);
    std::array<SDL_RWops*, 2> streams{};
    for (const int side : {0, 1})
        streams[side] = SDL_IN(library(side), SDL_RWFromConstMem)(file.data(), file.size());
    const Twin loaded(SDL_IN(library(0), SDL_LoadBMP_RW)(streams[0], 0),
                      SDL_IN(library(1), SDL_LoadBMP_RW)(streams[1], 0));
    assert_non_null(loaded[0]);
    assert_int_equal(SDL_RWtell(streams[0]), SDL_RWtell(streams[1]));
    for (SDL_RWops* stream : streams) SDL_RWclose(stream);
    loaded.assert_same_fields();
    loaded.assert_same_pixels("loading");
}

void saved_bmp_files_are_classics_bytes(void**) {
    Random random;
    for (const Layout& layout : kLayouts)
        for (int round = 0; round < 10; ++round) {
            const Twin surface(layout, random.between(1, 20), random.between(1, 5));
            make_random(random, surface);
            std::array files{File(2000), File(2000)};
            const int result = ON_BOTH(SDL_SaveBMP_RW, surface[side],
                                       SDL_IN(library(side), SDL_RWFromMem)(files[side].data(), 2000), 1);
            assert_memory_equal(files[0].data(), files[1].data(), 2000);
            if (result == 0) check_loading(files[0]);
        }
}

File random_bmp(Random& random, int depth, const std::vector<Uint32>& masks) {
    File file{'B', 'M'};
    const auto put = [&](Uint32 value, int bytes) {
        for (int i = 0; i < bytes; ++i) file.push_back(value >> 8 * i);
    };
    const int width = random.between(1, 40);
    const int height = random.between(1, 5);
    const bool old = depth >= 8 && masks.empty() && random.one_in(4);
    const int colors = depth <= 8 ? 1 << depth : 0;
    const int header_bytes = old ? 12 : 40;
    for (const Uint32 field :
         {0, 0, int(14 + header_bytes + masks.size() * 4 + colors * (old ? 3 : 4)), header_bytes})
        put(field, 4);
    put(width, old ? 2 : 4);
    put(old || random.one_in(2) ? height : -height, old ? 2 : 4);
    put(1 | depth << 16, 4);
    if (!old)
        for (const Uint32 field : {masks.empty() ? 0 : 3, 0, 0, 0, colors, 0}) put(field, 4);
    for (const Uint32 mask : masks) put(mask, 4);
    for (int i = 0; i < colors; ++i) put(random.bits() & 0xffffff, old ? 3 : 4);
    const Uint32 used = depth == 32 && random.one_in(2) ? 0xffffff : ~0U;
    for (int i = 0; i < (width * depth + 31) / 32 * height; ++i) put(random.bits() & used, 4);
    return file;
}

void bmp_files_of_every_kind_load_as_on_classic(void**) {
    Random random;
    for (int round = 0; round < 30; ++round) {
        for (const int depth : {1, 4, 8, 16, 24, 32}) check_loading(random_bmp(random, depth, {}));
        for (const Layout& layout : kLayouts)
            if (layout.depth >= 16 && layout.depth != 24 && layout.r)
                check_loading(random_bmp(random, layout.depth, {layout.r, layout.g, layout.b}));
    }
}

}  // namespace

int main() {
    const CMUnitTest tests[]{
        cmocka_unit_test(new_surfaces_have_classics_fields),
        cmocka_unit_test(keys_and_alphas_set_classics_flags),
        cmocka_unit_test(colours_map_both_ways_as_on_classic),
        cmocka_unit_test(blits_between_all_formats_match_classic),
        cmocka_unit_test(blits_follow_changes_to_their_surfaces),
        cmocka_unit_test(a_fade_may_change_its_alpha_for_every_blit),
        cmocka_unit_test(a_surface_blits_onto_itself_as_on_classic),
        cmocka_unit_test(one_rectangle_serves_as_source_and_destination),
        cmocka_unit_test(fills_match_classic),
        cmocka_unit_test(stretches_match_classic),
        cmocka_unit_test(conversions_between_all_formats_match_classic),
        cmocka_unit_test(every_rgb565_pixel_gains_alpha_as_on_classic),
        cmocka_unit_test(saved_bmp_files_are_classics_bytes),
        cmocka_unit_test(bmp_files_of_every_kind_load_as_on_classic),
        cmocka_unit_test(display_formats_match_classic),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
