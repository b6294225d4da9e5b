// What windows show, and what size the program takes them to have.
#include <GLES2/gl2.h>
#include <sys/wait.h>
#include <unistd.h>

#include <climits>
#include <cstdlib>

#include "plugin/rig.h"

namespace {

using namespace test;

constexpr Size kZoomed{kGame.w * kZoom, kGame.h * kZoom};
constexpr Point kCorner{kDesktop.w - 1, kDesktop.h - 1};

void poll_for_size(SDL_WindowEventID kind, Size size) {
    poll_for([&](const SDL_Event& event) {
        return event.type == SDL_WINDOWEVENT && event.window.event == kind &&
               Size{event.window.data1, event.window.data2} == size;
    });
}

void expect_no_size_events() {
    for (SDL_Event event; SDL_PollEvent(&event);)
        assert_false(event.type == SDL_WINDOWEVENT && (event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED ||
                                                       event.window.event == SDL_WINDOWEVENT_RESIZED));
}

void every_pixel_is_enlarged(void**) {
    SDL_Window* window = open_window();
    const SDL_Surface* surface = SDL_GetWindowSurface(window);
    assert_int_equal(surface->format->format, SDL_PIXELFORMAT_XRGB8888);
    Random().fill(surface->pixels, surface->pitch * kGame.h);
    SDL_UpdateWindowSurface(window);
    hybrid::pixel::Image expected(kZoomed);
    const auto* drawn = static_cast<const std::uint32_t*>(surface->pixels);
    for (int y = 0; y < kZoomed.h; ++y)
        for (int x = 0; x < kZoomed.w; ++x)
            expected.at(x, y) = drawn[y / kZoom * kGame.w + x / kZoom] | 0xff000000;
    assert_true(comes_to_have_real_size(window, kZoomed));
    assert_true(
        pumping_until([&] { return desktop().screenshot(area_of(window)).pixels == expected.pixels; }));

    assert_string_equal(SDL_GetCurrentVideoDriver(), std::getenv("SDL_VIDEODRIVER"));
    assert_true(size_of(window) == kGame);
    assert_int_equal(SDL_GetWindowFlags(window) & (SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE), 0);
    expect_no_size_events();
}

// The largest multiple that leaves room for the frame. A named size would also overrule fullscreen.
Size use_automatic_size() {
    unsetenv("SDL_HYBRID_WINDOW");
    return {kGame.w * 3, kGame.h * 3};
}

void the_window_leaves_room_for_its_frame(void**) {
    const Size automatic = use_automatic_size();
    assert_true(comes_to_have_real_size(open_painted_window(), automatic));
}

void only_the_named_areas_are_shown(void**) {
    SDL_Window* window = open_painted_window();
    SDL_Surface* surface = SDL_GetWindowSurface(window);
    SDL_FreeSurface(surface);
    SDL_FillRect(surface, nullptr, kBlue);
    const SDL_Rect areas[] = {{-5, -5, 15, 15}, {300, 200, INT_MAX, INT_MAX}, {50, 50, -20, -20}};
    assert_int_equal(SDL_UpdateWindowSurfaceRects(window, areas, 3), 0);
    assert_true(comes_to_show(window, {19, 19}, kBlue) && comes_to_show(window, {600, 400}, kBlue));
    assert_true(comes_to_show(window, {20, 20}, kRed) && comes_to_show(window, {80, 80}, kRed));
}

// hybrid-soft then leaves its own frame behind, until it has something to draw.
void an_unscaled_surface_stays_right_when_it_is_enlarged(void**) {
    setenv("SDL_HYBRID_WINDOW", "1", 1);
    SDL_Window* window = open_painted_window();
    SDL_Surface* surface = SDL_GetWindowSurface(window);
    const void* const address = surface->pixels;
    for (int step = 0; step < 20; ++step) {
        const SDL_Rect area{10 * step, 100, 10, 10};
        SDL_FillRect(surface, &area, step % 2 ? kGreen : kBlue);
        assert_int_equal(SDL_UpdateWindowSurfaceRects(window, &area, 1), 0);
        assert_true(comes_to_show(window, {area.x, area.y}, step % 2 ? kGreen : kBlue));
    }
    const Rect area = area_of(window);
    desktop().move_pointer({area.x + 9, area.y + 9});
    for (const bool down : {true, false})
        for (const char* key : {"Control_L", "Alt_L", "Return"}) desktop().set_key(key, down);
    constexpr int kFull = kDesktop.w / kGame.w;
    assert_true(comes_to_have_real_size(window, kDesktop));
    assert_true(comes_to_show(window, {195 * kFull, 105 * kFull}, kGreen) &&
                comes_to_show(window, {185 * kFull, 105 * kFull}, kBlue));
    assert_true(comes_to_show(window, {205 * kFull, 105 * kFull}, kRed));
    assert_ptr_equal(SDL_GetWindowSurface(window)->pixels, address);
}

void depth_16_gives_rgb565(void**) {
    setenv("SDL_HYBRID_DEPTH", "16", 1);
    SDL_Window* window = open_painted_window();
    assert_int_equal(SDL_GetWindowSurface(window)->format->format, SDL_PIXELFORMAT_RGB565);
    assert_int_equal(SDL_GetWindowPixelFormat(window), SDL_PIXELFORMAT_RGB565);
}

void fullscreen_keeps_the_size_asked_for(void**) {
    const Size automatic = use_automatic_size();
    SDL_Window* window = open_painted_window(SDL_WINDOW_FULLSCREEN);
    assert_true(comes_to_show(window, kCorner, kRed));
    assert_true(surface_size_of(window) == kGame && size_of(window) == kGame);
    assert_int_equal(SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN_DESKTOP, SDL_WINDOW_FULLSCREEN);
    poll_for_size(SDL_WINDOWEVENT_SIZE_CHANGED, kGame);

    assert_int_equal(SDL_SetWindowFullscreen(window, 0), 0);
    assert_true(comes_to_have_real_size(window, automatic) && comes_to_show(window, {1, 1}, kRed));
    expect_no_size_events();
}

void desktop_fullscreen_has_the_real_size_until_it_ends(void**) {
    const Size automatic = use_automatic_size();
    SDL_Window* window = open_painted_window();
    assert_int_equal(SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP), 0);
    poll_for_size(SDL_WINDOWEVENT_RESIZED, kDesktop);
    assert_true(surface_size_of(window) == kDesktop);
    SDL_SetWindowFullscreen(window, 0);
    poll_for_size(SDL_WINDOWEVENT_RESIZED, kGame);
    assert_true(comes_to_have_real_size(window, automatic) && surface_size_of(window) == kGame);
}

void a_resizable_window_has_the_real_size(void**) {
    SDL_Window* window = open_painted_window(SDL_WINDOW_RESIZABLE);
    assert_true(area_of(window).size() == kGame);
    desktop().resize_window("game", {501, 303});
    poll_for_size(SDL_WINDOWEVENT_RESIZED, {501, 303});
    assert_int_equal(SDL_UpdateWindowSurface(window), -1);
    assert_true(surface_size_of(window) == (Size{501, 303}));
    paint(window, kGreen);
    assert_true(comes_to_show(window, {500, 302}, kGreen));
}

void the_player_resizes_a_fixed_window_unnoticed(void**) {
    SDL_Window* window = open_painted_window();
    desktop().resize_window("game", {800, 240});
    assert_true(comes_to_show(window, {239, 1}, 0xff000000) && comes_to_show(window, {240, 1}, kRed));
    assert_true(size_of(window) == kGame);
    expect_no_size_events();
}

void set_window_size_changes_the_surface(void**) {
    SDL_Window* window = open_painted_window();
    SDL_SetWindowSize(window, 200, 100);
    assert_true(size_of(window) == (Size{200, 100}));
    poll_for_size(SDL_WINDOWEVENT_SIZE_CHANGED, {200, 100});
    paint(window, kGreen);
    assert_true(comes_to_have_real_size(window, {400, 200}) && comes_to_show(window, {399, 199}, kGreen));
    SDL_SetWindowSize(window, INT_MAX, INT_MAX);
    assert_true(surface_size_of(window) == (Size{200, 100}));
}

void windows_come_and_go_independently(void**) {
    SDL_Window* left = SDL_CreateWindow("left", 10, 50, 100, 100, 0);
    paint(left, kGreen);
    for (const std::uint32_t colour : {kRed, kBlue}) {
        SDL_Window* right = SDL_CreateWindow("right", 1150, 50, 100, 100, 0);
        paint(right, colour);
        assert_true(comes_to_show(right, {190, 199}, colour) && comes_to_show(left, {199, 199}, kGreen));
        SDL_DestroyWindow(right);
    }
    paint(left, kRed);
    assert_true(comes_to_show(left, {199, 199}, kRed));
}

void a_gl_window_keeps_its_attributes_and_context(void**) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_Window* window = SDL_CreateWindow("gl", 10, 50, 100, 100, SDL_WINDOW_OPENGL);
    SDL_GLContext context = SDL_GL_CreateContext(window);
    open_painted_window();

    int major = 0;
    SDL_GL_GetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, &major);
    assert_int_equal(major, 3);
    assert_ptr_equal(SDL_GL_GetCurrentContext(), context);
    reinterpret_cast<decltype(&glClearColor)>(SDL_GL_GetProcAddress("glClearColor"))(0, 0, 1, 1);
    reinterpret_cast<decltype(&glClear)>(SDL_GL_GetProcAddress("glClear"))(GL_COLOR_BUFFER_BIT);
    SDL_GL_SwapWindow(window);
    assert_true(comes_to_show(window, {199, 199}, kBlue) && area_of(window).size() == (Size{200, 200}));
    SDL_GL_DeleteContext(context);
}

void a_forked_child_may_quit(void**) {
    SDL_Window* window = open_painted_window();
    const pid_t child = fork();
    if (child == 0) {
        alarm(10);
        SDL_DestroyWindow(window);
        SDL_Quit();
        _exit(0);
    }
    int status = -1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    paint(window, kGreen);
    assert_true(comes_to_show(window, {1, 1}, kGreen));
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        PLUGIN_TEST(every_pixel_is_enlarged),
        PLUGIN_TEST(the_window_leaves_room_for_its_frame),
        PLUGIN_TEST(only_the_named_areas_are_shown),
        PLUGIN_TEST(an_unscaled_surface_stays_right_when_it_is_enlarged),
        PLUGIN_TEST(depth_16_gives_rgb565),
        PLUGIN_TEST(fullscreen_keeps_the_size_asked_for),
        PLUGIN_TEST(desktop_fullscreen_has_the_real_size_until_it_ends),
        PLUGIN_TEST(a_resizable_window_has_the_real_size),
        PLUGIN_TEST(the_player_resizes_a_fixed_window_unnoticed),
        PLUGIN_TEST(set_window_size_changes_the_surface),
        PLUGIN_TEST(windows_come_and_go_independently),
        PLUGIN_TEST(a_gl_window_keeps_its_attributes_and_context),
        PLUGIN_TEST(a_forked_child_may_quit),
    };
    return run_under_plugin(tests, {"hybrid", "hybrid-soft"}, Desktop::Manager::openbox);
}
