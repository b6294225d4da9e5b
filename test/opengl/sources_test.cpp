// One picture, drawn by a software game and by a GL game, must come out of the pipeline the same.
#include <SDL/SDL_opengl.h>
#include <glob.h>

#include <algorithm>
#include <map>
#include <vector>

#include "video/on_desktop.h"
#include "video/pixel/png.h"

namespace {

using hybrid::pixel::Image;
using Variables = std::map<std::string, std::string>;

constexpr hybrid::Size kGame{128, 80};  // A fifth of the desktop.

// Slopes and steps, different in each corner.
Image test_card() {
    Image card(kGame);
    for (int y = 0; y < kGame.h; ++y)
        for (int x = 0; x < kGame.w; ++x)
            card.at(x, y) = 0xff000000 | (x * 2) << 16 | (y * 3) << 8 | ((x + 2 * y) / 9 % 2 ? 0xe0 : 0x20);
    return card;
}

void start_game(bool with_gl, const Variables& variables) {
    SDL_Quit();
    for (const auto& [name, value] : variables) setenv(("SDL_HYBRID_" + name).c_str(), value.c_str(), 1);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    for (const auto& [name, value] : variables) unsetenv(("SDL_HYBRID_" + name).c_str());
    test::desktop->move_pointer({320, 200});
    assert_non_null(SDL_SetVideoMode(kGame.w, kGame.h, 32, SDL_FULLSCREEN | (with_gl ? SDL_OPENGL : 0)));
}

void draw_card() {
    SDL_PumpEvents();
    SDL_Surface* screen = SDL_GetVideoSurface();
    const Image card = test_card();
    if (screen->flags & SDL_OPENGL) {
        glRasterPos2f(-1, 1);
        glPixelZoom(1, -1);
        glDrawPixels(kGame.w, kGame.h, GL_BGRA, GL_UNSIGNED_BYTE, card.pixels.data());
        return SDL_GL_SwapBuffers();
    }
    std::copy(card.pixels.begin(), card.pixels.end(), static_cast<std::uint32_t*>(screen->pixels));
    SDL_Flip(screen);
}

void press_hotkey(const char* key) {
    for (const bool down : {true, false})
        for (const char* name : {"Control_L", "Alt_L", key}) test::desktop->set_key(name, down);
}

int difference(const Image& first, const Image& second) {
    if (first.size != second.size) return 255;
    int most = 0;
    for (std::size_t i = 0; i < first.pixels.size(); ++i)
        for (const int shift : {0, 8, 16})
            most = std::max(
                most, std::abs(int(first.pixels[i] >> shift & 0xff) - int(second.pixels[i] >> shift & 0xff)));
    return most;
}

// What the screenshot hotkey saves, once the desktop shows the same.
Image picture_of(bool with_gl, Variables variables, float gamma = 1) {
    const test::ScratchFolder folder;
    variables["SCREENSHOTS"] = folder.path();
    start_game(with_gl, variables);
    SDL_SetGamma(gamma, 1, 1 / gamma);
    draw_card();
    press_hotkey("p");
    glob_t files{};
    assert_true(test::eventually([&] {
        draw_card();
        return glob(folder.file("*.png").c_str(), 0, nullptr, &files) == 0;
    }));
    Image saved = hybrid::load_png(files.gl_pathv[0]);
    globfree(&files);
    // The hotkey's message lies over the lower half.
    Image upper = saved;
    upper.size.h /= 2;
    upper.pixels.resize(upper.size.area());
    assert_true(test::eventually([&] {
        draw_card();
        return difference(test::desktop->screenshot(hybrid::Rect::of(upper.size)), upper) == 0;
    }));
    return saved;
}

Image sharp_card() {
    const Image card = test_card();
    Image enlarged(test::kDesktopSize);
    for (int y = 0; y < enlarged.size.h; ++y)
        for (int x = 0; x < enlarged.size.w; ++x) enlarged.at(x, y) = card.at(x / 5, y / 5);
    return enlarged;
}

// The CPU's scaler and GL each round within 2 levels.
void expect_same_effect(const Variables& variables, float gamma = 1) {
    const Image software = picture_of(false, variables, gamma);
    assert_in_range(difference(software, sharp_card()), 20, 255);
    assert_in_range(difference(software, picture_of(true, variables, gamma)), 0, 4);
}

void a_screenshot_holds_the_games_pixels(void**) {
    for (const bool with_gl : {false, true})
        assert_int_equal(difference(picture_of(with_gl, {}), sharp_card()), 0);
}

void each_filter_gives_the_same_picture(void**) {
    for (const char* filter : {"linear", "smooth", "crt", "lcd"}) {
        print_message("%s\n", filter);
        expect_same_effect({{"FILTER", filter}});
    }
}

// Its shading tells up from down.
void a_preset_gives_the_same_picture(void**) {
    const test::ScratchFolder folder;
    std::ofstream(folder.file("shade.glsl")) << R"(
        #pragma parameter DEPTH "Depth" 0.1 0.0 1.0 0.1
        varying vec2 place;
        #ifdef VERTEX
        attribute vec4 VertexCoord, TexCoord;
        uniform mat4 MVPMatrix;
        void main() { gl_Position = MVPMatrix * VertexCoord; place = TexCoord.xy; }
        #else
        uniform sampler2D Texture;
        uniform float DEPTH;
        void main() { gl_FragColor = texture2D(Texture, place).gbra * (1.0 - DEPTH * place.y); }
        #endif)";
    std::ofstream(folder.file("twice.glslp"))
        << "shaders = 2\nshader0 = shade.glsl\nscale_type0 = source\nscale0 = 2\nshader1 = shade.glsl\n";
    expect_same_effect({{"FILTER", folder.file("twice.glslp")}, {"PARAMETERS", "DEPTH=0.5"}});
}

void gamma_gives_the_same_picture(void**) { expect_same_effect({}, 2); }

void an_overlay_gives_the_same_picture(void**) { expect_same_effect({{"TOUCH_CONTROLS", "pad, fire=ctrl"}}); }

}  // namespace

int main() {
    setenv("SDL_VIDEODRIVER", "hybrid", 1);
    const CMUnitTest tests[] = {
        VIDEO_TEST(a_screenshot_holds_the_games_pixels), VIDEO_TEST(each_filter_gives_the_same_picture),
        VIDEO_TEST(a_preset_gives_the_same_picture),     VIDEO_TEST(gamma_gives_the_same_picture),
        VIDEO_TEST(an_overlay_gives_the_same_picture),
    };
    return cmocka_run_group_tests(tests, test::open_desktop, test::close_desktop);
}
