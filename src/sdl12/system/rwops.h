#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <vector>

#include "host/sdl2.h"

namespace sdl12 {

// SDL_RWops. Programs fill it in themselves, and may leave null what they do not need.
struct RWops {
    int (*seek)(RWops* stream, int offset, int whence);
    int (*read)(RWops* stream, void* objects, int size, int count);
    int (*write)(RWops* stream, const void* objects, int size, int count);
    int (*close)(RWops* stream);
    std::uint32_t type;
    union {
        struct {
            int autoclose;
            std::FILE* fp;
        } stdio;
        struct {
            std::uint8_t *base, *here, *stop;
        } mem;
        SDL_RWops* sdl2;
    } hidden;
};

struct StreamCloser {
    void operator()(RWops* stream) const {
        if (stream->close) stream->close(stream);
    }
};

// For the `freesrc` of a loader: const StreamOwner owner(free_source ? source : nullptr);
using StreamOwner = std::unique_ptr<RWops, StreamCloser>;

// The most that we take from one stream.
constexpr std::size_t kMaxStreamBytes = 1uz << 30;

// Reads until there are `count` bytes or the stream ends, and gives their number.
std::size_t read_bytes(RWops& stream, void* bytes, std::size_t count);

// A 1.2 stream, from where it stands, as a file for SDL2's decoders and encoders; call them with freesrc = 0.
// The stream need not seek, since the bytes are kept here. It is read no further than SDL2 reads.
class Sdl2Stream {
public:
    explicit Sdl2Stream(RWops& stream);
    Sdl2Stream(const Sdl2Stream&) = delete;
    Sdl2Stream& operator=(const Sdl2Stream&) = delete;

    SDL_RWops* get() { return &adaptor_; }

    // After decoding has failed: puts the stream back where it stood, if it can seek.
    void rewind();

    // After encoding: writes all to the stream. Throws Error if it does not take it.
    void flush();

private:
    static Sdl2Stream& of(SDL_RWops* adaptor);
    void fill_to(std::size_t size);
    Sint64 seek(Sint64 offset, int whence);
    std::size_t read(void* objects, std::size_t size, std::size_t count);
    std::size_t write(const void* objects, std::size_t size, std::size_t count);

    RWops& stream_;
    SDL_RWops adaptor_{};
    std::vector<std::uint8_t> bytes_;
    std::size_t position_ = 0;
};

}  // namespace sdl12
