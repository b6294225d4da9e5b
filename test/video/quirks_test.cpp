// This program runs itself under the names of those that we make allowances for.
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstring>

#include "video/on_desktop.h"

namespace {

constexpr int kOutlivedQuit = 99;

void* show_cursor(void*) {
    SDL_ShowCursor(SDL_DISABLE);
    SDL_ShowCursor(SDL_ENABLE);
    return nullptr;
}

int outlives_a_small_stack() {
    SDL_SetVideoMode(64, 64, 0, 0);
    show_cursor(nullptr);  // Binding symbols takes more stack than using them.
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, std::max<long>(16 << 10, PTHREAD_STACK_MIN));
    pthread_t thread;
    return pthread_create(&thread, &small, show_cursor, nullptr) == 0 && pthread_join(thread, nullptr) == 0;
}

int reused_block_is_clear() {
    constexpr std::size_t kBytes = 50'000;
    void* (*volatile allocate)(std::size_t) = std::malloc;  // Or the compiler would do without the blocks.
    void (*volatile release)(void*) = std::free;
    release(std::memset(allocate(kBytes), 1, kBytes));
    return static_cast<const char*>(allocate(kBytes))[kBytes / 2] == 0;
}

// The answer is the exit status.
int answer(const std::string& question) {
    SDL_Init(SDL_INIT_VIDEO);
    if (question == "depth") return SDL_SetVideoMode(64, 64, 0, 0)->format->BitsPerPixel;
    if (question == "any-format") return SDL_SetVideoMode(64, 64, 15, SDL_ANYFORMAT)->format->BitsPerPixel;
    if (question == "any-format-with-palette")
        return SDL_SetVideoMode(64, 64, 8, SDL_ANYFORMAT | SDL_HWPALETTE)->format->BitsPerPixel;
    if (question == "display-depth") return SDL_GetVideoInfo()->vfmt->BitsPerPixel;
    if (question == "clear-heap") return reused_block_is_clear();
    if (question == "small-stack") return outlives_a_small_stack();
    if (std::array<char, 32> name{}; question == "is-x11")
        return std::strcmp(SDL_VideoDriverName(name.data(), name.size()), "x11") == 0;
    if (question == "keeps-video") {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return SDL_WasInit(SDL_INIT_VIDEO) != 0;
    }
    SDL_SetVideoMode(64, 64, 0, SDL_OPENGL);
    SDL_Quit();
    for (int swap = 0; swap < 1000; ++swap) SDL_GL_SwapBuffers();
    return kOutlivedQuit;
}

int ask(const std::string& program, const char* question) {
    const test::ScratchFolder folder;
    const std::string path = folder.file(program);
    assert_int_equal(symlink("/proc/self/exe", path.c_str()), 0);
    const pid_t child = fork();
    if (child == 0) _exit(execl(path.c_str(), path.c_str(), question, nullptr));
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

void kobo_deluxe_gets_32_bits_unless_the_user_chooses(void**) {
    assert_int_equal(ask("kobodl", "depth"), 32);
    assert_int_equal(ask("not-kobodl", "depth"), 16);
    setenv("SDL_HYBRID_DEPTH", "16", 1);
    assert_int_equal(ask("kobodl", "depth"), 16);
    unsetenv("SDL_HYBRID_DEPTH");
}

void only_mplayer_is_told_the_backends_name(void**) {
    assert_true(ask("mplayer", "is-x11") == 1);
    assert_true(ask("game", "is-x11") == 0);
}

void an_open_depth_is_32_unless_the_driver_is_named_or_headless(void**) {
    for (const auto& [driver, depth] :
         {std::pair{"", 32}, {"hybrid-auto", 32}, {"x11", 32}, {"hybrid", 16}}) {
        setenv("SDL_VIDEODRIVER", driver, 1);
        assert_int_equal(ask("game", "depth"), depth);
        assert_int_equal(ask("game", "any-format"), depth == 32 ? 32 : 15);
        assert_int_equal(ask("game", "any-format-with-palette"), 8);
    }
    setenv("SDL_VIDEODRIVER", "hybrid-auto", 1);
    setenv("SDL_HYBRID_HEADLESS", "1", 1);
    assert_int_equal(ask("game", "depth"), 16);
    unsetenv("SDL_HYBRID_HEADLESS");
    assert_int_equal(ask("hdb", "depth"), 16);
    assert_int_equal(ask("hdb", "display-depth"), 16);
    assert_int_equal(ask("game", "display-depth"), 32);
    setenv("SDL_VIDEODRIVER", "hybrid-soft", 1);
}

void only_gltron_is_ended_for_swapping_after_quit(void**) {
    assert_int_equal(ask("game", "swap"), kOutlivedQuit);
    assert_int_equal(ask("gltron", "swap"), 0);
}

#ifndef HYBRID_SANITIZED  // The sanitizers replace glibc's malloc.
void only_asylum_gets_a_clear_heap(void**) {
    assert_int_equal(ask("game", "clear-heap"), 0);
    assert_int_equal(ask("asylum", "clear-heap"), 1);
}
#endif

void only_multiwinia_keeps_its_video(void**) {
    assert_int_equal(ask("game", "keeps-video"), 0);
    assert_int_equal(ask("multiwinia.bin.x86", "keeps-video"), 1);
}

void a_thread_with_a_small_stack_may_show_the_cursor(void**) {
    assert_int_equal(ask("game", "small-stack"), 1);
}

}  // namespace

int main(int count, char** arguments) {
    if (count > 1) {
        const int status = answer(arguments[1]);
        SDL_Quit();
        return status;
    }
    setenv("SDL_VIDEODRIVER", "hybrid-soft", 1);
    const CMUnitTest tests[] = {
        cmocka_unit_test(kobo_deluxe_gets_32_bits_unless_the_user_chooses),
        cmocka_unit_test(only_mplayer_is_told_the_backends_name),
        cmocka_unit_test(an_open_depth_is_32_unless_the_driver_is_named_or_headless),
        cmocka_unit_test(only_gltron_is_ended_for_swapping_after_quit),
#ifndef HYBRID_SANITIZED
        cmocka_unit_test(only_asylum_gets_a_clear_heap),
#endif
        cmocka_unit_test(only_multiwinia_keeps_its_video),
        cmocka_unit_test(a_thread_with_a_small_stack_may_show_the_cursor),
    };
    return cmocka_run_group_tests(tests, test::open_desktop, test::close_desktop);
}
