// Calls every export with null pointers and absurd numbers, in every state of the library.

#include <unistd.h>

#include "robustness/allocations.h"
#include "robustness/child.h"
#include "robustness/exports.h"

namespace {

using namespace test;

constexpr int kCallsEach = 100;

// Half of the calls get no memory: the first half, so that what is set up only once fails too.
void abuse(const Export& function, Random& random) {
    if (function.name == "SDL_Delay") return;
    std::printf("%.*s ", int(function.name.size()), function.name.data());
    std::fflush(stdout);
    for (int i = 0; i < kCallsEach; ++i) {
        SDL_Event end_of_wait{SDL_USEREVENT};
        if (function.name == "SDL_WaitEvent") SDL_PushEvent(&end_of_wait);
        Arguments arguments(random);
        if (i < kCallsEach / 2) fail_allocations();
        function.call(arguments);
        stop_failing();
    }
}

void start_everything() {
    assert_int_equal(SDL_Init(SDL_INIT_EVERYTHING), 0);
    if (!SDL_GetVideoSurface()) assert_non_null(SDL_SetVideoMode(64, 48, 8, 0));
}

// What the calls return is never freed, so the children leave before any check for leaks.
void before_init(void**) {
    assert_true(kExports.size() > 180);
    Random random;
    for (const Export& function : kExports)
        expect_exit(0, [&] {
            abuse(function, random);
            _exit(0);
        });
}

void while_running(void**) {
    expect_exit(0, [] {
        Random random;
        for (const Export& function : kExports) {
            start_everything();
            abuse(function, random);
        }
        SDL_Quit();
        _exit(0);
    });
}

void after_quit(void**) {
    expect_exit(0, [] {
        Random random;
        start_everything();
        for (const Export& function : kExports) {
            SDL_Quit();
            abuse(function, random);
        }
        start_everything();
        _exit(0);
    });
}

}  // namespace

int main() {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    const CMUnitTest tests[] = {
        cmocka_unit_test(before_init),
        cmocka_unit_test(while_running),
        cmocka_unit_test(after_quit),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
