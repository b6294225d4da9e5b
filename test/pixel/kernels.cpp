// Every Highway target of this machine against the reference, or against a model written out here.

#include "video/pixel/simd_config.h"

#include <hwy/targets.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <vector>

#include "video/pixel/blitter.h"
#include "video/pixel/compare.h"
#include "video/pixel/fill.h"
#include "video/pixel/kernels.h"
#include "video/pixel/palette.h"
#include "video/pixel/reference.h"
#include "video/pixel/runs.h"
#include "video/pixel/scanout.h"
#include "video/pixel/yuv.h"

#include "support/test.h"

namespace {

using namespace hybrid::pixel;
using hybrid::Size;
using test::Random;

constexpr std::array kFormats{
    Format{},
    kRgb555,
    kRgb565,
    Format::of(2, 0x001f, 0x07e0, 0xf800),
    Format::of(2, 0xf000, 0x0f00, 0x00f0, 0x000f),
    Format::of(2, 0x7c00, 0x03e0, 0x001f, 0x8000),
    kRgb888,
    Format::of(3, 0xff, 0xff00, 0xff0000),
    kXrgb8888,
    Format::of(4, 0xff0000, 0xff00, 0xff, 0xff000000),
    Format::of(4, 0xff, 0xff00, 0xff0000, 0xff000000),
    Format::of(4, 0xff0000, 0xff00, 0xff, 0xf8000000),
    Format::of(4, 0xff000000, 0xff0000, 0xff00, 0xff),
    Format::of(4, 0x3ff00000, 0xffc00, 0x3ff, 0xc0000000),
};

// Random pixels at any alignment, whose first or last byte touches a page that faults.
class Fenced {
public:
    Fenced(Random& random, Size size, int bytes_per_pixel) {
        const int row_bytes = size.w * bytes_per_pixel;
        const int pitch = row_bytes + random.between(0, 9);
        length_ = pitch * (size.h - 1) + row_bytes;
        const std::size_t page = sysconf(_SC_PAGESIZE);
        const std::size_t usable = (length_ + page - 1) / page * page;
        mapped_ = usable + 2 * page;
        mapping_ =
            static_cast<std::uint8_t*>(mmap(nullptr, mapped_, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
        assert_int_equal(mprotect(mapping_ + page, usable, PROT_READ | PROT_WRITE), 0);
        view = {mapping_ + page + (random.one_in(2) ? 0 : usable - length_), pitch, size};
        random.fill(view.pixels, length_);
    }
    Fenced(const Fenced&) = delete;
    Fenced& operator=(const Fenced&) = delete;
    ~Fenced() { munmap(mapping_, mapped_); }

    // Whether `actual` changes the bytes, those between the rows too, as `expected` does.
    template <typename Actual, typename Expected>
    void assert_same_effect(Actual actual, Expected expected) const {
        std::vector<std::uint8_t> copy(view.pixels, view.pixels + length_);
        expected(View{copy.data(), view.pitch_bytes, view.size});
        actual(view);
        assert_memory_equal(view.pixels, copy.data(), length_);
    }

    // The same, where `model(x, y)` gives each pixel.
    template <typename Actual, typename Model>
    void assert_draws(int bytes, Actual actual, Model model) const {
        assert_same_effect(actual, [&](View expected) {
            for (int y = 0; y < view.size.h; ++y)
                for (int x = 0; x < view.size.w; ++x)
                    write_pixel(expected.row(y) + x * bytes, bytes, model(x, y));
        });
    }

    View view;

private:
    std::uint8_t* mapping_;
    std::size_t mapped_, length_;
};

template <typename Check>
void on_every_target(int rounds, Check check) {
    Random random;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        print_message("%s\n", hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        for (int round = 0; round < rounds; round += test::sample_step()) check(random);
        hwy::SetSupportedTargetsForTest(0);
    }
}

Size random_size(Random& random) {
    const int width = random.between(1, random.one_in(4) ? 600 : 70);
    return {random.one_in(6) ? 1 << random.between(0, 8) : width, random.between(1, 3)};
}

struct Tables {
    std::array<std::uint32_t, 256> table;
    std::array<Colour, 256> palette;

    explicit Tables(Random& random) {
        for (std::uint32_t& entry : table) entry = random.bits();
        std::memcpy(palette.data(), table.data(), sizeof table);
        // A short palette, and one alpha for all, each have kernels of their own.
        if (random.one_in(2))
            std::fill(table.begin() + random.between(0, random.one_in(2) ? 20 : 255), table.end(), 0);
        if (random.one_in(4)) return;
        for (std::uint32_t& entry : table) entry = (entry & 0xffffff) | (table[0] & 0xff000000);
    }
};

Action random_action(Random& random, const Format& source, const Format& target) {
    std::vector actions{Action::convert};
    if (source.bytes == target.bytes) actions.push_back(Action::copy);
    if (!source.indexed() || !target.indexed()) actions.push_back(Action::fade);
    if (source.a.mask) actions.insert(actions.end(), 2, Action::blend);
    return random.pick(actions);
}

Recipe random_recipe(Random& random, const Tables& tables) {
    Recipe recipe;
    recipe.source = random.pick(kFormats);
    recipe.target = random.one_in(4) ? recipe.source : random.pick(kFormats);
    recipe.action = random_action(random, recipe.source, recipe.target);
    recipe.rounding = recipe.target.bytes == 2 && random.one_in(2)
                          ? Rounding::coarse
                          : random.pick(std::array{Rounding::up, Rounding::down});
    if (recipe.source.has_colours_of(kRgb565) && recipe.target.bytes == 4)
        recipe.widening = random.pick(std::array{Widening::zeros, Widening::repeat, Widening::scale});
    recipe.keyed = recipe.action != Action::blend && random.one_in(2);
    recipe.key_mask = ~recipe.source.a.mask;
    recipe.key = random.bits() >> (32 - 8 * recipe.source.bytes) & recipe.key_mask;
    if (random.one_in(3)) recipe.copied_bits = random.bits();
    if (random.one_in(3) && !recipe.target.indexed()) recipe.set_bits = random.bits();
    recipe.alpha = random.bits();
    recipe.opaque_from = random.pick(std::array{248, 255, 256});
    recipe.keeps_alpha = random.one_in(3);
    recipe.table = tables.table.data();
    recipe.palette = tables.palette.data();
    return recipe;
}

// As games have them. These have kernels of their own, which random_recipe() meets too seldom.
Recipe usual_recipe(Random& random, const Tables& tables) {
    constexpr std::array kHighColour{kRgb555, kRgb565, Format::of(2, 0x001f, 0x03e0, 0x7c00),
                                     Format::of(2, 0x001f, 0x07e0, 0xf800)};
    constexpr std::array kTrueColour{kXrgb8888, Format::of(4, 0xff, 0xff00, 0xff0000)};
    const auto screen = [&] {
        return random.one_in(2) ? random.pick(kHighColour) : random.pick(kTrueColour);
    };
    Recipe recipe = random_recipe(random, tables);
    recipe.source = recipe.target = screen();
    recipe.action =
        random.pick(std::array{Action::copy, Action::convert, Action::convert, Action::fade, Action::blend});
    const bool shallow = recipe.target.bytes == 2;
    recipe.rounding = shallow ? Rounding::coarse : random.pick(std::array{Rounding::up, Rounding::down});
    if (recipe.action == Action::convert)
        recipe.source = random.pick(std::array{Format{}, Format{}, kRgb888, screen(), screen()});
    if (recipe.action == Action::blend) {
        recipe.source = random.pick(kTrueColour);
        recipe.source.a = Channel::of(shallow && random.one_in(2) ? 0xf8000000 : 0xff000000);
        recipe.opaque_from = recipe.rounding == Rounding::up ? 256 : recipe.source.a.get(~0U);
    }
    recipe.widening =
        recipe.source.bytes == 2 && !shallow && random.one_in(2) ? Widening::repeat : Widening::zeros;
    recipe.keyed = recipe.action != Action::blend && random.one_in(2);
    recipe.key_mask = ~0U;
    recipe.key = recipe.action == Action::blend ? 0 : random.bits() >> (32 - 8 * recipe.source.bytes);
    recipe.copied_bits = shallow || random.one_in(2) ? ~0U : 0xffffff;
    recipe.set_bits = shallow || random.one_in(2) ? 0 : 0xff000000;
    return recipe;
}

Recipe any_recipe(Random& random, const Tables& tables) {
    return random.one_in(2) ? usual_recipe(random, tables) : random_recipe(random, tables);
}

// Makes stretches of the noise transparent, and some of the rest opaque.
void carve_sprite(Random& random, const View& sprite, const Recipe& recipe) {
    const int bytes = recipe.source.bytes;
    const int gap = random.pick(std::array{2, 20, 300});
    bool clear = false;
    for (int y = 0; y < sprite.size.h; ++y)
        for (int x = 0; x < sprite.size.w; ++x) {
            std::uint8_t* pixel = sprite.row(y) + x * bytes;
            if (random.one_in(clear ? gap : 20)) clear = !clear;
            if (clear)
                write_pixel(pixel, bytes, recipe.key);
            else if (random.one_in(3))
                write_pixel(pixel, bytes, read_pixel(pixel, bytes) | recipe.source.a.mask);
        }
}

void draw_reference(const Recipe& recipe, const ConstView& source, const View& target) {
    reference_kernel(recipe, source.pixels, target.pixels, source.size, source.pitch_bytes,
                     target.pitch_bytes);
}

void blits_give_the_references_bytes(void**) {
    on_every_target(12000, [](Random& random) {
        const Tables tables(random);
        const Recipe recipe = any_recipe(random, tables);
        const Fenced source(random, random_size(random), recipe.source.bytes);
        carve_sprite(random, source.view, recipe);
        Fenced(random, source.view.size, recipe.target.bytes)
            .assert_same_effect([&](View target) { Blitter(recipe).draw(source.view, target); },
                                [&](View target) { draw_reference(recipe, source.view, target); });
    });
}

// Without this, the comparison could be of the reference with itself.
void vector_targets_have_kernels_for_the_usual_formats(void**) {
    on_every_target(1, [](Random&) {
        const bool has_vectors = !(hwy::SupportedTargets() & (HWY_SCALAR | HWY_EMU128));
        Recipe recipe;
        recipe.source = Format::of(4, 0xff0000, 0xff00, 0xff, 0xff000000);
        recipe.target = kRgb565;
        assert_int_equal(find_copy_kernel(recipe) != nullptr, has_vectors);
        recipe.action = Action::convert;
        assert_int_equal(find_convert_kernel(recipe) != nullptr, has_vectors);
        assert_int_equal(find_high_colour_kernel(recipe) != nullptr, has_vectors);
        recipe.action = Action::blend;
        recipe.rounding = Rounding::coarse;
        recipe.opaque_from = 255;
        assert_int_equal(find_mix_kernel(recipe) != nullptr, has_vectors);
        assert_int_equal(find_high_colour_kernel(recipe) != nullptr, has_vectors);
        recipe.target = kXrgb8888;
        recipe.rounding = Rounding::down;
        recipe.keeps_alpha = true;
        assert_int_equal(find_true_colour_kernel(recipe) != nullptr, has_vectors);

        const ColourTable few_colours{1, 2, 3};
        recipe.action = Action::convert;
        recipe.source = {};
        recipe.table = few_colours.data();
        const std::unique_ptr<Planes> planes = split_table(recipe);
        recipe.planes = planes.get();
        assert_int_equal(planes && find_lookup_kernel(recipe), has_vectors && !HWY_ARCH_ARM_V7);
    });
}

void runs_draw_what_a_whole_blit_draws(void**) {
    int drawn = 0;
    on_every_target(600, [&](Random& random) {
        const Tables tables(random);
        const Recipe recipe = any_recipe(random, tables);
        if (!recipe.keyed && (recipe.action != Action::blend || recipe.target.indexed())) return;
        const Fenced sprite(random, {random.between(1, 700), random.between(1, 50)}, recipe.source.bytes);
        carve_sprite(random, sprite.view, recipe);
        const auto [w, h] = sprite.view.size;
        const int margin = random.between(0, 1) * w / 3;  // Whole rows take a path of their own.
        const auto area = hybrid::Rect::between(random.between(0, margin), random.between(0, h / 3),
                                                w - random.between(0, margin), h - random.between(0, h / 3));
        const Runs runs(sprite.view, recipe);
        if (!runs.pay_in(area)) return;
        ++drawn;
        Fenced(random, area.size(), recipe.target.bytes)
            .assert_same_effect([&](View target) { runs.draw(Blitter(recipe), area, target); },
                                [&](View target) {
                                    draw_reference(recipe, sprite.view.part(area, recipe.source.bytes),
                                                   target);
                                });
    });
    assert_true(drawn > 20 / test::sample_step());
}

void fills_set_just_their_area(void**) {
    on_every_target(600, [](Random& random) {
        const int bytes = random.between(1, 4);
        const std::uint32_t pixel = random.bits();
        Fenced(random, random_size(random), bytes)
            .assert_draws(
                bytes, [&](View area) { Filler().fill(area, bytes, pixel); },
                [&](int, int) { return pixel; });
    });
}

void comparing_copies_the_rows_and_marks_the_columns_that_differed(void**) {
    on_every_target(600, [](Random& random) {
        const Fenced source(random, random_size(random), 1);
        const auto [w, h] = source.view.size;
        const Fenced copy(random, {w, h}, 1);
        const Fenced differences(random, {w, 1}, 1);
        for (int y = 0; y < h; ++y) std::memcpy(copy.view.row(y), source.view.row(y), w);
        std::vector<bool> differed(w);
        const int changes = random.between(0, 3);
        for (int bit = 0; bit < changes; ++bit) {
            const int x = random.between(0, w - 1);
            copy.view.row(random.between(0, h - 1))[x] ^= 1 << bit;
            differed[x] = true;
        }
        copy.assert_draws(
            1,
            [&](View target) {
                assert_int_equal(copy_differences(source.view, target, w, differences.view.pixels),
                                 changes > 0);
            },
            [&](int x, int y) { return source.view.row(y)[x]; });
        for (int x = 0; x < w; ++x) assert_int_equal(differences.view.pixels[x] != 0, differed[x]);
    });
}

void the_nearest_colour_is_the_first_of_the_closest(void**) {
    on_every_target(1000, [](Random& random) {
        const auto level = [&]() -> std::uint8_t { return random.between(0, 15) * 17; };
        const auto colour = [&] { return Colour{level(), level(), level(), level()}; };
        std::vector<Colour> palette(random.between(0, 256));
        std::generate(palette.begin(), palette.end(), colour);
        const Colour wanted = colour();
        const auto distance = [&](Colour c) {
            return (c.r - wanted.r) * (c.r - wanted.r) + (c.g - wanted.g) * (c.g - wanted.g) +
                   (c.b - wanted.b) * (c.b - wanted.b);
        };
        const auto best = std::min_element(palette.begin(), palette.end(),
                                           [&](Colour a, Colour b) { return distance(a) < distance(b); });
        assert_int_equal(nearest_colour(palette, wanted), best - palette.begin());
    });
}

std::uint32_t shown_colour(std::uint32_t pixel, ScreenFormat format, const ColourTable& palette) {
    const auto level = [&](int shift, int bits) {
        const std::uint32_t value = pixel >> shift & ((1U << bits) - 1);
        return value << (8 - bits) | value >> (2 * bits - 8);
    };
    switch (format) {
        case ScreenFormat::indexed8: return palette[pixel];
        case ScreenFormat::rgb555: return level(10, 5) << 16 | level(5, 5) << 8 | level(0, 5);
        case ScreenFormat::rgb565: return level(11, 5) << 16 | level(5, 6) << 8 | level(0, 5);
        default: return pixel;
    }
}

void screens_expand_to_opaque_colours(void**) {
    on_every_target(400, [](Random& random) {
        const auto format = static_cast<ScreenFormat>(random.between(0, 4));
        const int bytes = bytes_per_pixel(format);
        ColourTable palette;
        for (std::uint32_t& entry : palette) entry = random.bits() | 0xff000000;
        const Fenced screen(random, random_size(random), bytes);
        Fenced(random, screen.view.size, 4)
            .assert_draws(
                4, [&](View target) { expand_to_argb8888(screen.view, format, palette, target); },
                [&](int x, int y) {
                    return shown_colour(read_pixel(screen.view.row(y) + x * bytes, bytes), format, palette) |
                           0xff000000;
                });
    });
}

void packing_undoes_the_expansion_of_rgb565(void**) {
    on_every_target(100, [](Random& random) {
        const Fenced screen(random, random_size(random), 2);
        const Fenced expanded(random, screen.view.size, 4);
        expand_to_argb8888(screen.view, ScreenFormat::rgb565, {}, expanded.view);
        Fenced(random, screen.view.size, 2)
            .assert_draws(
                2, [&](View target) { pack_to_rgb565(expanded.view, target); },
                [&](int x, int y) { return read_pixel(screen.view.row(y) + x * 2, 2); });
    });
}

std::uint32_t yuv_colour(const YuvView& image, int x, int y) {
    const auto sample = [&](int plane, int column, int row) -> int {
        return image.planes[plane][row * image.pitches_bytes[plane] + column];
    };
    const auto colour = [](int luma, int u, int v) {
        const auto level = [&](int offset) -> std::uint32_t { return std::clamp(luma + offset, 0, 255); };
        return 0xff000000 | level((v - 128) * 419 / 299) << 16 |
               level((128 - v) * 299 / 419 + (128 - u) * 114 / 331) << 8 | level((u - 128) * 587 / 331);
    };
    const int pair = x / 2 * 4;
    switch (image.format) {
        case YuvFormat::yv12:
            return colour(sample(0, x, y), sample(2, x / 2, y / 2), sample(1, x / 2, y / 2));
        case YuvFormat::iyuv:
            return colour(sample(0, x, y), sample(1, x / 2, y / 2), sample(2, x / 2, y / 2));
        case YuvFormat::yuy2:
            return colour(sample(0, x * 2, y), sample(0, pair + 1, y), sample(0, pair + 3, y));
        case YuvFormat::uyvy:
            return colour(sample(0, x * 2 + 1, y), sample(0, pair, y), sample(0, pair + 2, y));
        default: return colour(sample(0, x * 2, y), sample(0, pair + 3, y), sample(0, pair + 1, y));
    }
}

void yuv_converts_at_any_size(void**) {
    on_every_target(400, [](Random& random) {
        const auto format = static_cast<YuvFormat>(random.between(0, 4));
        const bool planar = format == YuvFormat::yv12 || format == YuvFormat::iyuv;
        const Size size = random_size(random);
        const Size half{(size.w + 1) / 2, (size.h + 1) / 2};
        const std::array<Fenced, 3> planes{
            {{random, {planar ? size.w : half.w * 4, size.h}, 1}, {random, half, 1}, {random, half, 1}}};
        YuvView image{format, size, {}, {}};
        for (int i = 0; i < (planar ? 3 : 1); ++i) {
            image.planes[i] = planes[i].view.pixels;
            image.pitches_bytes[i] = planes[i].view.pitch_bytes;
        }
        Fenced(random, size, 4)
            .assert_draws(
                4, [&](View target) { convert_yuv(image, target); },
                [&](int x, int y) { return yuv_colour(image, x, y); });
    });
}

}  // namespace

int main() {
    const CMUnitTest tests[]{
        cmocka_unit_test(blits_give_the_references_bytes),
        cmocka_unit_test(vector_targets_have_kernels_for_the_usual_formats),
        cmocka_unit_test(runs_draw_what_a_whole_blit_draws),
        cmocka_unit_test(fills_set_just_their_area),
        cmocka_unit_test(comparing_copies_the_rows_and_marks_the_columns_that_differed),
        cmocka_unit_test(the_nearest_colour_is_the_first_of_the_closest),
        cmocka_unit_test(screens_expand_to_opaque_colours),
        cmocka_unit_test(packing_undoes_the_expansion_of_rgb565),
        cmocka_unit_test(yuv_converts_at_any_size),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
