// Our own filters, and their routes for GPUs that have only half floats.
#include <cmath>

#include "driver/pass_rig.h"
#include "driver/rig.h"
#include "video/passes/cpu/filter.h"
#include "video/passes/filters.h"

namespace {

using namespace hybrid;
using test::Gpu;
using test::Image;
using test::PassRig;

constexpr std::array kGpus{Gpu::desktop, Gpu::gles, Gpu::half_floats};
constexpr std::uint32_t kBlack = 0xff000000;
constexpr std::uint32_t kWhite = 0xffffffff;

// White below a line that falls one row in every `run` columns.
Image staircase(Size size, int run) {
    Image picture(size, kBlack);
    for (int y = 0; y < size.h; ++y)
        for (int x = 0; x < size.w; ++x)
            if (x / run <= y) picture.at(x, y) = kWhite;
    return picture;
}

Image transposed(const Image& image) {
    Image turned({image.size.h, image.size.w});
    for (int y = 0; y < image.size.h; ++y)
        for (int x = 0; x < image.size.w; ++x) turned.at(y, x) = image.at(x, y);
    return turned;
}

// The mean light in an area, from 0 to 1.
double light_in(const Image& image, Rect area) {
    double sum = 0;
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x)
            for (const int shift : {0, 8, 16}) sum += std::pow((image.at(x, y) >> shift & 0xff) / 255.0, 2);
    return sum / 3 / static_cast<double>(area.size().area());
}

void smooth_makes_a_staircase_a_straight_line(void**) {
    for (const Gpu gpu : kGpus) {
        PassRig rig(gpu);
        for (const int run : {1, 2, 3, 4})
            for (const bool steep : {false, true}) {
                const Image picture = staircase({32, 32}, run);
                Image shown = rig.filtered(steep ? transposed(picture) : picture, Filter::smooth, {256, 256});
                if (steep) shown = transposed(shown);
                for (int x = 64; x < 192; ++x) {
                    double black_rows = 0;
                    for (int y = 0; y < 256; ++y) black_rows += 1 - (shown.at(x, y) & 0xff) / 255.0;
                    assert_float_equal(black_rows, (x + 0.5) / run - 4, 0.3);
                }
            }
    }
}

void smooth_leaves_boxes_dots_and_dithering_as_sharp_does(void**) {
    Image picture({24, 16}, kBlack);
    for (int y = 2; y < 7; ++y) std::fill_n(&picture.at(2, y), 6, kWhite);
    picture.at(14, 4) = kWhite;
    std::fill_n(&picture.at(17, 4), 4, kWhite);
    Image dither({8, 8}, kBlack);
    for (int i = 0; i < 64; ++i)
        if ((i + i / 8) % 2) dither.pixels[i] = kWhite;
    PassRig rig(Gpu::gles);
    const Rect place{0, 0, 108, 72};
    assert_in_range(test::difference(rig.filtered(picture, Filter::smooth, place.size()),
                                     test::modelled(picture, place.size(), place, Filter::sharp)),
                    0, 2);
    const Image shown = rig.filtered(dither, Filter::smooth, {32, 32});
    for (int y = 8; y < 24; ++y)
        for (int x = 8; x < 24; ++x) assert_int_equal(shown.at(x, y), dither.at(x / 4, y / 4));
}

// Whatever the scale, a flat colour gets one pattern, in which each line has the same light.
void crt_and_lcd_have_even_lines_and_keep_the_pictures_light(void**) {
    for (const Gpu gpu : {Gpu::gles, Gpu::half_floats}) {
        PassRig rig(gpu);
        for (const Filter filter : {Filter::crt, Filter::lcd})
            for (const auto& [lines, rows, period] : {std::tuple{480, 1080, 2.0},
                                                      {400, 1080, 3.0},
                                                      {480, 720, 2.0},
                                                      {240, 1080, 4.5},
                                                      {200, 1080, 5.4},
                                                      {200, 1200, 6.0}}) {
                const Image shown = rig.filtered(Image({3, lines}, 0xff606060), filter, {18, rows});
                const auto light_of_row = [&](int y) { return light_in(shown, {0, y, 18, 1}); };
                // What is left when the pattern's own wave is taken away would be seen as bands.
                const double mean = light_in(shown, Rect::of(shown.size));
                assert_float_equal(mean, std::pow(0x60 / 255.0, 2), 0.02);
                for (int line = 1; (line + 1) * period < rows; ++line) {
                    double light = 0;
                    const double middle = (line + 0.5) * period;
                    for (int y = static_cast<int>(middle - period);
                         y < std::min<double>(middle + period, rows); ++y)
                        light +=
                            light_of_row(y) * std::max(1 - std::abs(y + 0.5 - middle) / period, 0.0) / period;
                    assert_float_equal(light / mean, 1, 0.03);
                }
                const int gap = static_cast<int>(std::lround(10 * period)) - 1;
                assert_true(light_of_row(gap) < 0.9 * light_of_row(gap + static_cast<int>(period / 2)));
            }
    }
}

void crt_and_lcd_keep_black_black(void**) {
    PassRig rig(Gpu::gles);
    const Image black({8, 8}, kBlack);
    for (const Filter filter : {Filter::crt, Filter::lcd})
        assert_int_equal(test::difference(rig.filtered(black, filter, {36, 36}), Image({36, 36}, kBlack)), 0);
}

void every_parameter_does_something(void**) {
    test::Random random;
    Image picture = staircase({32, 32}, 2);
    const Image patch = test::noise({32, 8}, random);
    for (std::size_t i = 0; i < patch.pixels.size(); ++i)
        picture.pixels[768 + i] = patch.pixels[i] & 0xff3f1f7f;
    PassRig rig(Gpu::gles);
    for (const Filter filter : {Filter::smooth, Filter::crt, Filter::lcd}) {
        const std::vector<passes::Parameter> parameters = passes::parameters_of(filter, "");
        assert_true(parameters.size() >= 4);
        for (const passes::Parameter& each : parameters)
            if (test::difference(rig.filtered(picture, filter, {144, 144}, {{each.name, each.least}}),
                                 rig.filtered(picture, filter, {144, 144}, {{each.name, each.most}})) < 8)
                fail_msg("%s changes nothing", each.name.c_str());
    }
}

// llvmpipe computes mediump in real half floats, and keeps a varying precise only on its way straight to a
// fetch, as Mali-400 does. The usual sharp shader shows that this model bites.
void with_half_floats_each_filter_gives_the_same_picture(void**) {
    test::Random random;
    const Image noise = test::noise({640, 8}, random);
    // In noise, rounding would tip smooth's close decisions either way.
    Image zigzag(noise.size, kBlack);
    for (int y = 0; y < zigzag.size.h; ++y)
        for (int x = 0; x < zigzag.size.w; ++x)
            if (y > std::abs(x / 2 % 10 - 5)) zigzag.at(x, y) = kWhite;
    const auto picture_for = [&](Filter filter) { return filter == Filter::smooth ? zigzag : noise; };
    const Size viewport{1440, 18};
    std::map<Filter, Image> precise;
    {
        PassRig rig(Gpu::gles);
        for (const Filter filter :
             {Filter::sharp, Filter::nearest, Filter::linear, Filter::smooth, Filter::crt, Filter::lcd})
            precise[filter] = rig.filtered(picture_for(filter), filter, viewport);
    }
    PassRig rig(Gpu::half_floats);
    passes::Preset usual = passes::filter_preset(Filter::sharp, {noise.size, viewport});
    usual.passes[0].shader.text.insert(0, "#define highp mediump\n");
    rig.load(usual, noise.size, viewport);
    assert_in_range(test::difference(rig.show(noise), precise[Filter::sharp]), 30, 255);

    for (const auto& [filter, expected] : precise) {
        const int difference =
            test::difference(rig.filtered(picture_for(filter), filter, viewport), expected);
        if (difference > 4) fail_msg("filter %d is off by %d", int(filter), difference);
    }
}

Image on_the_cpu(Image picture, Filter filter, Size viewport, const ParameterValues& values) {
    picture.pixels.resize(picture.pixels.size() + pixel::Resampler::kOverreadBytes / 4);
    const auto scaler = passes::CpuFilter::create(filter, picture.size, viewport, values);
    scaler->update({picture.view()}, {});
    Image shown(viewport);
    scaler->start(Rect::of(viewport));
    scaler->write(shown.view());
    return shown;
}

void the_cpu_gives_each_filter_the_picture_that_gl_gives(void**) {
    test::Random random;
    PassRig rig(Gpu::gles);
    for (int round = 0; round < 30; ++round) {
        const Filter filter = std::array{Filter::smooth, Filter::crt, Filter::lcd}[round % 3];
        // Few colours, so that rounding cannot tip smooth's decisions. The last two make it see painted art.
        Image picture({4 * random.between(1, 12), 4 * random.between(1, 8)}, kBlack);
        for (int patch = 0; patch < 60; ++patch) {
            const Rect area = intersection(test::random_rect(picture.size, random),
                                           test::random_rect(picture.size, random));
            const std::uint32_t colour =
                random.pick(std::array{kWhite, 0xffe11d07, 0xff1353c5, 0xff47a329, 0xff4ba82f});
            for (int y = area.y; y < area.bottom(); ++y)
                std::fill_n(&picture.at(area.x, y), std::max(area.w - y % 5, 0), colour);
        }
        // At these sizes no pixel's centre lies on a seam, where rounding would send it either way.
        const Size viewport{32 * random.between(2, 7), 32 * random.between(2, 5)};
        ParameterValues values;
        for (const passes::Parameter& each : passes::parameters_of(filter, ""))
            if (each.name != "crt_curvature" && random.one_in(2))
                values[each.name] = each.least + (each.most - each.least) * random.between(0, 100) / 100;
        const Image expected = rig.filtered(picture, filter, viewport, values);
        test::on_every_simd_target([&] {
            const int difference = test::difference(on_the_cpu(picture, filter, viewport, values), expected);
            if (difference > 4) fail_msg("round %d, filter %d is off by %d", round, int(filter), difference);
        });
    }
}

void only_a_users_shader_and_a_curved_crt_need_gl(void**) {
    assert_true(passes::CpuFilter::can_run(Filter::crt, {}));
    assert_true(passes::CpuFilter::can_run(Filter::smooth, {{"crt_curvature", 1}}));
    assert_false(passes::CpuFilter::can_run(Filter::crt, {{"crt_curvature", 0.1}}));
    assert_false(passes::CpuFilter::can_run(Filter::custom, {}));
}

void with_half_floats_the_cpu_shrinks_a_picture(void**) {
    test::Random random;
    test::use_settings({{"WINDOW", "301x7"}, {"SCALE", "stretch"}});
    const test::Presentation mali{"half floats", Driver::gles, [](gl::Capabilities& gl) {
                                      gl.runs_on_cpu = gl.shaders.has_highp = false;
                                  }};
    test::Rig rig(mali, {1280, 20}, pixel::ScreenFormat::rgb565, random);
    assert_in_range(test::difference(rig.display.capture(), rig.expected()), 0, 4);
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(smooth_makes_a_staircase_a_straight_line),
        cmocka_unit_test(smooth_leaves_boxes_dots_and_dithering_as_sharp_does),
        cmocka_unit_test(crt_and_lcd_have_even_lines_and_keep_the_pictures_light),
        cmocka_unit_test(crt_and_lcd_keep_black_black),
        cmocka_unit_test(every_parameter_does_something),
        cmocka_unit_test(with_half_floats_each_filter_gives_the_same_picture),
        cmocka_unit_test(the_cpu_gives_each_filter_the_picture_that_gl_gives),
        cmocka_unit_test(only_a_users_shader_and_a_curved_crt_need_gl),
        cmocka_unit_test(with_half_floats_the_cpu_shrinks_a_picture),
    };
    return cmocka_run_group_tests(tests, test::start_offscreen, test::stop_offscreen);
}
