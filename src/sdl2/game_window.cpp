#include "sdl2/game_window.h"

#include <array>
#include <utility>

#include "support/lasting.h"
#include "support/log.h"

namespace hybrid::plugin {
namespace {

constexpr const char* kScaledMark = "sdl-hybrid";

bool window_is_multiplied() {
    const WindowSetting chosen = settings().window;
    return chosen.kind == WindowSetting::Kind::multiple && chosen.multiple > 1;
}

SDL_Event size_event(Uint32 window_id, SDL_WindowEventID kind, Size size) {
    SDL_Event event = input::event_of_type(SDL_WINDOWEVENT);
    event.window.windowID = window_id;
    event.window.event = kind;
    event.window.data1 = size.w;
    event.window.data2 = size.h;
    return event;
}

}  // namespace

std::recursive_mutex& screen_mutex() {
    static Lasting<std::recursive_mutex> mutex;
    return mutex.object;
}

void GameWindow::SurfaceDeleter::operator()(SDL_Surface* surface) const {
    surface->flags &= ~SDL_DONTFREE;
    sdl2().FreeSurface(surface);
}

bool GameWindow::is_scaled(Uint32 window_id) {
    SDL_Window* window = sdl2().GetWindowFromID(window_id);
    return window && sdl2().GetWindowData(window, kScaledMark);
}

Screen* GameWindow::screen() const {
    if (display_) return display_.get();
    return gl_screen_.get();
}

std::optional<Source> GameWindow::source() const { return screen() ? std::optional(source_) : std::nullopt; }

void GameWindow::take_over(Source source, Driver driver) {
    const std::lock_guard lock(screen_mutex());
    source_ = source;
    requested.flags = sdl2().GetWindowFlags(handle_) & kOwnFlags;
    // On KMSDRM the real size is a display mode's, whatever the program asked for.
    const bool got_its_size = !fullscreen_flags() && !current_backend().remakes_surfaces;
    if (got_its_size || requested.size.empty()) requested.size = real_size();
    format_ = settings().depth == 16 ? pixel::ScreenFormat::rgb565 : pixel::ScreenFormat::xrgb8888;
    // So far the program may have seen the size of the display mode that SDL2 chose.
    announced_size_ = born_enlarged ? requested.size : real_size();
    // A drawable that was finer than the window's points now has their size.
    if (source == Source::gl && is_dense()) announced_size_ = {};
    const SoftwareScreen::Mode mode = mode_of(wanted_size());
    SoftwareScreen::check_size(mode.window.game_size);
    try {
        if (source == Source::software && SoftwareScreen::needs_gl(driver)) gl::add_gl_to(handle_);
        // SDL2 learns from an event how much room the window's frame takes.
        if (!has_real_size()) sdl2().PumpEvents();
        if (source == Source::gl)
            gl_screen_ = std::make_unique<GlScreen>(mode.window, handle_);
        else
            display_ = std::make_unique<SoftwareScreen>(mode, handle_, driver);
    } catch (const Error&) {
        hand_back();
        throw;
    }
    sdl2().SetWindowData(handle_, kScaledMark, this);
    keep_on_display();
    if (has_real_size() && window_is_multiplied())
        log::warn("This window is not enlarged, since the program follows the size of its window or display");
}

void GameWindow::hand_back() {
    const std::lock_guard lock(screen_mutex());
    display_.reset();
    gl_screen_.reset();
    sdl2().SetWindowData(handle_, kScaledMark, nullptr);
    sdl2().SetWindowFullscreen(handle_, 0);
    if (real_size() != requested.size) {
        sdl2().SetWindowSize(handle_, requested.size.w, requested.size.h);
        const Point position =
            requested.position.value_or(Point{SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED});
        sdl2().SetWindowPosition(handle_, position.x, position.y);
    }
    sdl2().SetWindowResizable(handle_, requested.flags & SDL_WINDOW_RESIZABLE ? SDL_TRUE : SDL_FALSE);
    sdl2().SetWindowFullscreen(handle_, fullscreen_flags());
}

void GameWindow::drop_surface() {
    const std::lock_guard lock(screen_mutex());
    if (display_) display_->end_bypass();
    surface_.reset();
    pixels_.reset();
}

Uint32 GameWindow::pixel_format() const {
    return format_ == pixel::ScreenFormat::rgb565 ? SDL_PIXELFORMAT_RGB565 : SDL_PIXELFORMAT_XRGB8888;
}

void GameWindow::apply_requested() {
    set_size(wanted_size());
    keep_on_display();
}

void GameWindow::follow(input::Events& out) {
    const bool fullscreen = screen()->window().fullscreen();
    const bool back_from_fullscreen = std::exchange(was_fullscreen_, fullscreen) && !fullscreen;
    if (has_real_size()) {
        if (back_from_fullscreen) set_size(requested.size);
        if (const Size upright = chosen_rotation().of(real_size()); upright != size()) set_size(upright);
    }
    if (std::exchange(announced_size_, size()) == size()) return;
    out.push_back(size_event(id(), SDL_WINDOWEVENT_SIZE_CHANGED, size()));
    // As in SDL2, the program's own SDL_SetWindowSize does not count as a resize.
    if (size() != requested.size || back_from_fullscreen)
        out.push_back(size_event(id(), SDL_WINDOWEVENT_RESIZED, size()));
    if (!fullscreen && !fullscreen_flags()) requested.size = size();
}

SDL_Surface* GameWindow::surface() {
    const std::lock_guard lock(screen_mutex());
    if (surface_is_valid()) return surface_.get();
    drop_surface();
    pixels_ = SurfacePixels::create(handle_, size(), format_, display_ && display_->driver() == Driver::soft);
    const pixel::View view = pixels_->view();
    surface_.reset(sdl2().CreateRGBSurfaceWithFormatFrom(view.pixels, size().w, size().h,
                                                         8 * pixel::bytes_per_pixel(format_),
                                                         view.pitch_bytes, pixel_format()));
    if (!surface_) throw sdl2_error("Cannot make the window's surface");
    // Many programs pass it to SDL_FreeSurface.
    surface_->flags |= SDL_DONTFREE;
    return surface_.get();
}

void GameWindow::update(std::span<const Rect> areas, Update kind) {
    if (!surface_is_valid())
        throw Error("The window's surface is no longer valid: call SDL_GetWindowSurface");
    if (!display_->bypass(pixels_->view(), [&] { return pixels_->put(areas); }))
        display_->update(pixels_->view(), areas, kind);
}

bool GameWindow::has_real_size() const {
    if (fullscreen_flags()) return fullscreen_flags() == SDL_WINDOW_FULLSCREEN_DESKTOP;
    // A multiple enlarges a GL picture. If the program followed its window, that would grow without end.
    return requested.flags & SDL_WINDOW_RESIZABLE && !(source_ == Source::gl && window_is_multiplied());
}

Size GameWindow::real_size() const {
    Size size;
    sdl2().GetWindowSize(handle_, &size.w, &size.h);
    return size;
}

bool GameWindow::is_dense() const {
    Size pixels;
    sdl2().GetWindowSizeInPixels(handle_, &pixels.w, &pixels.h);
    return pixels != real_size();
}

Size GameWindow::wanted_size() const {
    if (fullscreen_flags() == SDL_WINDOW_FULLSCREEN_DESKTOP) return chosen_rotation().of(real_size());
    return fullscreen_flags() && !requested.fullscreen_size.empty() ? requested.fullscreen_size
                                                                    : requested.size;
}

SoftwareScreen::Mode GameWindow::mode_of(Size size) const {
    return {{.game_size = size,
             .fullscreen = fullscreen_flags() != 0,
             .game_resizes = has_real_size(),
             .own_size = source_ == Source::gl && !(has_real_size() && window_is_multiplied()),
             .position = requested.position},
            format_};
}

bool GameWindow::surface_is_valid() const {
    return surface_ && Size{surface_->w, surface_->h} == size() && surface_->format->format == pixel_format();
}

void GameWindow::set_size(Size size) {
    const std::lock_guard lock(screen_mutex());
    if (gl_screen_) return gl_screen_->set_mode(mode_of(size).window);
    display_->set_mode(mode_of(size));
    // A new mode is black, and a program whose size has not changed sees no reason to draw again.
    if (surface_is_valid()) update(std::array{Rect::of(size)}, Update::whole);
}

// The program chose its position for a smaller window.
void GameWindow::keep_on_display() {
    const Size real = real_size();
    SDL_Rect room{};
    if (!requested.position || screen()->window().fullscreen() || real == size() ||
        sdl2().GetDisplayUsableBounds(sdl2().GetWindowDisplayIndex(handle_), &room) < 0)
        return;
    const Point inside{std::max(std::min(requested.position->x, room.x + room.w - real.w), room.x),
                       std::max(std::min(requested.position->y, room.y + room.h - real.h), room.y)};
    if (inside != *requested.position) sdl2().SetWindowPosition(handle_, inside.x, inside.y);
}

}  // namespace hybrid::plugin
