// How a program comes to be on our drivers, or not.
#include <cstdlib>
#include <string_view>

#include "plugin/rig.h"

namespace {

using namespace test;

void expect_driver(const char* name) {
    if (SDL_Init(SDL_INIT_VIDEO) < 0) fail_msg("%s", SDL_GetError());
    assert_string_equal(SDL_GetCurrentVideoDriver(), name);
    SDL_Quit();
    assert_null(SDL_GetCurrentVideoDriver());
}

void our_drivers_end_the_list(void**) {
    const int count = SDL_GetNumVideoDrivers();
    const std::string_view first = SDL_GetVideoDriver(0);
    assert_true(first == "x11" || first == "wayland");  // SDL2's order, and sdl2-compat's.
    assert_string_equal(SDL_GetVideoDriver(count - 2), "hybrid");
    assert_string_equal(SDL_GetVideoDriver(count - 1), "hybrid-soft");
    assert_null(SDL_GetVideoDriver(count));
}

void the_first_working_name_in_the_variable_wins(void**) {
    constexpr std::pair<const char*, const char*> kCases[] = {
        {"hybrid", "hybrid"},      {"Hybrid-Soft", "hybrid-soft"}, {"nonsense,hybrid,x11", "hybrid"},
        {"dummy,hybrid", "dummy"}, {"x11, hybrid", "x11"},         {"hybrid-auto", "hybrid-soft"},
    };
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    for (const auto& [variable, driver] : kCases) {
        setenv("SDL_VIDEODRIVER", variable, 1);
        expect_driver(driver);
    }
}

void a_backend_that_fails_passes_on_to_the_next_name(void**) {
    setenv("SDL_HYBRID_BACKEND", "nonsense", 1);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), -1);
    setenv("SDL_VIDEODRIVER", "hybrid,dummy", 1);
    expect_driver("dummy");
}

void no_display_is_an_error_that_names_the_remedy(void**) {
    const std::string display = std::getenv("DISPLAY");
    unsetenv("DISPLAY");
    const int result = SDL_Init(SDL_INIT_VIDEO);
    setenv("DISPLAY", display.c_str(), 1);
    assert_int_equal(result, -1);
    assert_true(std::string_view(SDL_GetError()).ends_with("SDL_HYBRID_BACKEND=offscreen"));
    assert_int_equal(SDL_WasInit(0), 0);
}

void a_hint_chooses_and_stays_as_it_was_set(void**) {
    unsetenv("SDL_VIDEODRIVER");
    SDL_Init(0);  // Until then sdl2-compat would go by its copy of the variable, and refuse the hint.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "hybrid");
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_VIDEO), 0);
    assert_string_equal(SDL_GetCurrentVideoDriver(), "hybrid");
    assert_string_equal(SDL_GetHint(SDL_HINT_VIDEODRIVER), "hybrid");
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11");
    expect_driver("x11");
}

void video_init_chooses_by_name(void**) {
    unsetenv("SDL_VIDEODRIVER");
    for (const char* name : {"hybrid", "x11", "hybrid-soft"}) {
        assert_int_equal(SDL_VideoInit(name), 0);
        assert_string_equal(SDL_GetCurrentVideoDriver(), name);
        open_painted_window();
    }
    SDL_VideoQuit();
    assert_null(SDL_GetCurrentVideoDriver());
}

void video_ends_with_its_last_user(void**) {
    SDL_Init(SDL_INIT_VIDEO | SDL_INIT_AUDIO);
    SDL_InitSubSystem(SDL_INIT_VIDEO);
    SDL_Window* window = open_painted_window();
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    assert_true(size_of(window) == kGame);
    SDL_QuitSubSystem(SDL_INIT_VIDEO | SDL_INIT_AUDIO);
    assert_null(SDL_GetCurrentVideoDriver());
    assert_int_equal(SDL_WasInit(0), 0);
}

void with_no_name_nothing_is_scaled(void**) {
    unsetenv("SDL_VIDEODRIVER");
    SDL_Window* window = open_painted_window();
    assert_string_equal(SDL_GetCurrentVideoDriver(), "x11");
    assert_true(area_of(window).size() == kGame);
}

void under_the_launcher_a_programs_x11_is_only_the_backend(void**) {
    setenv("SDL_HYBRID_DRIVER", "hybrid-soft", 1);
    for (const auto& [named, running] : {std::pair{"x11", "hybrid-soft"}, {"dummy", "dummy"}}) {
        setenv("SDL_VIDEODRIVER", named, 1);
        assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
        assert_string_equal(SDL_GetCurrentVideoDriver(), running);
        SDL_Quit();
    }
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        PLUGIN_TEST(our_drivers_end_the_list),
        PLUGIN_TEST(the_first_working_name_in_the_variable_wins),
        PLUGIN_TEST(a_backend_that_fails_passes_on_to_the_next_name),
        PLUGIN_TEST(no_display_is_an_error_that_names_the_remedy),
        PLUGIN_TEST(a_hint_chooses_and_stays_as_it_was_set),
        PLUGIN_TEST(video_init_chooses_by_name),
        PLUGIN_TEST(video_ends_with_its_last_user),
        PLUGIN_TEST(with_no_name_nothing_is_scaled),
        PLUGIN_TEST(under_the_launcher_a_programs_x11_is_only_the_backend),
    };
    return run_under_plugin(tests, {"hybrid-soft"}, Desktop::Manager::none);
}
