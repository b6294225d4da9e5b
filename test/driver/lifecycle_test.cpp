// Pausing, a lost context and a GL that fails, seen through an SDL2 whose GL calls are counted.
#include <atomic>
#include <cstring>

#include "driver/rig.h"
#include "support/shared_library.h"

namespace {

using namespace hybrid;
using pixel::ScreenFormat;
using test::Rig;

Sdl2 real;
std::atomic<int> gl_calls = 0;
std::atomic<int> contexts = 0;
std::atomic<int> errors_to_report = 0;
std::atomic<bool> refuse_contexts = false;
std::atomic<bool> on_android = false;

template <auto Member, typename Result, typename... Arguments>
void* counted(void* address, Result (*)(Arguments...)) {
    static std::atomic<void*> target;
    target = address;
    return reinterpret_cast<void*>(+[](Arguments... arguments) {
        ++gl_calls;
        return reinterpret_cast<Result (*)(Arguments...)>(target.load())(arguments...);
    });
}

void* watched_function(const char* name) {
    void* address = real.GL_GetProcAddress(name);
    if (std::strcmp(name, "glGetError") == 0)
        return reinterpret_cast<void*>(+[]() -> GLenum {
            if (errors_to_report == 0) return GL_NO_ERROR;
            --errors_to_report;
            return GL_CONTEXT_LOST_KHR;
        });
#define COUNT(function)                         \
    if (std::strcmp(name, "gl" #function) == 0) \
        return counted<&gl::Functions::function>(address, gl::Functions{}.function);
    HYBRID_GLES_FUNCTIONS(COUNT)
#undef COUNT
    return address;
}

void send(Rig& rig, SDL_EventType type) {
    SDL_Event event{};
    event.type = type;
    sdl2().PushEvent(&event);
    rig.pump();
}

void expect_picture(Rig& rig) {
    assert_in_range(test::difference(rig.display.capture(), rig.expected()), 0, 4);
}

void no_gl_call_happens_while_paused_and_the_picture_returns_refitted(void**) {
    test::Random random;
    Rig rig(test::as_gpu(), {64, 48}, ScreenFormat::indexed8, random);
    expect_picture(rig);
    SDL_Event pause{};
    pause.type = SDL_APP_WILLENTERBACKGROUND;
    sdl2().PushEvent(&pause);
    assert_int_equal(contexts, 0);

    const int calls = gl_calls;
    rig.screen.scribble({0, 0, 9, 9}, random);
    rig.flip();
    sdl2().SetWindowSize(rig.display.window().handle(), 90, 200);
    rig.pump();
    assert_int_equal(gl_calls, calls);

    send(rig, SDL_APP_DIDENTERFOREGROUND);
    assert_true((rig.display.window().viewport().picture == Rect{0, 66, 90, 68}));
    expect_picture(rig);
    assert_true(gl_calls > calls);
}

void a_lost_context_is_replaced(void**) {
    test::Random random;
    Rig rig(test::as_gpu(), {64, 48}, ScreenFormat::indexed8, random);
    send(rig, SDL_RENDER_DEVICE_RESET);
    expect_picture(rig);

    errors_to_report = 1;
    rig.screen.scribble({0, 0, 9, 9}, random);
    rig.flip();
    expect_picture(rig);
    assert_int_equal(errors_to_report, 0);
    assert_int_equal(contexts, 1);
    assert_true(rig.display.driver() == Driver::gles);
}

void a_gl_that_keeps_failing_gives_way_to_the_cpu_with_one_warning(void**) {
    test::Random random;
    Rig rig(test::as_gpu(), {64, 48}, ScreenFormat::rgb565, random);
    expect_picture(rig);
    test::take_log();
    refuse_contexts = true;
    errors_to_report = 1;
    rig.screen.scribble({0, 0, 9, 9}, random);
    rig.flip();
    expect_picture(rig);
    assert_true(rig.display.driver() == Driver::soft);
    const std::string log = test::take_log();
    assert_int_equal(std::count(log.begin(), log.end(), '\n'), 1);
    refuse_contexts = false;
}

void on_android_the_window_fills_the_display_and_survives_having_no_surface(void**) {
    test::Random random;
    on_android = true;
    Rig rig(test::as_gpu(), {64, 48}, ScreenFormat::rgb565, random);
    rig.display.set_fullscreen(false);
    assert_true(rig.display.window().fullscreen());
    expect_picture(rig);

    refuse_contexts = true;
    errors_to_report = 1;
    rig.screen.scribble({0, 0, 9, 9}, random);
    rig.flip();
    assert_true(test::eventually([] { return contexts == 0; }));
    send(rig, SDL_APP_WILLENTERBACKGROUND);
    send(rig, SDL_APP_DIDENTERFOREGROUND);

    refuse_contexts = false;
    send(rig, SDL_APP_DIDENTERFOREGROUND);
    expect_picture(rig);
    assert_true(rig.display.driver() == Driver::gles);
    on_android = false;
}

int start(void**) {
    const SharedLibrary library("libSDL2-2.0.so.0");
#define LOAD(name, slot) HYBRID_FUNCTION_IN(library, SDL_##name),
    real = {HYBRID_SDL2_FUNCTIONS(LOAD)};
#undef LOAD
    Sdl2 watched = real;
    watched.GL_GetProcAddress = watched_function;
    watched.GL_CreateContext = [](SDL_Window* window) -> SDL_GLContext {
        if (refuse_contexts) return nullptr;
        ++contexts;
        return real.GL_CreateContext(window);
    };
    watched.GL_DeleteContext = [](SDL_GLContext context) {
        real.GL_DeleteContext(context);
        --contexts;
    };
    watched.GetCurrentVideoDriver = [] { return on_android ? "Android" : real.GetCurrentVideoDriver(); };
    use_sdl2(watched);
    test::use_settings({{"WINDOW", "150x100"}});
    start_backend("offscreen");
    return 0;
}

int stop(void**) {
    sdl2().Quit();
    return 0;
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(no_gl_call_happens_while_paused_and_the_picture_returns_refitted),
        cmocka_unit_test(a_lost_context_is_replaced),
        cmocka_unit_test(a_gl_that_keeps_failing_gives_way_to_the_cpu_with_one_warning),
        cmocka_unit_test(on_android_the_window_fills_the_display_and_survives_having_no_surface),
    };
    return cmocka_run_group_tests(tests, start, stop);
}
