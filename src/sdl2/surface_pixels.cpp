#include "sdl2/surface_pixels.h"

#include <sys/shm.h>

#include <cstdint>
#include <vector>

#include "host/backend.h"
#include "support/log.h"
#include "support/shared_library.h"

// Last, for their macros.
#include "host/native_window.h"
#ifdef SDL_VIDEO_DRIVER_X11
#include <X11/extensions/XShm.h>
#endif

namespace hybrid::plugin {
namespace {

class PrivatePixels final : public SurfacePixels {
public:
    PrivatePixels(Size size, int bytes_per_pixel)
        : size_(size), pitch_bytes_((size.w * bytes_per_pixel + 3) / 4 * 4), bytes_(pitch_bytes_ * size.h) {}

    [[nodiscard]] pixel::View view() override { return {bytes_.data(), pitch_bytes_, size_}; }

private:
    Size size_;
    std::ptrdiff_t pitch_bytes_;
    std::vector<std::uint8_t> bytes_;
};

#ifdef SDL_VIDEO_DRIVER_X11
#define HYBRID_XEXT(name) HYBRID_FUNCTION_IN(SharedLibrary("libXext.so.6"), name)

class SharedPixels final : public SurfacePixels {
public:
    // Throws Error unless the window is XRGB8888, on a server that can share memory with us.
    SharedPixels(SDL_Window* window, Size size) : window_(window) {
        const auto [display, drawable] = x_window_of(window);
        XWindowAttributes attributes{};
        HYBRID_XLIB(XGetWindowAttributes)(display, drawable, &attributes);
        if (attributes.depth != 24 || attributes.visual->red_mask != 0xff0000 ||
            !HYBRID_XEXT(XShmQueryExtension)(display))
            throw Error("the server or the window's visual is unfit");
        image_.reset(HYBRID_XEXT(XShmCreateImage)(display, attributes.visual, attributes.depth, ZPixmap,
                                                  nullptr, &segment_, size.w, size.h));
        if (!image_ || image_->bits_per_pixel != 32) throw Error("the server has no 32-bit images");

        segment_.shmid = shmget(IPC_PRIVATE, std::size_t(image_->bytes_per_line) * size.h, IPC_CREAT | 0600);
        void* const address = shmat(segment_.shmid, nullptr, 0);
        if (reinterpret_cast<std::intptr_t>(address) != -1) memory_.reset(address);
        image_->data = segment_.shmaddr = static_cast<char*>(memory_.get());
        const XErrorTrap trap;
        if (memory_) HYBRID_XEXT(XShmAttach)(display, &segment_);
        sync_(display, False);
        // A server on another machine may have the extension too.
        shmid_ds state{};
        shmctl(segment_.shmid, IPC_STAT, &state);
        shmctl(segment_.shmid, IPC_RMID, nullptr);
        if (state.shm_nattch < 2) throw Error("the server has not attached it");
        display_ = display;
        context_ = DefaultGCOfScreen(attributes.screen);
    }

    ~SharedPixels() override { detach_(display_, &segment_); }

    [[nodiscard]] pixel::View view() override {
        return {static_cast<std::uint8_t*>(memory_.get()),
                image_->bytes_per_line,
                {image_->width, image_->height}};
    }

    bool put(std::span<const Rect> areas) override {
        // SDL2 may have made it anew.
        const auto [display, drawable] = x_window_of(window_);
        for (const Rect area : areas)
            if (!area.empty())
                put_(display, drawable, context_, image_.get(), area.x, area.y, area.x, area.y, area.w,
                     area.h, False);
        sync_(display, False);
        return true;
    }

private:
    decltype(&XShmPutImage) put_ = HYBRID_XEXT(XShmPutImage);
    decltype(&XShmDetach) detach_ = HYBRID_XEXT(XShmDetach);
    decltype(&XSync) sync_ = HYBRID_XLIB(XSync);
    SDL_Window* window_;
    Display* display_ = nullptr;
    GC context_ = nullptr;
    XShmSegmentInfo segment_{};
    std::unique_ptr<XImage, decltype(&XFree)> image_{nullptr, HYBRID_XLIB(XFree)};
    std::unique_ptr<void, int (*)(const void*)> memory_{nullptr, shmdt};
};
#endif

}  // namespace

std::unique_ptr<SurfacePixels> SurfacePixels::create([[maybe_unused]] SDL_Window* window, Size size,
                                                     pixel::ScreenFormat format,
                                                     [[maybe_unused]] bool shared) {
#ifdef SDL_VIDEO_DRIVER_X11
    try {
        if (shared && current_backend().is_x11 && format == pixel::ScreenFormat::xrgb8888)
            return std::make_unique<SharedPixels>(window, size);
    } catch (const Error& error) {
        log::info("the surface's memory is not shared with the X server: %s", error.what());
    }
#endif
    return std::make_unique<PrivatePixels>(size, pixel::bytes_per_pixel(format));
}

}  // namespace hybrid::plugin
