// What SDL_OpenAudio really plays, and bad input to the audio calls.
#include <dlfcn.h>

#include <atomic>
#include <climits>
#include <csignal>
#include <cstring>

#include "audio/recording.h"
#include "audio/wav_files.h"

namespace {

using test::Recording;

std::atomic<int> calls;

SDL_AudioSpec spec_with(void (*callback)(void*, Uint8*, int)) {
    calls = 0;
    return {22050, AUDIO_U8, 1, 0, 256, 0, 0, callback, nullptr};
}

void count_call(void*, Uint8*, int) { ++calls; }

void play_until_called(SDL_AudioSpec spec, int times) {
    assert_int_equal(SDL_OpenAudio(&spec, nullptr), 0);
    SDL_PauseAudio(0);
    assert_true(test::eventually([&] { return calls >= times; }));
}

void a_callback_mixes_into_silence_and_may_lock_and_pause(void** state) {
    static SDL_AudioSpec spec;
    spec = spec_with([](void*, Uint8* buffer, int) {
        const Uint8 loud[2] = {static_cast<Uint8>(spec.silence + 2 * ++calls), spec.silence};
        SDL_LockAudio();
        SDL_MixAudio(buffer, loud, sizeof loud, SDL_MIX_MAXVOLUME / 2);
        SDL_UnlockAudio();
        SDL_PauseAudio(calls == 3);
    });
    spec.silence = 0x80;
    spec.size = spec.samples;
    assert_int_equal(SDL_Init(SDL_INIT_AUDIO), 0);
    // SDL3, under sdl2-compat, would convert anything less than this before it is recorded.
    if (dlopen("libSDL3.so.0", RTLD_LAZY | RTLD_NOLOAD))
        spec = {44100, AUDIO_S16LSB, 2, 0, 256, 0, 256 * 4, spec.callback, nullptr};
    play_until_called(spec, 3);
    std::string played = Recording::of(state).finish();
    std::string expected;
    for (const int call : {1, 2, 3})
        expected += char(spec.silence + call) + std::string(spec.size - 1, char(spec.silence));
    assert_true(played.contains(expected));
    std::erase(played, char(spec.silence));
    assert_int_equal(played.size(), 3);
}

void the_lock_nests_and_keeps_the_callback_out(void**) {
    play_until_called(spec_with(count_call), 1);
    SDL_LockAudio();
    SDL_LockAudio();
    SDL_UnlockAudio();
    const int before = calls;
    SDL_Delay(20);
    assert_int_equal(calls, before);
    SDL_UnlockAudio();
    assert_true(test::eventually([&] { return calls > before; }));
}

void the_device_closes_while_the_game_holds_its_lock(void**) {
    for (const char* driver : {"disk", "dummy"}) {
        for (const int paused : {1, 0}) {
            setenv("SDL_AUDIODRIVER", driver, 1);
            play_until_called(spec_with(count_call), 1);
            SDL_PauseAudio(paused);
            SDL_LockAudio();
            SDL_Delay(30);
            const int before = calls;
            SDL_CloseAudio();
            SDL_UnlockAudio();
            assert_int_equal(calls, before);
        }
    }
}

void a_killed_thread_gives_up_the_lock(void**) {
    static std::atomic<bool> locked;
    play_until_called(spec_with(count_call), 1);
    SDL_Thread* thread = SDL_CreateThread(
        [](void*) {
            SDL_LockAudio();
            locked = true;
            SDL_Delay(UINT32_MAX);
            return 0;
        },
        nullptr);
    assert_true(test::eventually([] { return locked.load(); }));
    const int before = calls;
    SDL_KillThread(thread);
    assert_true(test::eventually([&] { return calls > before; }));
}

void quit_ends_the_callback_and_audio_opens_again(void**) {
    for (int round = 0; round < 3; ++round) {
        play_until_called(spec_with(count_call), 1);
        SDL_Quit();
        const int before = calls;
        SDL_CloseAudio();
        SDL_Delay(5);
        assert_int_equal(calls, before);
    }
}

void closing_inside_the_callback_ends_the_sound(void**) {
    play_until_called(spec_with([](void*, Uint8*, int) {
                          SDL_CloseAudio();
                          ++calls;
                      }),
                      1);
    SDL_Delay(10);
    assert_int_equal(calls, 1);
}

void the_driver_is_named_and_leaves_signals_alone(void**) {
    setenv("SDL_AUDIODRIVER", " Dummy ", 1);
    char name[16];
    assert_null(SDL_AudioDriverName(name, sizeof name));
    assert_int_equal(SDL_Init(SDL_INIT_AUDIO), 0);
    assert_string_equal(SDL_AudioDriverName(name, sizeof name), "dummy");
    assert_true(std::signal(SIGTERM, SIG_DFL) == SIG_DFL);
    assert_int_equal(SDL_AudioInit("disk"), 0);
    assert_string_equal(SDL_AudioDriverName(name, 3), "di");
}

// ALSA's null device stands for whatever sound system a machine has today. The others are led to nothing.
void a_sound_system_that_is_gone_is_replaced(void** state) {
    const test::ScratchFolder& folder = Recording::of(state).folder();
    std::ofstream(folder.file("alsa.conf")) << "pcm.default { type null }\n";
    setenv("ALSA_CONFIG_PATH", folder.file("alsa.conf").c_str(), 1);
    setenv("PULSE_SERVER", ("unix:" + folder.file("no-server")).c_str(), 1);
    for (const char* name : {"esd", "arts", "pulse"}) {
        setenv("SDL_AUDIODRIVER", name, 1);
        play_until_called(spec_with(count_call), 1);
        SDL_CloseAudio();
    }
}

void absurd_devices_are_refused_and_the_next_opens(void**) {
    assert_int_equal(SDL_OpenAudio(nullptr, nullptr), -1);
    const auto refused = [](auto change, const char* cause) {
        SDL_AudioSpec spec = spec_with(count_call);
        change(spec);
        return SDL_OpenAudio(&spec, nullptr) == -1 && std::strstr(SDL_GetError(), cause);
    };
    assert_true(refused([](auto& spec) { spec.freq = -1; }, "rate"));
    assert_true(refused([](auto& spec) { spec.freq = INT_MAX; }, "rate"));
    assert_true(refused([](auto& spec) { spec.format = 0x8020; }, "format"));
    assert_true(refused([](auto& spec) { spec.channels = 77; }, "channels"));
    assert_true(refused([](auto& spec) { spec.callback = nullptr; }, "callback"));
    play_until_called(spec_with(count_call), 1);
    assert_true(refused([](auto&) {}, "already"));
    assert_int_equal(SDL_GetAudioStatus(), SDL_AUDIO_PLAYING);
}

void absurd_conversions_are_refused(void**) {
    SDL_AudioCVT cvt{};
    assert_int_equal(SDL_BuildAudioCVT(nullptr, AUDIO_U8, 1, 8000, AUDIO_U8, 2, 8000), -1);
    assert_int_equal(SDL_BuildAudioCVT(&cvt, AUDIO_U8, 0, 8000, AUDIO_U8, 2, 8000), -1);
    assert_int_equal(SDL_BuildAudioCVT(&cvt, AUDIO_U8, 1, 0, AUDIO_U8, 1, 8000), -1);
    assert_int_equal(SDL_BuildAudioCVT(&cvt, AUDIO_U8, 1, 1, AUDIO_U8, 1, INT_MAX), -1);
    assert_int_equal(SDL_BuildAudioCVT(&cvt, 77, 1, 8000, AUDIO_U8, 1, 8000), -1);
    assert_int_equal(SDL_BuildAudioCVT(&cvt, AUDIO_U8, 1, 8000, AUDIO_S16, 2, 32000), 1);
    assert_int_equal(SDL_ConvertAudio(&cvt), -1);
    Uint8 byte = 0;
    cvt.buf = &byte;
    for (const int length : {-1, INT_MAX / 2}) {
        cvt.len = length;
        assert_int_equal(SDL_ConvertAudio(&cvt), -1);
    }
}

// Gives the samples, or else the error.
std::string load_without_seeking(const std::string& file) {
    SDL_RWops* stream = SDL_RWFromConstMem(file.data(), static_cast<int>(file.size()));
    stream->seek = nullptr;
    SDL_AudioSpec spec;
    Uint8* samples = nullptr;
    Uint32 length = 0;
    if (!SDL_LoadWAV_RW(stream, 1, &spec, &samples, &length)) return SDL_GetError();
    std::string sound(samples, samples + length);
    SDL_FreeWAV(samples);
    return sound;
}

void a_wav_loads_from_a_stream_that_cannot_seek(void**) {
    const std::string padded_chunk = test::chunk("note", "odd") + '\0';
    assert_true(load_without_seeking(test::pcm_file(1, 8000, 8, "sound", padded_chunk)) == "sound");
    const std::string long_sound(9 << 20, 'x');
    assert_true(load_without_seeking(test::pcm_file(2, 8000, 16, long_sound)) == long_sound);
}

void a_damaged_wav_is_refused_with_its_cause(void**) {
    const auto refused = [](const std::string& file, const char* cause) {
        return load_without_seeking(file).contains(cause);
    };
    const std::string file = test::pcm_file(1, 8000, 8, "sound");
    for (std::size_t size = 0; size < file.size(); ++size)
        assert_true(refused(file.substr(0, size), "cut short"));
    const std::string head = file.substr(0, 40);
    assert_true(refused(head + test::little_endian(1 << 30, 4) + "sound", "cut short"));
    assert_true(refused(head + test::little_endian(UINT32_MAX, 4) + "sound", "1 GiB"));
    assert_true(refused(test::pcm_file(0, 8000, 8, "sound"), "0 channels"));
    assert_true(refused(test::wav_file("tiny", "sound"), "too short"));
    assert_true(refused(test::wav_file(test::format_fields(2, 1, 8000, 4, 0), "sound"), "Cannot decode"));
    assert_null(SDL_LoadWAV("/nonexistent/a.wav", nullptr, nullptr, nullptr));
    assert_string_equal(SDL_GetError(), "Couldn't open /nonexistent/a.wav");
}

}  // namespace

int main() {
    const CMUnitTest tests[] = {
        RECORDED_TEST(a_callback_mixes_into_silence_and_may_lock_and_pause),
        RECORDED_TEST(the_lock_nests_and_keeps_the_callback_out),
        RECORDED_TEST(the_device_closes_while_the_game_holds_its_lock),
        RECORDED_TEST(a_killed_thread_gives_up_the_lock),
        RECORDED_TEST(quit_ends_the_callback_and_audio_opens_again),
        RECORDED_TEST(closing_inside_the_callback_ends_the_sound),
        RECORDED_TEST(the_driver_is_named_and_leaves_signals_alone),
        RECORDED_TEST(a_sound_system_that_is_gone_is_replaced),
        RECORDED_TEST(absurd_devices_are_refused_and_the_next_opens),
        cmocka_unit_test(absurd_conversions_are_refused),
        cmocka_unit_test(a_wav_loads_from_a_stream_that_cannot_seek),
        cmocka_unit_test(a_damaged_wav_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
