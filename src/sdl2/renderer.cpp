#include "sdl2/renderer.h"

#include <cmath>
#include <string_view>

#include "support/log.h"

namespace hybrid::plugin {
namespace {

// Makes the window the target while it lives.
class WindowAsTarget {
public:
    explicit WindowAsTarget(SDL_Renderer* renderer) : renderer_(renderer) {
        if (target_) sdl2().SetRenderTarget(renderer_, nullptr);
    }
    WindowAsTarget(const WindowAsTarget&) = delete;
    WindowAsTarget& operator=(const WindowAsTarget&) = delete;
    ~WindowAsTarget() {
        if (target_) sdl2().SetRenderTarget(renderer_, target_);
    }

private:
    SDL_Renderer* renderer_;
    SDL_Texture* target_ = sdl2().GetRenderTarget(renderer_);
};

// Keeps the fraction for the next step.
int scaled_step(int step, float scale, float& left_over) {
    float whole = 0;
    if (step != 0) left_over = std::modf(left_over + step / scale, &whole);
    return static_cast<int>(whole);
}

}  // namespace

Renderer::Renderer(SDL_Window* window, Size size, int index, Uint32 flags)
    : window_(window), handle_(create(size, index, flags)) {
    SDL_RendererInfo info{};
    sdl2().GetRendererInfo(handle_, &info);
    const std::string_view name = info.name;
    log::info("renderer: %s, at %dx%d", info.name, size.w, size.h);
    try {
        if (name != "software" && !name.starts_with("opengl"))
            throw Error("its renderer is neither GL nor software");
        if (name != "software") {
            context_ = sdl2().GL_GetCurrentContext();
            framebuffer_.emplace(hidden_.get());
        }
        is_gles_ = name.starts_with("opengles");
        resize(size);
    } catch (const std::exception&) {
        sdl2().DestroyRenderer(handle_);
        throw;
    }
}

SDL_Renderer* Renderer::create(Size size, int index, Uint32 flags) {
    SDL_Renderer* renderer = nullptr;
    if (current_backend().fills_display) {
        asked_surface_for_vsync_ = sdl2().GetHintBoolean(
            SDL_HINT_RENDER_VSYNC, flags & SDL_RENDERER_PRESENTVSYNC ? SDL_TRUE : SDL_FALSE);
        renderer = sdl2().CreateSoftwareRenderer(surface_.emplace(size).handle());
    } else {
        hidden_ = open_hidden_window(size, 0);
        renderer = sdl2().CreateRenderer(hidden_.get(), index, flags);
    }
    if (!renderer) throw Error(sdl2().GetError());
    return renderer;
}

// SDL2 would make the context current on the hidden window itself.
DeferredDrawing& Renderer::drawing() {
    if (context_ && sdl2().GL_GetCurrentContext() != context_) framebuffer_->bind(context_);
    return drawing_;
}

void Renderer::resize(Size size) {
    if (size == size_) return;
    if (!size_.empty()) {
        drawing().before_state_change();
        if (surface_) {
            const WindowAsTarget target(handle_);
            surface_->resize(size, handle_);
        } else {
            sdl2().SetWindowSize(hidden_.get(), size.w, size.h);
        }
    }
    size_ = size;
    // A hidden window has no pixels that GL must keep, or GL learns its new size late or never.
    if (context_) framebuffer_->move_offscreen(context_, size);
}

void Renderer::present(SoftwareScreen& screen) {
    if (const DeferredDrawing::Copy* frame = drawing().frame()) {
        const bool is_rgb565 = frame->pixels->format == SDL_PIXELFORMAT_RGB565;
        const pixel::ConstView pixels = frame->pixels->view();
        return screen.show_frame(is_rgb565 ? pixels : as_xrgb8888(pixels, frame->pixels->format),
                                 is_rgb565 ? pixel::ScreenFormat::rgb565 : pixel::ScreenFormat::xrgb8888,
                                 frame->place);
    }
    drawing_.before_reading();
    screen.show_frame(read_window(), pixel::ScreenFormat::xrgb8888, Rect::of(size_));
}

std::chrono::nanoseconds Renderer::until_refresh() {
    SDL_RendererInfo info{};
    sdl2().GetRendererInfo(handle_, &info);
    if (!(info.flags & SDL_RENDERER_PRESENTVSYNC || asked_surface_for_vsync_) || !window_) return {};
    const auto now = std::chrono::steady_clock::now();
    last_refresh_ = std::max(
        last_refresh_ + std::chrono::nanoseconds(std::chrono::seconds(1)) / refresh_rate_of(window_), now);
    return last_refresh_ - now;
}

void Renderer::to_logical(SDL_Event& event) {
    const bool is_motion = event.type == SDL_MOUSEMOTION;
    const bool is_button = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
    if ((!is_motion && !is_button) || !window_ || event.motion.windowID != sdl2().GetWindowID(window_))
        return;
    drawing();
    const WindowAsTarget target(handle_);
    Size logical;
    sdl2().RenderGetLogicalSize(handle_, &logical.w, &logical.h);
    if (logical.empty()) return;

    // Both kinds of event have their position in the same place.
    SDL_FPoint at{};
    SDL_FPoint far{};
    constexpr int kSpan = 1 << 10;
    sdl2().RenderWindowToLogical(handle_, event.motion.x, event.motion.y, &at.x, &at.y);
    sdl2().RenderWindowToLogical(handle_, event.motion.x + kSpan, event.motion.y + kSpan, &far.x, &far.y);
    event.motion.x = static_cast<int>(at.x);
    event.motion.y = static_cast<int>(at.y);
    if (!is_motion || !sdl2().GetHintBoolean(SDL_HINT_MOUSE_RELATIVE_SCALING, SDL_TRUE)) return;
    event.motion.xrel = scaled_step(event.motion.xrel, kSpan / (far.x - at.x), motion_left_over_.x);
    event.motion.yrel = scaled_step(event.motion.yrel, kSpan / (far.y - at.y), motion_left_over_.y);
}

// SDL_RenderReadPixels would leave out all that lies outside the viewport, and copy the rest three times.
pixel::ConstView Renderer::read_window() {
    const WindowAsTarget target(handle_);
    sdl2().RenderFlush(handle_);
    if (!context_) {
        const SDL_Surface* surface = surface_ ? surface_->handle() : sdl2().GetWindowSurface(hidden_.get());
        if (!surface) throw sdl2_error("Cannot read the renderer's picture");
        return as_xrgb8888(
            {static_cast<const std::uint8_t*>(surface->pixels), surface->pitch, {surface->w, surface->h}},
            surface->format->format);
    }
    if (read_.size != size_) read_ = pixel::Image(size_);
    GlFramebuffer::read_pixels(read_, is_gles_);
    const pixel::ConstView bottom_first =
        as_xrgb8888(read_.view(), is_gles_ ? SDL_PIXELFORMAT_RGBA32 : SDL_PIXELFORMAT_BGRA32);
    return {bottom_first.row(size_.h - 1), -bottom_first.pitch_bytes, size_};
}

pixel::ConstView Renderer::as_xrgb8888(pixel::ConstView pixels, Uint32 format) {
    if (format == SDL_PIXELFORMAT_XRGB8888 || format == SDL_PIXELFORMAT_ARGB8888) return pixels;
    if (converted_.size != pixels.size) converted_ = pixel::Image(pixels.size);
    sdl2().ConvertPixels(pixels.size.w, pixels.size.h, format, pixels.pixels, pixels.pitch_bytes,
                         SDL_PIXELFORMAT_ARGB8888, converted_.pixels.data(), pixels.size.w * 4);
    return converted_.view();
}

}  // namespace hybrid::plugin
