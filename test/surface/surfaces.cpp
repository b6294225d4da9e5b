// What classic cannot judge: limits, bad input, threads, and the places where we differ on purpose.

#include <SDL/SDL.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstring>
#include <memory>
#include <thread>
#include <utility>
#include <vector>

#include "support/test.h"

namespace {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;
using File = std::vector<Uint8>;

Surface owned(SDL_Surface* surface) { return {surface, SDL_FreeSurface}; }

Surface create(int width, int height, int depth = 32) {
    return owned(SDL_CreateRGBSurface(0, width, height, depth, 0, 0, 0, 0));
}

Surface filled(int width, int height, Uint32 pixel, int depth = 32) {
    Surface surface = create(width, height, depth);
    SDL_FillRect(surface.get(), nullptr, pixel);
    return surface;
}

Uint32& pixel_at(const Surface& surface, int x, int y) {
    return static_cast<Uint32*>(surface->pixels)[y * surface->w + x];
}

int blit(const Surface& source, const Surface& target) {
    SDL_Rect place{};
    return SDL_BlitSurface(source.get(), nullptr, target.get(), &place);
}

void assert_error_has(const char* words) {
    if (!std::strstr(SDL_GetError(), words))
        fail_msg("The error is \"%s\", without \"%s\"", SDL_GetError(), words);
    SDL_ClearError();
}

void absurd_surfaces_are_refused(void**) {
    struct Case {
        int width, height, depth;
        const char* error;
    };
    for (const Case& c : {Case{-1, 5, 32, "negative"},
                          {5, INT_MIN, 32, "negative"},
                          {16384, 1, 8, "too large"},
                          {1, 65536, 8, "too large"},
                          {100000, 100000, 32, "too large"},
                          {INT_MAX, INT_MAX, 32, "too large"},
                          {16383, 65535, 32, "too large"},
                          {5, 5, 77, "depth"},
                          {5, 5, -8, "depth"}}) {
        assert_null(create(c.width, c.height, c.depth).get());
        assert_error_has(c.error);
    }
    for (const int pitch : {-4, 65536}) {
        Uint32 pixel = 0;
        assert_null(SDL_CreateRGBSurfaceFrom(&pixel, 1, 1, 32, pitch, 0, 0, 0, 0));
        assert_error_has("Pitch");
    }
    assert_non_null(create(16383, 1).get());
    assert_non_null(create(1, 65535).get());
}

void null_pointers_are_errors(void**) {
    const Surface surface = create(2, 2);
    SDL_Rect rect{0, 0, 1, 1};
    for (const int result :
         {SDL_UpperBlit(nullptr, &rect, surface.get(), &rect),
          SDL_UpperBlit(surface.get(), &rect, nullptr, &rect),
          SDL_LowerBlit(surface.get(), nullptr, surface.get(), &rect), SDL_FillRect(nullptr, &rect, 0),
          SDL_SoftStretch(nullptr, &rect, surface.get(), &rect), SDL_LockSurface(nullptr),
          SDL_SetColorKey(nullptr, 0, 0), SDL_SetAlpha(nullptr, 0, 0),
          SDL_SaveBMP_RW(surface.get(), nullptr, 1)})
        assert_int_equal(result, -1);
    for (const SDL_Surface* result :
         {SDL_ConvertSurface(nullptr, surface->format, 0), SDL_ConvertSurface(surface.get(), nullptr, 0),
          SDL_DisplayFormat(nullptr), SDL_DisplayFormatAlpha(nullptr), SDL_LoadBMP_RW(nullptr, 1)})
        assert_null(result);
    assert_int_equal(SDL_MapRGB(nullptr, 1, 2, 3), 0);
    assert_false(SDL_SetClipRect(nullptr, &rect));
    SDL_GetRGBA(0, surface->format, nullptr, nullptr, nullptr, nullptr);
    SDL_UnlockSurface(nullptr);
    SDL_FreeSurface(nullptr);
}

void display_formats_need_a_mode(void**) {
    assert_null(SDL_DisplayFormat(create(2, 2).get()));
    assert_error_has("No video mode");
    assert_null(SDL_DisplayFormatAlpha(create(2, 2).get()));
    assert_error_has("No video mode");
}

void a_surface_without_pixels_is_an_error(void**) {
    const Surface hollow = owned(SDL_CreateRGBSurfaceFrom(nullptr, 4, 4, 32, 16, 0, 0, 0, 0));
    assert_int_equal(blit(hollow, create(4, 4)), -1);
    assert_int_equal(blit(create(4, 4), hollow), -1);
    assert_int_equal(SDL_FillRect(hollow.get(), nullptr, 0), -1);
    assert_int_equal(SDL_SoftStretch(hollow.get(), nullptr, create(8, 8).get(), nullptr), -1);
    assert_null(SDL_ConvertSurface(hollow.get(), hollow->format, 0));
    assert_error_has("no pixels");
}

void wild_rectangles_stay_within_the_surface(void**) {
    test::Random random;
    std::array<Uint32, 400> memory{};
    const Surface target = owned(SDL_CreateRGBSurfaceFrom(&memory[5 * 20 + 5], 10, 10, 32, 80, 0, 0, 0, 0));
    const Surface source = filled(30, 30, 1);
    const auto wild = [&] {
        const auto number = [&] {
            return random.one_in(3) ? random.pick(std::array{-32768, 32767, 65535}) : random.between(-12, 30);
        };
        return SDL_Rect{Sint16(number()), Sint16(number()), Uint16(number()), Uint16(number())};
    };
    for (int round = 0; round < 5000; ++round) {
        target->clip_rect = wild();
        SDL_Rect from = wild();
        SDL_Rect to = wild();
        SDL_SoftStretch(source.get(), &from, target.get(), &to);
        assert_int_equal(SDL_LowerBlit(source.get(), &from, target.get(), &to), 0);
        assert_int_equal(SDL_UpperBlit(source.get(), &from, target.get(), &to), 0);
        assert_int_equal(SDL_FillRect(target.get(), random.one_in(2) ? &from : nullptr, 1), 0);
    }
    for (int i = 0; i < 400; ++i)
        assert_int_equal(memory[i], i / 20 >= 5 && i / 20 < 15 && i % 20 >= 5 && i % 20 < 15);
}

void locks_nest_and_stop_only_the_upper_blit(void**) {
    const Surface source = filled(2, 2, 7);
    const Surface target = create(2, 2);
    SDL_Rect rect{0, 0, 2, 2};
    SDL_UnlockSurface(target.get());
    SDL_LockSurface(target.get());
    SDL_LockSurface(target.get());
    SDL_UnlockSurface(target.get());
    assert_int_equal(blit(source, target), -1);
    assert_int_equal(SDL_FillRect(target.get(), nullptr, 1), 0);
    assert_int_equal(SDL_LowerBlit(source.get(), &rect, target.get(), &rect), 0);
    assert_int_equal(pixel_at(target, 1, 1), 7);
    SDL_UnlockSurface(target.get());
    assert_int_equal(blit(source, target), 0);
}

// A blit that is like the one before takes a shorter way.
void a_repeated_blit_is_checked_as_the_first_was(void**) {
    const Surface source = filled(2, 2, 7);
    const Surface target = create(2, 2);
    assert_int_equal(blit(source, target), 0);
    for (SDL_Surface* surface : {source.get(), target.get()}) {
        SDL_LockSurface(surface);
        assert_int_equal(blit(source, target), -1);
        SDL_UnlockSurface(surface);
        void* const pixels = std::exchange(surface->pixels, nullptr);
        assert_int_equal(blit(source, target), -1);
        surface->pixels = pixels;
        assert_int_equal(blit(source, target), 0);
    }
}

void an_encoded_sprite_shows_what_is_drawn_on_it(void**) {
    const Surface sprite = create(200, 1);
    const Surface target = create(200, 1);
    const Surface dot = filled(1, 1, 1);
    SDL_SetColorKey(sprite.get(), SDL_SRCCOLORKEY | SDL_RLEACCEL, 0);
    for (Uint32 colour = 1; colour < 7; ++colour) {
        SDL_Rect corner{0, 0, 1, 1};
        SDL_FillRect(colour % 2 ? dot.get() : sprite.get(), &corner, colour);
        if (colour % 2) blit(dot, sprite);
        for (int time = 0; time < 2; ++time) {  // runs are found at the second blit
            blit(sprite, target);
            assert_int_equal(pixel_at(target, 0, 0), colour);
        }
    }
}

void blits_follow_fields_that_are_written_directly(void**) {
    const Surface source = filled(1, 1, 0x102030);
    const auto result = [&, target = create(1, 1)] {
        pixel_at(target, 0, 0) = 0;
        assert_int_equal(blit(source, target), 0);
        return pixel_at(target, 0, 0) & 0xffffff;
    };
    assert_int_equal(result(), 0x102030);
    source->flags |= SDL_SRCCOLORKEY;
    source->format->colorkey = 0x102030;
    assert_int_equal(result(), 0);
    source->flags ^= SDL_SRCCOLORKEY | SDL_SRCALPHA;
    source->format->alpha = 128;
    assert_int_equal(result(), 0x081018);
    source->flags = 0;
    std::swap(source->format->Rmask, source->format->Bmask);
    std::swap(source->format->Rshift, source->format->Bshift);
    assert_int_equal(result(), 0x302010);
}

void programs_may_replace_pixels_and_palettes(void**) {
    const Surface source = create(1, 1, 8);
    const Surface target = create(1, 1);
    blit(source, target);
    std::free(source->pixels);
    source->pixels = std::memset(std::malloc(4), 1, 4);
    auto* colors = static_cast<SDL_Color*>(std::calloc(2, sizeof(SDL_Color)));
    colors[1] = {1, 2, 3, 0};
    std::free(source->format->palette->colors);
    *source->format->palette = {2, colors};
    blit(source, target);
    assert_int_equal(pixel_at(target, 0, 0), 0x010203);
}

void a_raised_refcount_keeps_a_surface(void**) {
    const Surface surface = filled(1, 1, 5);
    ++surface->refcount;
    SDL_FreeSurface(surface.get());
    assert_int_equal(surface->refcount, 1);
    assert_int_equal(pixel_at(surface, 0, 0), 5);
}

// Classic starts at the byte, not the bit, of that number.
void a_bitmap_blits_from_any_column(void**) {
    std::array<Uint8, 4> bits{0b00000101, 0b10000000};
    const Surface source = owned(SDL_CreateRGBSurfaceFrom(bits.data(), 16, 1, 1, 4, 0, 0, 0, 0));
    const Surface target = create(5, 1);
    SDL_Rect from{5, 0, 5, 1};
    SDL_BlitSurface(source.get(), &from, target.get(), nullptr);
    const std::array<Uint32, 5> expected{0, 0xffffff, 0, 0, 0xffffff};
    assert_memory_equal(target->pixels, expected.data(), sizeof expected);
}

void packed_pixels_copy_without_touching_their_neighbours(void**) {
    const Surface source = create(4, 1, 4);
    const Surface target = create(8, 1, 4);
    std::memcpy(source->pixels, "\x12\x34", 2);
    std::memset(target->pixels, 0xff, 4);
    SDL_Rect to{1, 0, 0, 0};
    SDL_BlitSurface(source.get(), nullptr, target.get(), &to);
    assert_memory_equal(target->pixels, "\xf1\x23\x4f\xff", 4);
}

void threads_blit_one_sprite_onto_different_formats(void**) {
    const Surface sprite = create(300, 8);
    pixel_at(sprite, 299, 7) = 0xffffff;
    SDL_SetColorKey(sprite.get(), SDL_SRCCOLORKEY | SDL_RLEACCEL, 0);
    std::array<int, 4> right{};
    std::vector<std::thread> threads;
    threads.reserve(right.size());
    for (int& count : right)
        threads.emplace_back([&] {
            for (int round = 0; round < 300; ++round) {
                const Surface target = create(300, 8, round % 3 ? 32 : 24);
                blit(sprite, target);
                const auto* bytes = static_cast<Uint8*>(target->pixels);
                count += std::count(bytes, bytes + target->pitch * 8, 0xff) == 3;
            }
        });
    for (std::thread& thread : threads) thread.join();
    for (const int count : right) assert_int_equal(count, 300);
}

SDL_RWops* unseekable(File& file) {
    SDL_RWops* stream = SDL_RWFromMem(file.data(), file.size());
    stream->seek = [](SDL_RWops*, int, int) { return -1; };
    return stream;
}

File small_bmp(int depth) {
    File file(14 + 40 + (depth == 8 ? 1024 + 8 : 24));
    assert_int_equal(SDL_SaveBMP_RW(filled(4, 2, 9, depth).get(), unseekable(file), 1), 0);
    return file;
}

Surface load(File file) { return owned(SDL_LoadBMP_RW(unseekable(file), 1)); }

void bmp_streams_need_not_seek(void**) {
    const Surface loaded = load(small_bmp(24));
    assert_non_null(loaded.get());
    assert_int_equal(loaded->w, 4);
    assert_int_equal(static_cast<Uint8*>(loaded->pixels)[21], 9);
}

void a_truncated_bmp_is_refused_and_the_stream_put_back(void**) {
    for (const File& file : {small_bmp(8), small_bmp(24)})
        for (std::size_t size = 1; size < file.size(); ++size) {
            SDL_RWops* stream = SDL_RWFromConstMem(file.data(), size);
            assert_null(SDL_LoadBMP_RW(stream, 0));
            assert_error_has("ends early");
            assert_int_equal(SDL_RWtell(stream), 0);
            SDL_RWclose(stream);
        }
}

void a_damaged_bmp_header_is_named(void**) {
    struct Case {
        int offset;
        Sint32 value;
        const char* error;
    };
    for (const Case& c : {Case{0, 'P', "not a Windows BMP"},
                          {10, -1, "too large"},
                          {14, 20, "kind of header"},
                          {18, -4, "dimensions"},
                          {18, 100000, "dimensions"},
                          {18, 16000, "ends early"},
                          {22, INT_MIN, "dimensions"},
                          {22, 60000, "ends early"},
                          {28, 77, "77-bpp"},
                          {28, 0, "0-bpp"},
                          {30, 1, "Compressed"},
                          {46, 3, "out of the palette"}}) {
        File file = small_bmp(8);
        std::memcpy(&file[c.offset], &c.value, 4);
        assert_null(load(file).get());
        assert_error_has(c.error);
    }
}

void an_overlong_bmp_palette_is_cut_short(void**) {
    File file = small_bmp(8);
    file[48] = 0x7f;
    assert_int_equal(load(file)->format->palette->ncolors, 256);
}

void saving_to_a_full_disk_fails(void**) {
    assert_int_equal(SDL_SaveBMP(create(4, 4).get(), "/dev/full"), -1);
    assert_error_has("writing");
}

}  // namespace

int main() {
    const CMUnitTest tests[]{
        cmocka_unit_test(absurd_surfaces_are_refused),
        cmocka_unit_test(null_pointers_are_errors),
        cmocka_unit_test(display_formats_need_a_mode),
        cmocka_unit_test(a_surface_without_pixels_is_an_error),
        cmocka_unit_test(wild_rectangles_stay_within_the_surface),
        cmocka_unit_test(locks_nest_and_stop_only_the_upper_blit),
        cmocka_unit_test(a_repeated_blit_is_checked_as_the_first_was),
        cmocka_unit_test(an_encoded_sprite_shows_what_is_drawn_on_it),
        cmocka_unit_test(blits_follow_fields_that_are_written_directly),
        cmocka_unit_test(programs_may_replace_pixels_and_palettes),
        cmocka_unit_test(a_raised_refcount_keeps_a_surface),
        cmocka_unit_test(a_bitmap_blits_from_any_column),
        cmocka_unit_test(packed_pixels_copy_without_touching_their_neighbours),
        cmocka_unit_test(threads_blit_one_sprite_onto_different_formats),
        cmocka_unit_test(bmp_streams_need_not_seek),
        cmocka_unit_test(a_truncated_bmp_is_refused_and_the_stream_put_back),
        cmocka_unit_test(a_damaged_bmp_header_is_named),
        cmocka_unit_test(an_overlong_bmp_palette_is_cut_short),
        cmocka_unit_test(saving_to_a_full_disk_fails),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
