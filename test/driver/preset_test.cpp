// Each part of libretro's preset format, with presets of our own, on desktop GL and on GLES.
#include <cstring>
#include <filesystem>

#include "clock/time_base.h"
#include "driver/pass_rig.h"
#include "driver/rig.h"
#include "support/file.h"
#include "support/text.h"
#include "video/passes/filters.h"
#include "video/passes/preset_file.h"
#include "video/pixel/png.h"

namespace {

using namespace hybrid;
using test::Gpu;
using test::Image;
using test::PassRig;

constexpr std::array kGpus{Gpu::desktop, Gpu::gles};
constexpr Size kSize{8, 4};

// A shader whose every pixel is `colour`, an expression in which `at` is the place in the picture.
std::string shader(const std::string& colour, const std::string& declarations = "") {
    return "#ifdef GL_ES\nprecision highp float;\n#endif\nvarying vec2 at;\n#if defined(VERTEX)\n"
           "attribute vec4 VertexCoord; attribute vec4 TexCoord; uniform mat4 MVPMatrix;\n"
           "void main() { gl_Position = MVPMatrix * VertexCoord; at = TexCoord.xy; }\n"
           "#elif defined(FRAGMENT)\nuniform sampler2D Texture;\n" +
           declarations + "\nvoid main() { gl_FragColor = vec4(" + colour + "); }\n#endif\n";
}

std::string copying(const std::string& sampler) {
    return shader("texture2D(" + sampler + ", at)",
                  sampler == "Texture" ? "" : "uniform sampler2D " + sampler + ";");
}

// A folder with a preset in it, whose passes are the shaders given.
struct Files : test::ScratchFolder {
    [[nodiscard]] std::string preset(const std::vector<std::string>& shaders,
                                     const std::string& keys = "") const {
        std::string text = format("shaders = %zu\n", shaders.size());
        for (std::size_t pass = 0; pass < shaders.size(); ++pass) {
            replace_file(file(format("%zu.glsl", pass)), shaders[pass]);
            text += format("shader%zu = %zu.glsl\n", pass, pass);
        }
        return written("test.glslp", text + keys);
    }

    [[nodiscard]] std::string written(const std::string& name, const std::string& text) const {
        replace_file(file(name), text);
        return file(name);
    }
};

void expect_picture(const std::string& preset, const Image& picture, const Image& expected,
                    int tolerance = 0) {
    for (const Gpu gpu : kGpus) {
        PassRig rig(gpu);
        rig.load(passes::load_preset(preset), picture.size, expected.size);
        const int difference = test::difference(rig.show(picture), expected);
        if (difference > tolerance)
            fail_msg("off by %d on GPU %d: %s", difference, int(gpu), read_file(preset, 9999).c_str());
    }
}

void expect_colour(const std::string& preset, const Image& picture, std::uint32_t colour, int tolerance = 0) {
    expect_picture(preset, picture, Image({16, 12}, colour), tolerance);
}

Image grey(int level) { return Image(kSize, 0xff000000 | level * 0x010101); }

void scale_types_give_each_pass_its_size(void**) {
    const Files files;
    const std::string own_size = shader("OutputSize / 255.0, 0, 1", "uniform vec2 OutputSize;");
    for (const auto& [keys, colour] : std::initializer_list<std::pair<const char*, std::uint32_t>>{
             {"", 0x080400},
             {"scale_type0 = source\nscale0 = 2.5", 0x140a00},
             {"scale_type0 = viewport", 0x100c00},
             {"scale_type_x0 = absolute\nscale_x0 = 33\nscale_type_y0 = viewport\nscale_y0 = 0.5", 0x210600},
             {"scale_type_y0 = source\nscale_y0 = 3", 0x080c00}})
        expect_colour(files.preset({own_size, copying("Texture")}, keys), grey(0), colour);
    expect_colour(files.preset({own_size}), grey(0), 0x100c00);
    expect_colour(files.preset({own_size}, "scale_type0 = source\nscale0 = 5"), grey(0), 0x281400);
    const std::string sizes = shader("vec3(InputSize.x, OrigInputSize.x, FinalViewportSize.y) / 255.0, 1",
                                     "uniform vec2 InputSize, OrigInputSize, FinalViewportSize;");
    expect_colour(files.preset({own_size, own_size, sizes},
                               "scale_type0=source\nscale0=2\nscale_type1=source\nscale1=3"),
                  grey(0), 0x30080c);
}

void a_pass_reads_nearest_unless_told_linear(void**) {
    test::Random random;
    const Files files;
    const Image picture = test::noise(kSize, random);
    const Rect place{0, 0, 40, 12};
    for (const Filter filter : {Filter::nearest, Filter::linear}) {
        const std::string keys =
            filter == Filter::linear ? "filter_linear1 = true\nwrap_mode1 = clamp_to_edge" : "";
        expect_picture(files.preset({copying("Texture"), copying("Texture")}, keys), picture,
                       test::modelled(picture, place.size(), place, filter), 2);
    }
}

void a_lone_shader_is_linear_if_its_preset_says_so(void**) {
    const Files files;
    std::filesystem::create_directory(files.file("shaders"));
    const std::string path = files.written("shaders/soft.glsl", copying("Texture"));
    assert_false(passes::load_preset(path).passes[0].sampler.linear);
    std::ignore =
        files.written("soft.glslp", "shaders = 1\nshader0 = shaders/soft.glsl\nfilter_linear0 = true");
    assert_true(passes::load_preset(path).passes[0].sampler.linear);
}

void wrap_modes_say_what_lies_beyond_the_edge(void**) {
    const Files files;
    Image picture({5, 1});
    for (int x = 0; x < 5; ++x) picture.at(x, 0) = 0xff000001 + x;
    for (const auto& [keys, colour] : {std::pair{"", 0},
                                       {"wrap_mode0 = clamp_to_border", 0},
                                       {"wrap_mode0 = clamp_to_edge", 5},
                                       {"wrap_mode0 = repeat", 2},
                                       {"wrap_mode0 = mirrored_repeat", 4}})
        expect_colour(files.preset({shader("texture2D(Texture, vec2(1.3, 0.5))")}, keys), picture, colour);
}

void mipmaps_average_the_input(void**) {
    const Files files;
    Image picture({8, 8}, 0xff000000);
    std::fill_n(picture.pixels.begin(), 16, 0xffffffff);
    const std::string coarsest = shader("texture2D(Texture, at, 16.0)");
    expect_colour(files.preset({coarsest}, "mipmap_input0 = true"), picture, 0x404040, 1);
    expect_colour(files.preset({copying("Texture"), coarsest}, "mipmap_input1 = true"), picture, 0x404040, 1);
}

void float_and_srgb_targets_keep_what_eight_bits_lose(void**) {
    const Files files;
    const std::vector<std::string> bright{shader("4.0"), shader("texture2D(Texture, at) / 5.0")};
    expect_colour(files.preset(bright), grey(0), 0x333333);
    expect_colour(files.preset(bright, "float_framebuffer0 = true"), grey(0), 0xcccccc);
    const std::vector<std::string> dim{shader("0.0018"), shader("texture2D(Texture, at) * 100.0")};
    expect_colour(files.preset(dim), grey(0), 0);
    expect_colour(files.preset(dim, "srgb_framebuffer0 = true"), grey(0), 0x2e2e2e, 2);
}

void a_lookup_texture_lies_upright_with_its_own_sampler(void**) {
    test::Random random;
    const Files files;
    const Image table = test::noise({4, 4}, random);
    save_png(table, files.file("a table.png"));
    const std::string keys = "textures = \"SPARE; TABLE\"\nSPARE = a table.png\nTABLE = \"a table.png\"\n";
    const Rect place{0, 0, 12, 12};
    expect_picture(files.preset({copying("TABLE")}, keys + "TABLE_linear = false"), grey(0),
                   test::modelled(table, place.size(), place, Filter::nearest));
    expect_picture(files.preset({copying("TABLE")}, keys + "TABLE_wrap_mode = clamp_to_edge"), grey(0),
                   test::modelled(table, place.size(), place, Filter::linear), 2);
}

void a_lookup_texture_may_be_a_jpeg(void**) {
    const Files files;
    Image expected({16, 8}, 0xffff8020);
    for (int y = 0; y < 8; ++y) std::fill_n(&expected.at(8, y), 8, 0xff2040c0);
    const std::string keys = "textures = TABLE\nTABLE = " + test::source_file("test/driver/two_colours.jpg");
    expect_picture(files.preset({copying("TABLE")}, keys), grey(0), expected, 2);
}

void earlier_passes_are_read_by_number_distance_or_alias(void**) {
    const Files files;
    const std::string brighter = shader("texture2D(Texture, at) + 10.0 / 255.0");
    for (const auto& [name, level] : {std::pair{"OrigTexture", 1},
                                      {"Pass1Texture", 11},
                                      {"Pass2Texture", 21},
                                      {"PassPrev1Texture", 31},
                                      {"PassPrev3Texture", 11},
                                      {"PassPrev4Texture", 1},
                                      {"MIDDLETexture", 21},
                                      {"s_p", 31}})
        expect_colour(files.preset({brighter, brighter, brighter, copying(name)}, "alias1 = MIDDLE"), grey(1),
                      level * 0x010101);
}

void fragment_coordinates_rise_from_the_pictures_lower_left(void**) {
    test::Random random;
    const Files files;
    const std::string colour = "texture2D(Texture, at).r, floor(gl_FragCoord.xy) / 255.0, 1";
    test::use_settings({{"WINDOW", "12x4"}, {"FILTER", files.preset({shader(colour)})}});
    test::Rig rig(test::as_gpu(), kSize, pixel::ScreenFormat::xrgb8888, random);
    assert_int_equal(rig.display.capture().at(2 + 5, 0),
                     (rig.screen.colours().at(5, 0) & 0xffff0000) | 0x0503);
}

void a_varying_that_a_local_hides_reads_as_zero(void**) {
    const Files files;
    expect_colour(
        files.preset({"#ifdef GL_ES\nprecision highp float;\n#endif\n#define COMPAT_VARYING varying\n"
                      "#if defined(VERTEX)\nattribute vec4 VertexCoord; uniform mat4 MVPMatrix;\n"
                      "COMPAT_VARYING vec2 hidden;\nvoid main() {\nvec2 hidden = vec2(9.0);\n"
                      "gl_Position = MVPMatrix * VertexCoord;\n}\n"
                      "#elif defined(FRAGMENT)\nCOMPAT_VARYING vec2 hidden;\n"
                      "void main() { gl_FragColor = vec4(hidden.x + 0.2); }\n#endif\n"}),
        grey(0), 0x333333);
}

int level_of(const Image& image) { return static_cast<int>(image.at(0, 0) & 0xff); }

void earlier_frames_run_on_until_they_have_caught_up(void**) {
    const Files files;
    for (const Gpu gpu : kGpus) {
        PassRig rig(gpu);
        rig.load(passes::load_preset(files.preset({copying("Prev1Texture")})), kSize, kSize);
        std::int64_t frame = 0;
        for (const auto& [given, shown, animated] :
             {std::tuple{1, 1, true}, {2, 1, true}, {3, 1, true}, {3, 2, true}, {3, 3, false}}) {
            assert_int_equal(level_of(rig.show(grey(given), frame++)), shown);
            assert_int_equal(rig.chain().animated(), animated);
        }
        rig.show(grey(4), 10);
        rig.show(grey(5), 10);
        assert_int_equal(level_of(rig.show(grey(6), 12)), 5);
    }
}

std::string accumulating() {
    return shader("texture2D(Texture, at) + texture2D(FeedbackTexture, at)",
                  "uniform sampler2D FeedbackTexture;");
}

void feedback_is_a_passes_output_of_the_frame_before(void**) {
    const Files files;
    for (const Gpu gpu : kGpus)
        for (const auto& shaders : {std::vector{accumulating()}, {accumulating(), copying("Texture")}}) {
            PassRig rig(gpu);
            rig.load(passes::load_preset(files.preset(shaders, "feedback_pass = 0")), kSize, kSize);
            for (const auto& [frame, given, shown] : {std::tuple{0, 1, 1}, {1, 2, 3}, {1, 3, 4}, {4, 10, 20}})
                assert_int_equal(level_of(rig.show(grey(given), frame)), shown);
            assert_true(rig.chain().animated());
        }
}

std::string counting() { return shader("float(FrameCount) / 255.0", "uniform int FrameCount;"); }

void only_a_shader_that_uses_the_frame_count_is_animated(void**) {
    const Files files;
    PassRig rig(Gpu::desktop);
    rig.load(passes::load_preset(files.preset({counting()}, "frame_count_mod0 = 5")), kSize, kSize);
    assert_int_equal(level_of(rig.show(grey(0), 13)), 3);
    assert_true(rig.chain().animated());
    const std::string idle = shader("1.0", "uniform int FrameCount; uniform sampler2D PrevTexture;");
    rig.load(passes::load_preset(files.preset({idle}, "feedback_pass = 0")), kSize, kSize);
    rig.show(grey(0));
    assert_false(rig.chain().animated());
}

std::string with_parameters() {
    return "#pragma parameter RED \"The red, \" 0.2 0.0 1.0 0.1\n#pragma parameter GREEN \"Green\" 0.2 0 1\n"
           "#pragma parameter BLUE \"Blue\" 0.2f 0.0 0.8 0.05\n" +
           shader("RED, GREEN, BLUE, 1", "uniform float RED, GREEN, BLUE;");
}

void a_reference_is_overridden_and_keeps_its_own_folder(void**) {
    const Files files;
    std::ignore = files.preset({with_parameters()}, "parameters = \"GREEN;BLUE\"\nGREEN = 0.4\nBLUE = 0.4");
    std::filesystem::create_directory(files.file("mine"));
    const std::string mine =
        files.written("mine/mine.glslp", "#reference \"..\\test.glslp\"\nBLUE = \"0.6\"");
    expect_colour(mine, grey(0), 0x336699);
    const std::vector<passes::Parameter> listed = passes::parameters_of(Filter::custom, mine);
    assert_int_equal(listed.size(), 3);
    assert_string_equal(listed[0].label.c_str(), "The red,");
    assert_true(listed[2].value == 0.6F && listed[2].least == 0 && listed[2].most == 0.8F &&
                listed[2].step == 0.05F);
}

void presets_and_parameters_change_while_a_game_runs(void**) {
    test::Random random;
    const Files files;
    test::use_settings({{"WINDOW", "2"}, {"PARAMETERS", "red = 1, OTHER=3"}});
    test::Rig rig(test::presentations()[2], kSize, pixel::ScreenFormat::rgb565, random);
    const auto after = [&](const char* name, const std::string& value) {
        change_setting(name, value);
        rig.display.follow_settings();
        return rig.display.capture();
    };
    // gl_FrontColor is in desktop GL alone, so the presenter must have changed its context.
    const std::string desktop_only =
        with_parameters() + "#ifdef VERTEX\nvoid unused() { gl_FrontColor = vec4(1); }\n#endif\n";
    assert_int_equal(after("filter", files.preset({desktop_only}, "GREEN = 0.4")).at(0, 0), 0xffff6633);
    assert_int_equal(after("parameters", "GREEN=0 BLUE=7").at(0, 0), 0xff3300cc);
    assert_int_equal(test::difference(after("filter", "sharp"), rig.expected()), 0);
    undo_setting_changes();
}

void a_preset_reads_the_same_however_it_was_saved(void**) {
    const Files files;
    std::ignore = files.preset({with_parameters()});
    expect_colour(files.written("Saved.GLSLP",
                                "\xef\xbb\xbf// Mine\r\n\r\n  SHADERS\t=\t\"1\"  \r\nShader0='.\\0.glsl'\r\n"
                                "RED = 1.0f # bright\r\nRED = 0\r\nGREEN=\"0\" # none"),
                  grey(0), 0xff0033);
}

void a_preset_that_cannot_run_gives_its_file_line_and_cause_then_sharp(void**) {
    test::Random random;
    const Files files;
    const std::string good = "shaders = 1\nshader0 = good.glsl\n";
    std::ignore = files.written("good.glsl", with_parameters());
    std::ignore = files.written("bad.glsl", shader("nonesuch"));
    // Two samplers of different types on one unit compile and link, but cannot be drawn with.
    std::ignore = files.written("erring.glsl", shader("textureCube(cube, at.xyx) + texture2D(Texture, at)",
                                                      "uniform samplerCube cube;"));
    std::ignore = files.written("b.jpg", "text");
    std::string many_textures = good + "textures = ";
    for (int count = 0; count < 65; ++count) many_textures += "A;";
    save_png(grey(0), files.file("a.png"));
    std::string many_pixels = "shaders = 4\n";
    for (int pass = 0; pass < 4; ++pass)
        many_pixels +=
            format("shader%d = good.glsl\nscale_type%d = absolute\nscale%d = 8000\n", pass, pass, pass);
    // The compiler's own words.
    const char* line_11 =
        describe_gpu().renderer.starts_with("NVIDIA") ? "bad.glsl: 0(11)" : "bad.glsl: 0:11(";
    for (const auto& [text, message] : std::initializer_list<std::pair<std::string, const char*>>{
             {"", "has no line 'shaders = NUMBER'"},
             {"\nshaders = 65", "p.glslp:2: shaders is '65', but must be a whole number from 1 to 64"},
             {"shaders = 2\nshader0 = good.glsl", "p.glslp:1: there is no shader1"},
             {"shaders = 1\nshader0 = absent.glsl", "p.glslp:2: cannot read "},
             {"shaders = 1\nshader0 = bad.glsl", line_11},
             {"shaders = 1\nshader0 = erring.glsl", "error 0x0502"},
             {good + "scale_type0 = big",
              "p.glslp:3: scale_type0 is 'big', but must be source, viewport or absolute"},
             {good + "scale_type0 = source\nscale0 = 1,5", "p.glslp:4: scale0 is '1,5'"},
             {good + "scale_type0 = source\nscale0 = 9999", "p.glslp:2: 319968x159984 is beyond"},
             {many_pixels, "p.glslp:8: the passes exceed 128 megapixels"},
             {good + "RED = bright", "p.glslp:3: RED is 'bright'"},
             {good + "feedback_pass = 1", "p.glslp:3: feedback_pass is '1'"},
             {good + "textures = A\nA = good.glsl", "p.glslp:4: cannot read "},
             {good + "textures = A\nA = b.jpg", "b.jpg as a JPEG: "},
             {many_textures + "\nA = a.png", "p.glslp:3: there are more than 64 textures"},
             {good + "filter_linear0 true", "p.glslp:3: expected KEY = VALUE"},
             {"#reference p.glslp", "p.glslp:1: there are more than 16 references"}}) {
        test::use_settings({{"WINDOW", "75x41"}, {"FILTER", files.written("p.glslp", text)}});
        test::take_log();
        test::Rig rig(test::presentations()[random.between(0, 2)], {32, 16}, pixel::ScreenFormat::rgb565,
                      random);
        assert_in_range(test::difference(rig.display.capture(), rig.expected()), 0, 4);
        assert_true(rig.display.driver() == Driver::gles);
        const std::string log = test::take_log();
        if (!log.contains(message) || std::count(log.begin(), log.end(), '\n') != 1)
            fail_msg("expected one warning with \"%s\", but got: %s", message, log.c_str());
    }
}

void an_animated_shader_keeps_running_on_a_still_picture(void**) {
    test::Random random;
    const Files files;
    test::use_settings({{"WINDOW", "2"}, {"FILTER", files.preset({counting()})}});
    test::Rig rig(test::as_gpu(), kSize, pixel::ScreenFormat::rgb565, random);
    assert_true(test::eventually([&] { return rig.display.statistics().presented > 6; }));
}

// This starts the virtual clock for good, so it comes last.
void under_the_virtual_clock_a_shader_gets_every_frame_at_its_time(void**) {
    test::Random random;
    const Files files;
    clock::start_time(clock::TimeMode::virtual_time);
    const std::string both =
        shader("float(FrameCount) / 255.0, 0, texture2D(Texture, at).b, 1", "uniform int FrameCount;");
    test::use_settings(
        {{"WINDOW", "2"}, {"FILTER", files.preset({accumulating(), both}, "feedback_pass = 0")}});
    test::Rig rig(test::as_gpu(), kSize, pixel::ScreenFormat::xrgb8888, random);
    for (const auto& [level, until_ms] : {std::pair{1, 50}, {9, 50}, {2, 100}, {3, 200}}) {
        std::fill(rig.screen.bytes.begin(), rig.screen.bytes.end(), level);
        rig.flip();
        clock::advance_to(std::chrono::milliseconds(until_ms));
    }
    assert_int_equal(rig.display.capture().at(0, 0), 0xff000000 | 12 << 16 | (3 * 1 + 3 * 2 + 7 * 3));
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(scale_types_give_each_pass_its_size),
        cmocka_unit_test(a_pass_reads_nearest_unless_told_linear),
        cmocka_unit_test(a_lone_shader_is_linear_if_its_preset_says_so),
        cmocka_unit_test(wrap_modes_say_what_lies_beyond_the_edge),
        cmocka_unit_test(mipmaps_average_the_input),
        cmocka_unit_test(float_and_srgb_targets_keep_what_eight_bits_lose),
        cmocka_unit_test(a_lookup_texture_lies_upright_with_its_own_sampler),
        cmocka_unit_test(a_lookup_texture_may_be_a_jpeg),
        cmocka_unit_test(earlier_passes_are_read_by_number_distance_or_alias),
        cmocka_unit_test(fragment_coordinates_rise_from_the_pictures_lower_left),
        cmocka_unit_test(a_varying_that_a_local_hides_reads_as_zero),
        cmocka_unit_test(earlier_frames_run_on_until_they_have_caught_up),
        cmocka_unit_test(feedback_is_a_passes_output_of_the_frame_before),
        cmocka_unit_test(only_a_shader_that_uses_the_frame_count_is_animated),
        cmocka_unit_test(a_reference_is_overridden_and_keeps_its_own_folder),
        cmocka_unit_test(presets_and_parameters_change_while_a_game_runs),
        cmocka_unit_test(a_preset_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_preset_that_cannot_run_gives_its_file_line_and_cause_then_sharp),
        cmocka_unit_test(an_animated_shader_keeps_running_on_a_still_picture),
        cmocka_unit_test(under_the_virtual_clock_a_shader_gets_every_frame_at_its_time),
    };
    return cmocka_run_group_tests(tests, test::start_offscreen, test::stop_offscreen);
}
