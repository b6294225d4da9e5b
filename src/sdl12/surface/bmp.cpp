// SDL2 decodes and encodes. This file keeps it to the files that classic takes, and to classic's results.

#include <array>
#include <string>

#include "sdl12/abi.h"
#include "sdl12/surface/blit_plan.h"
#include "sdl12/surface/format.h"
#include "sdl12/system/rwops.h"

namespace sdl12 {
namespace {

using hybrid::Error;
using hybrid::sdl2;
using Sdl2Surface = hybrid::Sdl2Owner<SDL_Surface, &hybrid::Sdl2::FreeSurface>;

constexpr std::uint32_t kSignature = 'B' | 'M' << 8;
constexpr std::uint32_t kOldHeaderBytes = 12;
constexpr int kCompressionOffset = 30;
constexpr std::uint32_t kUncompressed = 0;
constexpr std::uint32_t kBitFields = 3;

struct Header {
    std::int64_t pixels_offset, width, height;
    int depth;
    std::uint32_t compression;
};

std::uint32_t number_at(SDL_RWops* file, std::int64_t offset, std::size_t bytes) {
    std::uint32_t number = 0;
    if (file->seek(file, offset, RW_SEEK_SET) < 0 || file->read(file, &number, bytes, 1) != 1)
        throw Error("Error reading from datastream: the BMP file ends early");
    return number;
}

Header read_header(SDL_RWops* file) {
    if (number_at(file, 0, 2) != kSignature) throw Error("File is not a Windows BMP file");
    const auto field = [&](int offset) -> std::int64_t {
        return static_cast<std::int32_t>(number_at(file, offset, 4));
    };
    const auto short_field = [&](int offset) -> int { return number_at(file, offset, 2); };
    const std::int64_t pixels_offset = number_at(file, 10, 4);
    if (field(14) == kOldHeaderBytes)
        return {pixels_offset, short_field(18), short_field(20), short_field(24), kUncompressed};
    if (field(14) < 40) throw Error("BMP file with an unknown kind of header");
    return {pixels_offset, field(18), std::abs(field(22)), short_field(28),
            number_at(file, kCompressionOffset, 4)};
}

// SDL2 would first allocate and clear whatever size the header claims.
void check(const Header& header, SDL_RWops* file) {
    if (header.compression != kUncompressed && header.compression != kBitFields)
        throw Error("Compressed BMP files not supported");
    constexpr std::array kDepths{1, 4, 8, 15, 16, 24, 32};
    if (std::find(kDepths.begin(), kDepths.end(), header.depth) == kDepths.end())
        throw Error(std::to_string(header.depth) + "-bpp BMP images are not supported");
    if (header.width <= 0 || header.height == 0 || header.width > kMaxWidth || header.height > kMaxHeight)
        throw Error("BMP file with bad dimensions (" + std::to_string(header.width) + "x" +
                    std::to_string(header.height) + ")");

    const std::int64_t row_bytes = (header.width * (header.depth == 15 ? 16 : header.depth) + 7) / 8;
    const std::int64_t end = header.pixels_offset + (row_bytes + 3) / 4 * 4 * (header.height - 1) + row_bytes;
    if (end > std::int64_t{kMaxStreamBytes}) throw Error("BMP file is too large");
    number_at(file, end - 1, 1);
}

// Classic takes any colour masks and no alpha mask, where SDL2 takes only those it knows. So our copy of the
// header says that there are none.
Masks take_masks(const Header& header, SDL_RWops* file) {
    file->seek(file, kCompressionOffset, RW_SEEK_SET);
    if (header.compression == kBitFields) file->write(file, &kUncompressed, sizeof kUncompressed, 1);
    if (header.depth <= 8) return {};
    if (header.compression != kBitFields || header.depth == 24)
        return header.depth <= 16 ? Masks{0x7c00, 0x03e0, 0x001f, 0} : Masks{0xff0000, 0xff00, 0xff, 0};
    return {number_at(file, 54, 4), number_at(file, 58, 4), number_at(file, 62, 4), 0};
}

// SDL2 gives a byte for each pixel, but sdl2-compat keeps the file's rows, leftmost pixel in the high bits.
void unpack(const std::uint8_t* packed, int bits, std::span<std::uint8_t> row) {
    for (std::size_t x = 0; x < row.size(); ++x)
        row[x] = packed[x * bits / 8] >> (8 - bits - x * bits % 8) & ((1 << bits) - 1);
}

// Small depths are widened to 8 bits.
SurfaceOwner adopt(const SDL_Surface& decoded, int depth, Masks masks) {
    const SDL_PixelFormat& format = *decoded.format;
    SurfaceOwner surface(create_surface(decoded.w, decoded.h, std::max(depth, 8), masks));

    for (int y = 0; y < surface->h; ++y) {
        const auto* from = static_cast<const std::uint8_t*>(decoded.pixels) + std::size_t(y) * decoded.pitch;
        auto* to = static_cast<std::uint8_t*>(surface->pixels) + std::size_t(y) * surface->pitch;
        if (format.BitsPerPixel < 8)
            unpack(from, format.BitsPerPixel, {to, std::size_t(surface->w)});
        else
            std::memcpy(to, from, std::min<std::size_t>(surface->pitch, decoded.pitch));
    }
    if (Palette* palette = surface->format->palette; palette && format.palette) {
        palette->ncolors = std::min(format.palette->ncolors, kPaletteSize);
        std::transform(format.palette->colors, format.palette->colors + palette->ncolors, palette->colors,
                       [](SDL_Color color) { return Color{color.r, color.g, color.b, 0}; });
    }
    return surface;
}

// If the spare byte of every 32-bit pixel is 0, SDL2 makes them all 255, and colour keys would not match.
void restore_spare_bytes(const Header& header, SDL_RWops* file, const Surface& surface) {
    if (header.depth != 32) return;
    const std::span pixels(static_cast<std::uint32_t*>(surface.pixels), std::size_t(surface.w) * surface.h);
    const std::int64_t end = header.pixels_offset + pixels.size_bytes();
    if (number_at(file, end - 1, 1) != 0) return;
    if (std::all_of(pixels.begin(), pixels.end(), [](std::uint32_t pixel) { return pixel >> 24 == 255; }))
        for (std::uint32_t& pixel : pixels) pixel &= 0xffffff;
}

Surface* load(SDL_RWops* file) {
    const Header header = read_header(file);
    check(header, file);
    const Masks masks = take_masks(header, file);
    file->seek(file, 0, RW_SEEK_SET);
    const Sdl2Surface decoded(sdl2().LoadBMP_RW(file, 0));
    if (!decoded) throw hybrid::sdl2_error("Cannot load the BMP file");
    SurfaceOwner surface = adopt(*decoded, header.depth, masks);
    restore_spare_bytes(header, file, *surface);
    return surface.release();
}

// The surface has a palette or is RGB888.
void encode(const Surface& surface, RWops& stream) {
    const PixelFormat& format = *surface.format;
    const Sdl2Surface view(sdl2().CreateRGBSurfaceWithFormatFrom(
        surface.pixels, surface.w, surface.h, format.bits_per_pixel, surface.pitch,
        format.palette ? SDL_PIXELFORMAT_INDEX8 : SDL_PIXELFORMAT_BGR24));
    if (!view) throw hybrid::sdl2_error("Cannot save the BMP file");
    if (SDL_Palette* palette = view->format->palette) {
        const std::span colors = colors_of(format);
        palette->ncolors = colors.size();
        std::transform(colors.begin(), colors.end(), palette->colors,
                       [](Color color) { return SDL_Color{color.r, color.g, color.b, color.unused}; });
    }
    Sdl2Stream file(stream);
    if (sdl2().SaveBMP_RW(view.get(), file.get(), 0) < 0)
        throw hybrid::sdl2_error("Cannot save the BMP file");
    file.flush();
}

// Other formats are blitted onto black, so their key and alpha take effect.
void save(const Surface& surface, RWops& stream) {
    const PixelFormat& format = *surface.format;
    const bool empty = bounds_of(surface).empty();
    if (!empty && !has_pixels(surface)) throw Error("Cannot save the BMP file: the surface has no pixels");
    if (format.palette && format.bits_per_pixel != 8)
        throw Error(std::to_string(format.bits_per_pixel) + " bpp BMP files not supported");
    if (format.palette || (format.bits_per_pixel == 24 && format.r_mask == 0xff0000 && format.b_mask == 0xff))
        return encode(surface, stream);

    const SurfaceOwner converted(create_surface(surface.w, surface.h, 24, {}));
    if (!empty)
        BlitPlan(format, flags_of(surface), *converted->format)
            .draw(surface, bounds_of(surface), *converted, {});
    encode(*converted, stream);
}

}  // namespace

SDL12_EXPORT(Surface*, SDL_LoadBMP_RW, (RWops * stream, int free_stream)) {
    if (!stream) return nullptr;  // the error of the failed SDL_RWFromFile stands
    const StreamOwner owner(free_stream ? stream : nullptr);
    Sdl2Stream file(*stream);
    Surface* surface = guarded(nullptr, [&] { return load(file.get()); });
    if (!surface) file.rewind();
    return surface;
}

SDL12_EXPORT(int, SDL_SaveBMP_RW, (Surface * surface, RWops* stream, int free_stream)) {
    if (!stream) return -1;
    StreamOwner owner(free_stream ? stream : nullptr);
    if (!surface) return fail(-1, "SDL_SaveBMP_RW: passed a NULL surface");
    return guarded(-1, [&] {
        save(*surface, *stream);
        // A full disk may only show when the last buffer is written.
        if (owner && stream->close && stream->close(owner.release()) < 0)
            throw Error("Error writing to datastream");
        return 0;
    });
}

}  // namespace sdl12
