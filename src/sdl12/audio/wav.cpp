#include <algorithm>
#include <cstdlib>
#include <string>
#include <tuple>

#include "sdl12/abi.h"
#include "sdl12/audio/format.h"
#include "sdl12/system/rwops.h"
#include "support/text.h"

namespace sdl12 {
namespace {

using hybrid::Error;
using hybrid::Sdl2;
using hybrid::sdl2;

constexpr unsigned kPcm = 1;
constexpr unsigned kMicrosoftAdpcm = 2;
constexpr unsigned kImaAdpcm = 0x11;
constexpr int kMostChunks = 10000;

// From malloc, since games pass samples to free() and realloc().
class Buffer {
public:
    void resize(std::size_t size) {
        void* larger = std::realloc(bytes_.get(), std::max<std::size_t>(size, 1));
        if (!larger) throw std::bad_alloc();
        std::ignore = bytes_.release();
        bytes_.reset(static_cast<char*>(larger));
        size_ = size;
    }

    [[nodiscard]] char* data() const { return bytes_.get(); }
    [[nodiscard]] std::string_view view() const { return {data(), size_}; }
    std::uint8_t* release() { return reinterpret_cast<std::uint8_t*>(bytes_.release()); }

private:
    std::unique_ptr<char, void (*)(void*)> bytes_{nullptr, std::free};
    std::size_t size_ = 0;
};

std::uint32_t little_endian(std::string_view bytes) {
    std::uint32_t number = 0;
    for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte) number = number << 8 | std::uint8_t(*byte);
    return number;
}

// Goes through the chunks without ever seeking.
class RiffReader {
public:
    explicit RiffReader(RWops& stream) : stream_(stream) {
        const std::string first = read_word(), second = read_word();
        // SDL_mixer has taken the first word when it calls.
        const bool is_wave = second == "WAVE" || (first == "RIFF" && read_word() == "WAVE");
        if (!is_wave) throw Error("Unrecognized file type (not WAVE)");
        left_ = std::int64_t{little_endian(second == "WAVE" ? first : second)} - 4;
    }

    Buffer next_chunk(std::string_view wanted) {
        for (int i = 0; i < kMostChunks; ++i) {
            std::string name = read_word();
            // Some writers pad a chunk of odd length with a zero, and some do not.
            if (name[0] == '\0') name = name.substr(1) + read_word(1);
            Buffer contents = read_contents(little_endian(read_word()));
            if (name == wanted) return contents;
        }
        throw Error("The WAVE file has too many chunks");
    }

    // So that whatever follows in the stream can be read.
    void skip_the_rest() {
        if (stream_.seek && left_ > 0 && left_ <= INT32_MAX)
            stream_.seek(&stream_, static_cast<int>(left_), SEEK_CUR);
    }

private:
    void read(char* bytes, std::size_t count) {
        if (read_bytes(stream_, bytes, count) < count) throw Error("The WAVE file is cut short");
        left_ -= static_cast<std::int64_t>(count);
    }

    std::string read_word(std::size_t size = 4) {
        std::string word(size, '\0');
        read(word.data(), size);
        return word;
    }

    // In growing steps, so that memory follows what the stream holds and not what it claims.
    Buffer read_contents(std::size_t size) {
        constexpr std::size_t kFirstStep = 4 << 20;
        if (size > kMaxStreamBytes) throw Error("The WAVE file claims a chunk of over 1 GiB");
        Buffer contents;
        std::size_t done = 0;
        do {
            contents.resize(std::min(size, std::max(kFirstStep, 2 * done)));
            read(contents.data() + done, contents.view().size() - done);
            done = contents.view().size();
        } while (done < size);
        return contents;
    }

    RWops& stream_;
    std::int64_t left_ = 0;
};

std::string chunk(const char* name, std::string_view contents) {
    std::string bytes = name;
    for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(contents.size() >> shift);
    return bytes.append(contents).append(contents.size() % 2, '\0');
}

// SDL2's loader seeks and believes declared sizes, so it gets a tidy file of just these two chunks.
Buffer decode_adpcm(std::string_view format, std::string_view data) {
    if (data.size() > kMaxStreamBytes / 4) throw Error("The WAVE file holds over 1 GiB of sound");
    const std::string file = chunk("RIFF", "WAVE" + chunk("fmt ", format) + chunk("data", data));
    SDL_AudioSpec spec;
    Uint8* samples = nullptr;
    Uint32 length = 0;
    if (!sdl2().LoadWAV_RW(sdl2().RWFromConstMem(file.data(), file.size()), 1, &spec, &samples, &length))
        throw hybrid::sdl2_error("Cannot decode the WAVE file");
    const hybrid::Sdl2Owner<Uint8, &Sdl2::FreeWAV> owner(samples);
    Buffer decoded;
    decoded.resize(length);
    std::copy_n(samples, length, decoded.data());
    return decoded;
}

Buffer load(RiffReader& reader, AudioSpec& spec) {
    const Buffer format = reader.next_chunk("fmt ");
    const std::string_view fields = format.view();
    if (fields.size() < 16) throw Error("The WAVE file's format chunk is too short");
    const unsigned encoding = little_endian(fields.substr(0, 2));
    const unsigned channels = little_endian(fields.substr(2, 2));
    const unsigned rate = little_endian(fields.substr(4, 4));
    const unsigned bits = little_endian(fields.substr(14, 2));
    if (encoding != kPcm && encoding != kMicrosoftAdpcm && encoding != kImaAdpcm)
        throw Error(hybrid::format("Unknown WAVE data format: 0x%.4x", encoding));
    if (encoding == kPcm && bits != 8 && bits != 16)
        throw Error(hybrid::format("Unknown %u-bit PCM data format", bits));
    if (channels == 0 || channels > UINT8_MAX || rate == 0 || rate > INT32_MAX)
        throw Error(hybrid::format("The WAVE file claims %u channels at %u Hz", channels, rate));
    spec.freq = rate;
    spec.format = encoding == kPcm && bits == 8 ? kAudioU8 : kAudioS16Lsb;
    spec.channels = channels;
    spec.samples = 4096;
    Buffer data = reader.next_chunk("data");
    return encoding == kPcm ? std::move(data) : decode_adpcm(fields, data.view());
}

}  // namespace

SDL12_EXPORT(AudioSpec*, SDL_LoadWAV_RW,
             (RWops * source, int free_source, AudioSpec* spec, std::uint8_t** samples,
              std::uint32_t* length)) {
    if (!source) return nullptr;  // The error of opening it stands.
    const StreamOwner owner(free_source ? source : nullptr);
    if (!spec || !samples || !length) return fail(nullptr, "SDL_LoadWAV_RW() passed a NULL result");
    return guarded(nullptr, [&] {
        RiffReader reader(*source);
        AudioSpec found{};
        Buffer sound = load(reader, found);
        if (!free_source) reader.skip_the_rest();
        const std::size_t size = sound.view().size();
        *length = size - size % (sample_bytes(found.format) * found.channels);
        *samples = sound.release();
        *spec = found;
        return spec;
    });
}

SDL12_EXPORT(void, SDL_FreeWAV, (std::uint8_t* samples)) { std::free(samples); }

}  // namespace sdl12
