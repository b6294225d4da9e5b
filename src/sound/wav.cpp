#include "sound/wav.h"

#include <algorithm>

#include "support/file.h"
#include "support/text.h"

namespace hybrid::sound {
namespace {

constexpr int kFrameBytes = kChannels * sizeof(std::int16_t);
constexpr std::size_t kRoomForHeaders = 1 << 20;

std::string little_endian(std::uint32_t value, int bytes) {
    std::string text;
    for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> 8 * i);
    return text;
}

std::string chunk(const char* name, const std::string& content) {
    return name + little_endian(content.size(), 4) + content;
}

}  // namespace

Samples load_wav(const std::string& path) {
    const std::string bytes = read_file(path, kMostWavSamples * sizeof(std::int16_t) + kRoomForHeaders);
    SDL_AudioSpec spec{};
    Uint8* data = nullptr;
    Uint32 length = 0;
    if (!sdl2().LoadWAV_RW(sdl2().RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1, &spec,
                           &data, &length))
        throw sdl2_error(("cannot read " + path + " as a WAV").c_str());
    const Sdl2Owner<Uint8, &Sdl2::FreeWAV> owner(data);
    if (spec.format != AUDIO_S16SYS || spec.freq != kRate || spec.channels != kChannels)
        throw Error(
            format("%s is not 16-bit stereo at %d Hz, as save and --update write it", path.c_str(), kRate));
    Samples samples(length / sizeof(std::int16_t));
    std::copy_n(data, samples.size() * sizeof(std::int16_t), reinterpret_cast<Uint8*>(samples.data()));
    return samples;
}

void save_wav(const Samples& samples, const std::string& path) {
    constexpr int kPcm = 1;
    const std::string fields = little_endian(kPcm, 2) + little_endian(kChannels, 2) +
                               little_endian(kRate, 4) + little_endian(kRate * kFrameBytes, 4) +
                               little_endian(kFrameBytes, 2) + little_endian(16, 2);
    std::string data;
    for (const std::int16_t sample : samples) data += little_endian(sample, 2);
    replace_file(path, chunk("RIFF", "WAVE" + chunk("fmt ", fields) + chunk("data", data)));
}

}  // namespace hybrid::sound
