#pragma once

#include <bit>
#include <cstdint>

namespace sdl12 {

// A sample format is its width in bits, and these flags.
using AudioFormat = std::uint16_t;
constexpr AudioFormat kSignedSamples = 0x8000;
constexpr AudioFormat kBigEndianSamples = 0x1000;
constexpr AudioFormat kNativeOrder = std::endian::native == std::endian::big ? kBigEndianSamples : 0;

constexpr AudioFormat kAudioU8 = 8;
constexpr AudioFormat kAudioS8 = kSignedSamples | 8;
constexpr AudioFormat kAudioU16Lsb = 16;
constexpr AudioFormat kAudioS16Lsb = kSignedSamples | 16;
constexpr AudioFormat kAudioU16Msb = kBigEndianSamples | kAudioU16Lsb;
constexpr AudioFormat kAudioS16Msb = kBigEndianSamples | kAudioS16Lsb;

constexpr int sample_bytes(AudioFormat format) { return (format & 0xff) / 8; }

constexpr bool is_known(AudioFormat format) {
    return (format & ~kSignedSamples) == 8 || (format & ~(kSignedSamples | kBigEndianSamples)) == 16;
}

// Whether the bytes of a sample are in the other order than this machine's.
constexpr bool is_swapped(AudioFormat format) {
    return sample_bytes(format) == 2 && (format & kBigEndianSamples) != kNativeOrder;
}

// A sample as it lies in a buffer.
template <typename Number, bool kSwapped = false>
struct Sample {
    Number stored;

    // Wraps around if the value does not fit.
    static Sample of(int value) { return {reordered(static_cast<Number>(value))}; }
    [[nodiscard]] int value() const { return reordered(stored); }

    static Number reordered(Number number) { return kSwapped ? std::byteswap(number) : number; }
};

// Calls `visit` with a Sample of a known format.
template <typename Visitor>
auto visit_sample(AudioFormat format, Visitor visit) {
    const bool is_signed = format & kSignedSamples;
    if (sample_bytes(format) == 1)
        return is_signed ? visit(Sample<std::int8_t>{}) : visit(Sample<std::uint8_t>{});
    if (is_swapped(format))
        return is_signed ? visit(Sample<std::int16_t, true>{}) : visit(Sample<std::uint16_t, true>{});
    return is_signed ? visit(Sample<std::int16_t>{}) : visit(Sample<std::uint16_t>{});
}

// SDL_AudioSpec.
struct AudioSpec {
    int freq;
    AudioFormat format;
    std::uint8_t channels;
    std::uint8_t silence;
    std::uint16_t samples;
    std::uint16_t padding;
    std::uint32_t size;
    void (*callback)(void* userdata, std::uint8_t* stream, int length);
    void* userdata;
};

}  // namespace sdl12
