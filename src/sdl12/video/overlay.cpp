#include <algorithm>

#include "clock/clock.h"
#include "sdl12/abi.h"
#include "sdl12/surface/blit_cache.h"
#include "sdl12/video/state.h"
#include "video/pixel/resample.h"
#include "video/pixel/yuv.h"

namespace sdl12 {

class OverlayData;

struct Overlay {
    std::uint32_t format;
    int w, h;
    int planes;
    std::uint16_t* pitches;
    std::uint8_t** pixels;
    void* functions;
    OverlayData* data;
    std::uint32_t flags;
};

namespace {

using hybrid::Size;
using pixel::YuvFormat;

constexpr Masks kRgbMasks{0xff0000, 0xff00, 0xff, 0};

YuvFormat format_with_code(std::uint32_t four_letters) {
    constexpr std::array kCodes{"YV12", "IYUV", "YUY2", "UYVY", "YVYU"};
    for (std::size_t i = 0; i < kCodes.size(); ++i)
        if (std::memcmp(&four_letters, kCodes[i], 4) == 0) return static_cast<YuvFormat>(i);
    throw hybrid::Error("Unsupported YUV format");
}

// The scaler may read a little past the end.
SurfaceOwner rgb_surface(Size size) {
    const int spare_rows = pixel::Resampler::kOverreadBytes / 4 / size.w + 1;
    SurfaceOwner surface(create_surface(size.w, size.h + spare_rows, 32, kRgbMasks));
    surface->h = size.h;
    return surface;
}

}  // namespace

// An overlay is drawn into its surface, as classic does where the display has no overlays of its own.
class OverlayData {
public:
    OverlayData(Size size, std::uint32_t code, Surface& target)
        : size_(size), format_(format_with_code(code)), target_(target) {
        const bool planar = format_ == YuvFormat::yv12 || format_ == YuvFormat::iyuv;
        const Size chroma{(size.w + 1) / 2, (size.h + 1) / 2};
        bytes_.resize(chroma.area() * 8);
        pitches_ = {std::uint16_t(planar ? size.w : chroma.w * 4), std::uint16_t(chroma.w),
                    std::uint16_t(chroma.w)};
        planes_ = {bytes_.data(), bytes_.data() + size.area(), bytes_.data() + size.area() + chroma.area()};
        overlay = {code, size.w, size.h, planar ? 3 : 1, pitches_.data(), planes_.data(), nullptr, this, 0};
    }

    // Returns whether it went to the display.
    bool display(hybrid::Rect place) {
        const std::lock_guard lock(screen_mutex());
        if (!has_pixels(target_)) throw hybrid::Error("The overlay's surface has no pixels");
        const hybrid::Rect area = intersection(place, bounds_of(target_));
        if (area.empty()) return false;
        const hybrid::Rect part = area.moved(-place.x, -place.y);
        if (is_plain_rgb(*target_.format)) {
            draw(place.size(), part, view_of(target_).part(area, 4));
            BlitCache::forget_runs(target_);
            return update(area, nullptr);
        }
        if (!image_ || bounds_of(*image_).size() != area.size()) image_ = rgb_surface(area.size());
        Surface& image = *image_;
        draw(place.size(), part, view_of(image));
        if (!target_.format->palette || !is_screen(&target_))
            BlitCache::blit(image, bounds_of(image), target_, {area.x, area.y});
        return update(area, &image);
    }

    Overlay overlay{};

private:
    static bool is_plain_rgb(const PixelFormat& format) {
        return format.bytes_per_pixel == 4 && format.r_mask == kRgbMasks.r && format.g_mask == kRgbMasks.g &&
               format.b_mask == kRgbMasks.b;
    }

    // Programs may point the overlay at planes of their own.
    void convert_to(pixel::View target) const {
        pixel::YuvView source{format_, size_, {}, {}};
        std::copy_n(overlay.pixels, overlay.planes, source.planes.begin());
        std::copy_n(overlay.pitches, overlay.planes, source.pitches_bytes.begin());
        pixel::convert_yuv(source, target);
    }

    // Draws `part` of the frame at that size.
    void draw(Size size, hybrid::Rect part, pixel::View target) {
        if (size == size_ && part.size() == size_) return convert_to(target);
        if (!converted_) converted_ = rgb_surface(size_);
        convert_to(view_of(*converted_));
        if (size != scaled_size_) resampler_ = {size_, size, pixel::Sampling::area};
        scaled_size_ = size;
        resampler_.start(view_of(*converted_), part);
        resampler_.write(target);
    }

    // On a screen with few colours, the display gets the image with all of them.
    bool update(hybrid::Rect area, const Surface* image) {
        if (&target_ != screen_surface() || !video()->display) return false;
        const Rect rect = narrowed(area);
        if (target_.format->bits_per_pixel < 24)
            video()->display->overlay(view_of(*image), {area.x, area.y});
        else
            show(*video(), {&rect, 1}, hybrid::Update::whole);
        return true;
    }

    Size size_;
    YuvFormat format_;
    Surface& target_;
    std::vector<std::uint8_t> bytes_;
    std::array<std::uint16_t, 3> pitches_{};
    std::array<std::uint8_t*, 3> planes_{};

    SurfaceOwner converted_;
    SurfaceOwner image_;  // for a target in another format
    Size scaled_size_;
    pixel::Resampler resampler_;
};

SDL12_EXPORT(Overlay*, SDL_CreateYUVOverlay, (int width, int height, std::uint32_t format, Surface* target)) {
    return guarded(nullptr, [&] {
        if (!target) throw hybrid::Error("SDL_CreateYUVOverlay: passed a NULL surface");
        if (target->flags & surface_flag::kOpenGl)
            throw hybrid::Error("YUV overlays are not supported in OpenGL mode");
        hybrid::SoftwareScreen::check_size({width, height});
        return &(new OverlayData({width, height}, format, *target))->overlay;
    });
}

SDL12_EXPORT(int, SDL_LockYUVOverlay, (Overlay * overlay)) {
    return overlay ? 0 : fail(-1, "Passed NULL overlay");
}

// The planes are always at hand, so there is nothing to give back.
SDL12_EXPORT(void, SDL_UnlockYUVOverlay, (Overlay * overlay)) {
    if (!overlay) set_error("Passed NULL overlay");
}

SDL12_EXPORT(int, SDL_DisplayYUVOverlay, (Overlay * overlay, const Rect* place)) {
    if (!overlay || !place) return fail(-1, "Passed NULL overlay or dstrect");
    return guarded(-1, [&] {
        if (overlay->data->display(widened(*place))) hybrid::clock::frame_submitted(true);
        return 0;
    });
}

SDL12_EXPORT(void, SDL_FreeYUVOverlay, (Overlay * overlay)) {
    if (overlay) delete overlay->data;
}

}  // namespace sdl12
