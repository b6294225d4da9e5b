// What an app calls in our library. A port's desktop preview calls the same, and keeps its terminal.
#ifdef __ANDROID__
#include <android/log.h>
#endif

#include <atomic>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <mutex>

#include "android/output.h"
#include "android/start.h"
#include "controls/safe_area.h"
#include "host/sdl2.h"
#include "sdl12/abi.h"

namespace hybrid::android {
namespace {

using Clock = std::chrono::steady_clock;

std::atomic<Clock::time_point> game_start;

void forward_output_to_logcat() {
#ifdef __ANDROID__
    static std::once_flag forwarding;
    std::call_once(forwarding, forward_output,
                   [](const char* line) { __android_log_write(ANDROID_LOG_INFO, "sdl-hybrid", line); });
#endif
}

void show_failure(const char* cause) {
    std::fprintf(stderr, "%s\n", cause);
    sdl2().ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "The game cannot run", cause, nullptr);
}

void explain(int status) {
    const auto failure = start_failure(status, Clock::now() - game_start.load(), take_recent_output());
    if (failure) show_failure(failure->c_str());
}

}  // namespace

// What GameActivity has SDL2 call in place of SDL_main.
extern "C" SDL12_ENTRY_POINT int Hybrid_AndroidMain(int argc, char** argv) {
    try {
        forward_output_to_logcat();
        const int status = run_game(App::from_arguments(argc, argv), [] { game_start = Clock::now(); });
        explain(status);
        return status;
    } catch (const std::exception& error) {
        show_failure(error.what());
        return EXIT_FAILURE;
    }
}

// SafeArea.setGestureMargins, which the activity's thread calls.
extern "C" SDL12_ENTRY_POINT void Java_org_sdlhybrid_app_SafeArea_setGestureMargins(void* /*environment*/,
                                                                                    void* /*type*/, int left,
                                                                                    int top, int right,
                                                                                    int bottom) {
    controls::set_gesture_margins({left, top, right, bottom});
}

// A game is linked with --wrap=exit, which sends its calls of exit here.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker chooses the name.
extern "C" SDL12_ENTRY_POINT void __wrap_exit(int status) {
    sdl12::guarded([&] { explain(status); });
    std::exit(status);
}

}  // namespace hybrid::android
