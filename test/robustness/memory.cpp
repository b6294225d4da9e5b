// Allocations that fail, one by one and under a cap.

#include <sys/resource.h>

#include <array>
#include <cstring>

#include "audio/wav_files.h"
#include "robustness/allocations.h"
#include "robustness/child.h"

namespace {

using namespace test;

const std::string kSound = pcm_file(1, 8000, 8, "sound");

// Whether every step worked. Like many games, it carries on whatever happens.
bool play() {
    bool worked = SDL_Init(SDL_INIT_EVERYTHING) == 0;
    const auto made = [&](auto* object) {
        worked = worked && object;
        return object;
    };
    SDL_WM_SetCaption("A caption that is too long for a short string", nullptr);
    made(SDL_ListModes(nullptr, SDL_FULLSCREEN));
    made(SDL_SetVideoMode(64, 48, 8, 0));
    SDL_SetGamma(2, 2, 2);
    SDL_Surface* screen = made(SDL_SetVideoMode(48, 32, 16, 0));

    SDL_Surface* sprite = made(SDL_CreateRGBSurface(0, 32, 8, 8, 0, 0, 0, 0));
    SDL_SetColorKey(sprite, SDL_SRCCOLORKEY | SDL_RLEACCEL, 1);
    for (int i = 0; i < 3; ++i) worked &= SDL_BlitSurface(sprite, nullptr, screen, nullptr) == 0;
    SDL_FreeSurface(made(SDL_DisplayFormatAlpha(sprite)));
    SDL_WM_SetIcon(sprite, nullptr);
    std::array<char, 2048> file{};
    worked &= SDL_SaveBMP_RW(sprite, SDL_RWFromMem(file.data(), file.size()), 1) == 0;
    SDL_FreeSurface(made(SDL_LoadBMP_RW(SDL_RWFromMem(file.data(), file.size()), 1)));
    SDL_FreeSurface(sprite);

    SDL_Overlay* overlay = made(SDL_CreateYUVOverlay(16, 16, SDL_YV12_OVERLAY, screen));
    SDL_Rect place{0, 0, 32, 32};
    worked &= SDL_DisplayYUVOverlay(overlay, &place) == 0;
    SDL_FreeYUVOverlay(overlay);
    std::array<Uint8, 8> bits{};
    SDL_Cursor* cursor = made(SDL_CreateCursor(bits.data(), bits.data(), 8, 8, 0, 0));
    SDL_SetCursor(cursor);
    SDL_WarpMouse(3, 3);
    draw_frame();
    for (SDL_Event event; SDL_PollEvent(&event);) continue;
    SDL_FreeCursor(cursor);

    SDL_AudioSpec spec{};
    Uint8* samples = nullptr;
    Uint32 length = 0;
    if (made(SDL_LoadWAV_RW(SDL_RWFromConstMem(kSound.data(), kSound.size()), 1, &spec, &samples, &length)))
        SDL_FreeWAV(samples);
    spec = {22050, AUDIO_S16SYS, 2, 0, 16, 0, 0, [](void*, Uint8*, int) {}, nullptr};
    worked &= SDL_OpenAudio(&spec, nullptr) == 0;
    made(SDL_AddTimer(1, [](Uint32 interval, void*) { return interval; }, nullptr));
    SDL_WaitThread(made(SDL_CreateThread([](void*) { return 0; }, nullptr)), nullptr);
    SDL_DestroyMutex(made(SDL_CreateMutex()));
    SDL_Quit();
    return worked;
}

constexpr int kNeverFailed = 3;

void play_with_failures(long first, long last) {
    fail_allocations(first, last);
    play();
    if (stop_failing() < first) std::exit(kNeverFailed);
    assert_true(play());
}

// Each in a new process, so that what is set up only once fails too.
void fail_in_turn(long how_many) {
    for (long number = 1;; ++number) {
        const Ending ending = run_child([&] { play_with_failures(number, number + how_many - 1); });
        if (ending.status == 0) continue;
        std::fprintf(stderr, "%sStatus %d at allocation %ld\n", ending.output.c_str(), ending.status, number);
        assert_int_equal(ending.status, kNeverFailed);
        assert_true(number > 100);
        return;
    }
}

void any_one_allocation_may_fail(void**) { fail_in_turn(1); }

void memory_may_run_out_at_any_point(void**) { fail_in_turn(1'000'000); }

void expect_refusal(const void* result, const char* cause) {
    assert_null(result);
    if (!std::strstr(SDL_GetError(), cause)) fail_msg("the error is \"%s\"", SDL_GetError());
}

void under_a_cap_large_requests_fail_and_small_ones_work(void** state) {
    expect_exit(0, [&] {
        prepare_desktop(state);
        SDL_Surface* screen = start_game();
        expect_working_picture();
        const rlimit cap{rlim_t(process_status("VmSize") + (200 << 10)) << 10, RLIM_INFINITY};
        assert_int_equal(setrlimit(RLIMIT_AS, &cap), 0);

        expect_refusal(SDL_SetVideoMode(100000, 100000, 32, 0), "Invalid mode size");
        expect_refusal(SDL_SetVideoMode(16383, 16383, 8, 0), "Invalid mode size");
        expect_refusal(SDL_CreateRGBSurface(0, 100000, 100000, 32, 0, 0, 0, 0), "too large");
        expect_refusal(SDL_CreateRGBSurface(0, 16383, 16383, 32, 0, 0, 0, 0), "Out of memory");
        assert_null(SDL_CreateYUVOverlay(100000, 100000, SDL_YUY2_OVERLAY, screen));
        // The first has no room for the game's surface, the second none for the driver's copy.
        for (const int height : {8192, 4096}) {
            expect_refusal(SDL_SetVideoMode(8192, height, 32, 0), "Out of memory");
            expect_working_picture();
        }
        SDL_Quit();
    });
}

}  // namespace

int main() {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    const CMUnitTest tests[] = {
        cmocka_unit_test(any_one_allocation_may_fail),
        cmocka_unit_test(memory_may_run_out_at_any_point),
        ON_BOTH_DRIVERS(under_a_cap_large_requests_fail_and_small_ones_work),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
