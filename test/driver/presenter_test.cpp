// Both presenters with no display, read back and compared with the model.
#include <cstring>

#include "automation/compare.h"
#include "driver/pass_rig.h"
#include "driver/rig.h"
#include "support/file.h"
#include "support/shared_library.h"
#include "support/text.h"

namespace {

using namespace hybrid;
using pixel::ScreenFormat;
using test::Image;
using test::Rig;

constexpr std::array kFormats{ScreenFormat::indexed8, ScreenFormat::rgb555, ScreenFormat::rgb565,
                              ScreenFormat::rgb888, ScreenFormat::xrgb8888};
constexpr std::array<std::pair<const char*, Filter>, 3> kFilters{
    {{"sharp", Filter::sharp}, {"nearest", Filter::nearest}, {"linear", Filter::linear}}};

// Filters have 8-bit weights, and GL widens 5 bits by rounding where we repeat them.
constexpr int kTolerance = 4;

void expect_shown(Rig& rig, const Image& expected, int tolerance, const std::string& what) {
    const int difference = test::difference(rig.display.capture(), expected);
    if (difference > tolerance) fail_msg("%s: off by %d", what.c_str(), difference);
}

void every_depth_filter_and_texture_matches_the_model(void**) {
    test::Random random;
    int round = 0;
    for (const test::Presentation& presentation : test::presentations())
        for (const auto& [filter_name, filter] : kFilters)
            for (const std::string texture : {"auto", "rgb565", "rgba"}) {
                if (round++ % test::sample_step() != 0) continue;
                test::use_settings({{"WINDOW", "151x113"}, {"FILTER", filter_name}, {"TEXTURE", texture}});
                Rig rig(presentation, {1, 1}, ScreenFormat::rgb565, random);
                for (const ScreenFormat format : kFormats)
                    for (const Size size : {Size{67, 45}, Size{33, 57}, Size{151, 113}, Size{233, 171}}) {
                        rig.set_mode(size, format, random);
                        const bool packed = texture == "rgb565" && presentation.driver == Driver::gles;
                        const Image picture =
                            packed ? test::reduced_to_rgb565(rig.screen.colours()) : rig.screen.colours();
                        expect_shown(
                            rig, rig.expected(picture, filter), kTolerance,
                            hybrid::format("%s, %s, %s, format %d, %dx%d", presentation.name, filter_name,
                                           texture.c_str(), int(format), size.w, size.h));
                    }
            }
}

void whole_factors_are_exact_copies(void**) {
    test::Random random;
    for (const test::Presentation& presentation : test::presentations()) {
        test::use_settings({{"WINDOW", "1920x1200"}, {"ASPECT", "4:3"}});
        {
            Rig rig(presentation, {320, 200}, ScreenFormat::indexed8, random);
            expect_shown(
                rig,
                test::modelled(rig.screen.colours(), {1920, 1200}, {160, 0, 1600, 1200}, Filter::nearest), 0,
                presentation.name);
        }
        test::use_settings({{"WINDOW", "1366x768"}, {"SCALE", "integer"}});
        Rig rig(presentation, {320, 200}, ScreenFormat::xrgb8888, random);
        expect_shown(rig,
                     test::modelled(rig.screen.colours(), {1366, 768}, {203, 84, 960, 600}, Filter::nearest),
                     0, presentation.name);
    }
}

void partial_updates_add_up_to_the_whole(void**) {
    test::Random random;
    for (const test::Presentation& presentation : test::presentations())
        for (const char* filter : {"sharp", "nearest", "linear", "smooth", "crt", "lcd"}) {
            test::use_settings({{"WINDOW", "301x227"}, {"FILTER", filter}});
            Rig rig(presentation, {131, 77}, random.pick(kFormats), random);
            for (int step = 0; step < 40; ++step) {
                const Rect area = test::random_rect(rig.screen.size, random);
                rig.screen.scribble(area, random);
                rig.update(random.one_in(3) ? Rect::of(rig.screen.size) : area);
                if (random.one_in(2)) rig.display.capture();
            }
            const Image pieced = rig.display.capture();
            rig.display.follow_settings();
            expect_shown(rig, pieced, 0, std::string(presentation.name) + ", " + filter);
        }
}

void an_unchanged_frame_is_not_presented(void**) {
    test::Random random;
    test::use_settings({{"WINDOW", "2"}});
    Rig rig(test::as_gpu(), {64, 48}, ScreenFormat::indexed8, random);
    rig.display.capture();
    const std::uint64_t presented = rig.display.statistics().presented;
    rig.display.set_palette(rig.screen.palette);
    rig.flip();
    rig.display.capture();
    assert_int_equal(rig.display.statistics().presented, presented);
}

void colour_cycling_redraws_only_where_the_colour_is(void**) {
    test::Random random;
    test::use_settings({{"WINDOW", "2"}});
    Rig rig(test::presentations().back(), {128, 64}, ScreenFormat::indexed8, random);
    std::fill(rig.screen.bytes.begin() + 4, rig.screen.bytes.end(), rig.screen.bytes[0] ^ 1);
    rig.flip();
    rig.display.capture();
    const std::uint64_t changed = rig.display.statistics().changed_pixels;
    rig.screen.palette[rig.screen.bytes[0]] ^= 0x808080;
    rig.display.set_palette(rig.screen.palette);
    rig.flip();
    expect_shown(rig, rig.expected(), 0, "cycled");
    assert_int_equal(rig.display.statistics().changed_pixels - changed, 16 * 8);
}

void a_gpu_gets_rgb565_as_it_is_and_a_cpu_rasteriser_bgra(void**) {
    test::Random random;
    test::use_settings({{"WINDOW", "2"}, {"LOG", "info"}});
    for (const auto& [presentation, texture] : {std::pair{0, "64x48 RGB565"}, {2, "BGRA bands"}}) {
        test::take_log();
        Rig(test::presentations()[presentation], {64, 48}, ScreenFormat::rgb565, random).display.capture();
        assert_non_null(std::strstr(test::take_log().c_str(), texture));
    }
}

Image zoomed(Image picture, Size size, bool smooth) {
    using Zoom = SDL_Surface* (*)(SDL_Surface*, double, double, int);
    const auto zoom = reinterpret_cast<Zoom>(SharedLibrary("libSDL2_gfx-1.0.so.0").address_of("zoomSurface"));
    using Surface = Sdl2Owner<SDL_Surface, &Sdl2::FreeSurface>;
    const auto [w, h] = picture.size;
    const Surface source(sdl2().CreateRGBSurfaceWithFormatFrom(picture.pixels.data(), w, h, 32, w * 4,
                                                               SDL_PIXELFORMAT_ARGB8888));
    const Surface result(zoom(source.get(), 1.0 * size.w / w, 1.0 * size.h / h, smooth));
    Image image(size);
    std::copy_n(static_cast<const std::uint32_t*>(result->pixels), size.area(), image.pixels.begin());
    return image;
}

void prescaling_goes_through_a_power_of_two(void**) {
    test::Random random;
    for (const int presentation : {0, 1, 2})
        for (const auto& [filter_name, filter] : kFilters)
            for (const std::string texture : {"auto", "rgb565"}) {
                test::use_settings({{"WINDOW", "640x480"},
                                    {"PRESCALE", "pot"},
                                    {"FILTER", filter_name},
                                    {"TEXTURE", texture}});
                Rig rig(test::presentations()[presentation], {320, 240}, random.pick(kFormats), random);
                rig.display.capture();
                rig.screen.scribble({5, 7, 9, 3}, random);
                rig.flip();
                Image picture = zoomed(rig.screen.colours(), {512, 256}, filter == Filter::linear);
                if (texture == "rgb565") picture = test::reduced_to_rgb565(picture);
                expect_shown(rig, rig.expected(picture, filter), kTolerance, filter_name + (", " + texture));
            }
}

void prescaling_only_the_damage_gives_the_pixels_of_prescaling_all(void**) {
    test::Random random;
    for (int round = 0; round < 18; ++round) {
        const auto [filter_name, filter] = kFilters[round % 3];
        // Sizes with many, few and no factors in common with the texture's.
        const Size size = random.pick(std::array<Size, 4>{{{320, 200}, {360, 144}, {301, 77}, {258, 250}}});
        const Size texture{512, 256};
        test::use_settings(
            {{"WINDOW", "512x256"}, {"SCALE", "stretch"}, {"PRESCALE", "pot"}, {"FILTER", filter_name}});
        Rig rig(test::presentations()[round / 3 % 3], size, random.pick(kFormats), random);
        for (int step = 0; step < 8; ++step) {
            rig.display.capture();
            for (int sprite = random.between(1, 4); sprite > 0; --sprite)
                rig.screen.scribble(
                    intersection(test::random_rect(size, random), test::random_rect(size, random)), random);
            rig.flip();
        }
        expect_shown(rig, zoomed(rig.screen.colours(), texture, filter == Filter::linear), 0, filter_name);
    }
}

void a_gpu_gets_each_depth_as_it_is_and_follows_the_palette(void**) {
    test::Random random;
    test::use_settings({{"WINDOW", "2"}, {"LOG", "info"}});
    for (const auto& [format, texture] : {std::pair{ScreenFormat::xrgb8888, "67x48 XRGB"},
                                          {ScreenFormat::indexed8, "67x48 palette indices"}}) {
        test::take_log();
        Rig rig(test::as_gpu(), {67, 48}, format, random);
        expect_shown(rig, rig.expected(), 0, texture);
        assert_non_null(std::strstr(test::take_log().c_str(), texture));
        std::rotate(rig.screen.palette.begin(), rig.screen.palette.begin() + 1, rig.screen.palette.end());
        rig.display.set_palette(rig.screen.palette);
        rig.flip();
        expect_shown(rig, rig.expected(), 0, texture);
    }
}

void a_mode_beyond_the_largest_texture_is_still_shown(void**) {
    test::Random random;
    const test::Presentation small{"small GPU", Driver::gles, [](gl::Capabilities& gl) {
                                       gl.runs_on_cpu = false;
                                       gl.largest_texture = 256;
                                   }};
    for (const std::string prescale : {"auto", "off"}) {
        test::use_settings({{"WINDOW", "200x150"}, {"PRESCALE", prescale}});
        Rig rig(small, {400, 300}, ScreenFormat::rgb565, random);
        const Image picture =
            prescale == "off" ? rig.screen.colours() : zoomed(rig.screen.colours(), {256, 256}, true);
        expect_shown(rig, rig.expected(picture, Filter::sharp), kTolerance, prescale);
    }
}

void gamma_overlays_and_decals_lie_over_the_frame(void**) {
    test::Random random;
    test::use_settings({{"WINDOW", "1"}});
    for (const test::Presentation& presentation : test::presentations()) {
        Rig rig(presentation, {64, 48}, ScreenFormat::rgb565, random);
        Image expected = rig.screen.colours();
        rig.display.overlay(Image({10, 10}, 0xff123456).view(), {60, -5});
        rig.update({62, 0, 1, 2});
        for (int y = 0; y < 5; ++y)
            for (int x = 60; x < 64; ++x)
                if (x != 62 || y >= 2) expected.at(x, y) = 0xff123456;
        expect_shown(rig, expected, 0, "overlay");

        GammaRamps negative_red{};
        for (int level = 0; level < 256; ++level)
            negative_red[0][level] = ~(negative_red[1][level] = negative_red[2][level] = level);
        rig.display.set_gamma(negative_red);
        for (std::uint32_t& colour : expected.pixels) colour ^= 0xff0000;
        expect_shown(rig, expected, 0, "gamma");

        Image decal({1, 2}, 0xff00ff00);
        decal.at(0, 1) = 0x80000000;
        rig.display.set_decals(DecalLayer::statistics, {{{3, 4}, std::make_shared<Image>(decal)}});
        Image marked = expected;
        marked.at(3, 4) = 0xff00ff00;
        marked.at(3, 5) = marked.at(3, 5) >> 1 & 0x7f7f7f;
        expect_shown(rig, marked, 1, "decal");
        rig.display.set_decals(DecalLayer::statistics, {});
        expect_shown(rig, expected, 0, "decal gone");
    }
}

constexpr const char* kNegativeShader =
    "\xef\xbb\xbf#version 120\r\n"
    "#pragma parameter LEVEL \"The level, 0 to 1\" 1.0 0.0 1.0 0.1\r\n"
    "#ifndef GL_ES\r\n#define mediump\r\n#endif\r\n"
    "varying mediump vec2 where;\r\n"
    "#if defined(VERTEX)\r\n"
    "attribute vec4 VertexCoord; attribute vec4 TexCoord; uniform mat4 MVPMatrix; uniform float LEVEL;\r\n"
    "void main() { gl_Position = MVPMatrix * VertexCoord; where = TexCoord.xy * LEVEL; }\r\n"
    "#elif defined(FRAGMENT)\r\n"
    "uniform sampler2D Texture; uniform mediump float LEVEL;\r\n"
    "void main() { gl_FragColor = LEVEL - texture2D(Texture, where); }\r\n"
    "#endif\r\n";

void a_users_shader_gets_the_picture_and_its_parameters(void**) {
    test::Random random;
    const test::ScratchFolder folder;
    replace_file(folder.file("negative.glsl"), kNegativeShader);
    test::use_settings({{"WINDOW", "2"}, {"FILTER", folder.file("negative.glsl")}});
    Rig rig(test::as_gpu(), {32, 16}, ScreenFormat::xrgb8888, random);
    Image negative = rig.screen.colours();
    for (std::uint32_t& colour : negative.pixels) colour ^= 0xffffff;
    expect_shown(rig, rig.expected(negative, Filter::nearest), 1, "negative");
}

void a_shader_that_fails_gives_its_message_and_the_default_filter(void**) {
    test::Random random;
    const test::ScratchFolder folder;
    replace_file(folder.file("bad.glsl"), "#ifdef VERTEX\nvoid main() { nonesuch = 1; }\n#endif\n");
    test::use_settings({{"WINDOW", "75x41"}, {"FILTER", folder.file("bad.glsl")}});
    test::take_log();
    Rig rig(test::as_gpu(), {32, 16}, ScreenFormat::xrgb8888, random);
    expect_shown(rig, rig.expected(), kTolerance, "sharp");
    assert_non_null(std::strstr(test::take_log().c_str(), "nonesuch"));
}

void a_changed_filter_shows_at_once(void**) {
    test::Random random;
    test::use_settings({{"WINDOW", "75x41"}});
    for (const auto& [presentation, count] : {std::pair{0, 6}, {2, 6}, {4, 6}}) {
        Rig rig(test::presentations()[presentation], {32, 16}, ScreenFormat::xrgb8888, random);
        const Image first = rig.display.capture();
        for (int step = 1; step <= count; ++step) {
            change_setting("filter",
                           std::array{"sharp", "nearest", "linear", "smooth", "crt", "lcd"}[step % count]);
            rig.display.follow_settings();
            assert_int_equal(test::difference(rig.display.capture(), first) == 0, step == count);
        }
    }
}

void with_no_display_a_named_size_stands_for_fullscreen(void**) {
    test::Random random;
    test::use_settings({{"WINDOW", "2"}});
    Rig rig(test::as_gpu(), {32, 16}, ScreenFormat::rgb565, random, true);
    assert_true((rig.display.capture().size == Size{64, 32}));
}

void a_turned_picture_and_its_decals_are_the_upright_ones_turned(void**) {
    test::Random random;
    const Decal decal{{3, 5}, std::make_shared<Image>(Size{9, 4}, 0x80400020)};
    for (const test::Presentation& presentation : test::presentations()) {
        for (const int degrees : {90, 180, 270}) {
            test::use_settings({{"WINDOW", "100x130"}, {"ROTATE", std::to_string(degrees)}});
            Rig rig(presentation, {40, 30}, ScreenFormat::xrgb8888, random);
            rig.display.capture();
            const Rect sprite{random.between(0, 30), random.between(0, 20), 10, 10};
            rig.screen.scribble(sprite, random);
            rig.update(sprite);
            Image wanted = rig.expected();
            for (int turn = 0; turn < degrees / 90; ++turn) {
                Image turned({wanted.size.h, wanted.size.w});
                for (int y = 0; y < wanted.size.h; ++y)
                    for (int x = 0; x < wanted.size.w; ++x)
                        turned.at(wanted.size.h - 1 - y, x) = wanted.at(x, y);
                wanted = turned;
            }
            const Image plain = rig.display.capture();
            assert_true(plain.size == (Size{100, 130}));
            assert_int_equal(script::compare(plain, wanted, 4).pixels, 0);

            rig.display.set_decals(DecalLayer::menu, {decal});
            const Image covered = rig.display.capture();
            Rect changed;
            for (int y = 0; y < plain.size.h; ++y)
                for (int x = 0; x < plain.size.w; ++x)
                    if (covered.at(x, y) != plain.at(x, y)) changed = bounds(changed, {x, y, 1, 1});
            assert_true(changed == (degrees == 90    ? Rect{91, 3, 4, 9}
                                    : degrees == 180 ? Rect{88, 121, 9, 4}
                                                     : Rect{5, 118, 4, 9}));
        }
    }
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(every_depth_filter_and_texture_matches_the_model),
        cmocka_unit_test(whole_factors_are_exact_copies),
        cmocka_unit_test(partial_updates_add_up_to_the_whole),
        cmocka_unit_test(an_unchanged_frame_is_not_presented),
        cmocka_unit_test(colour_cycling_redraws_only_where_the_colour_is),
        cmocka_unit_test(a_gpu_gets_rgb565_as_it_is_and_a_cpu_rasteriser_bgra),
        cmocka_unit_test(prescaling_goes_through_a_power_of_two),
        cmocka_unit_test(prescaling_only_the_damage_gives_the_pixels_of_prescaling_all),
        cmocka_unit_test(a_gpu_gets_each_depth_as_it_is_and_follows_the_palette),
        cmocka_unit_test(a_mode_beyond_the_largest_texture_is_still_shown),
        cmocka_unit_test(gamma_overlays_and_decals_lie_over_the_frame),
        cmocka_unit_test(a_users_shader_gets_the_picture_and_its_parameters),
        cmocka_unit_test(a_shader_that_fails_gives_its_message_and_the_default_filter),
        cmocka_unit_test(with_no_display_a_named_size_stands_for_fullscreen),
        cmocka_unit_test(a_turned_picture_and_its_decals_are_the_upright_ones_turned),
        cmocka_unit_test(a_changed_filter_shows_at_once),
    };
    if (test::sample_step() > 1) cmocka_set_test_filter("every_depth_*");
    return cmocka_run_group_tests(tests, test::start_offscreen, test::stop_offscreen);
}
