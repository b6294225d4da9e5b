#include "video/hybrid/software_screen.h"

#include <array>
#include <utility>

#include "clock/time_base.h"
#include "support/log.h"
#include "support/text.h"

namespace hybrid {
namespace {

// A window without GL makes the pipeline fall back to hybrid-soft.
std::unique_ptr<Window> open_window(const WindowRequest& request, const char* title, Driver driver) {
    SoftwareScreen::check_size(request.game_size);
    if (SoftwareScreen::needs_gl(driver)) {
        try {
            const gl::CreationScope scope;
            return std::make_unique<Window>(request, title, SDL_WINDOW_OPENGL | SDL_WINDOW_ALLOW_HIGHDPI);
        } catch (const Error& error) {
            if (!current_backend().has_framebuffer) throw;
            log::info("%s", error.what());
        }
    }
    return std::make_unique<Window>(request, title, 0);
}

std::unique_ptr<Window> borrow_window(const WindowRequest& request, SDL_Window* window) {
    SoftwareScreen::check_size(request.game_size);
    return std::make_unique<Window>(request, window);
}

// Then frames are drawn only for those, which leaves a core to the next script.
bool only_captures_are_seen() { return current_backend().shows_nothing && clock::time_is_virtual(); }

}  // namespace

void SoftwareScreen::check_size(Size size) {
    if (size.empty() || std::max(size.w, size.h) > kLongestSide || size.area() > kMostPixels)
        throw Error(
            format("Invalid mode size %dx%d: a side is 1 to %d pixels, and the area at most 8192x8192",
                   size.w, size.h, kLongestSide));
}

bool SoftwareScreen::needs_gl(Driver driver) {
    return driver == Driver::gles || !current_backend().has_framebuffer;
}

SoftwareScreen::SoftwareScreen(const Mode& mode, const char* title, Driver driver,
                               gl::CapabilityOverride adjust)
    : SoftwareScreen(mode, open_window(mode.window, title, driver), driver, std::move(adjust)) {}

SoftwareScreen::SoftwareScreen(const Mode& mode, SDL_Window* borrowed, Driver driver)
    : SoftwareScreen(mode, borrow_window(mode.window, borrowed), driver, {}) {}

SoftwareScreen::SoftwareScreen(const Mode& mode, std::unique_ptr<Window> window, Driver driver,
                               gl::CapabilityOverride adjust)
    : window_(std::move(window)),
      pipeline_(frame_, window_->handle(), driver, std::move(adjust)),
      thread_({[this] { pipeline_.open(); },
               [this, unseen = only_captures_are_seen()] { return !unseen && pipeline_.present(); },
               [this] {
                   pipeline_.close();
                   // SDL2 frees its per-thread data only for threads of its own.
                   sdl2().TLSCleanup();
               }}) {
    if (driver == Driver::soft && filter_needs_gl())
        log::warn(settings().filter == Filter::custom
                      ? "this filter is a shader, which hybrid-soft cannot run, so the filter is sharp"
                      : "hybrid-soft cannot curve the picture, so it is flat");
    reset_frame(FrameShape::of(mode));
    rearrange([] {});
    thread_.start();
    present_in_step();
    sdl2().AddEventWatch(watch_lifecycle, this);
}

SoftwareScreen::~SoftwareScreen() { sdl2().DelEventWatch(watch_lifecycle, this); }

void SoftwareScreen::set_mode(const Mode& mode) {
    check_size(mode.window.game_size);
    rearrange([&] {
        reset_frame(FrameShape::of(mode));
        window_->apply(mode.window);
    });
    present_in_step();
}

void SoftwareScreen::update(pixel::ConstView screen, std::span<const Rect> areas, Update kind) {
    submitted_.fetch_add(1, std::memory_order_relaxed);
    thread_.updated(kind, frame_.update(screen, areas));
    present_in_step();
}

bool SoftwareScreen::bypass(pixel::ConstView screen, const std::function<bool()>& put) {
    const std::unique_lock lock(bypass_mutex_, std::try_to_lock);
    if (!lock) return false;
    // The presenter would draw an older frame over this one.
    if (!only_copies_ || driver() != Driver::soft || pipeline_.has_decals() || !thread_.is_idle() || !put()) {
        catch_up();
        return false;
    }
    submitted_.fetch_add(1, std::memory_order_relaxed);
    bypassed_ = screen;
    return true;
}

std::unique_lock<std::mutex> SoftwareScreen::end_bypass() {
    std::unique_lock lock(bypass_mutex_);
    catch_up();
    return lock;
}

void SoftwareScreen::catch_up() {
    if (const std::optional screen = std::exchange(bypassed_, std::nullopt)) {
        frame_.update(*screen, std::array{Rect::of(screen->size)});
        frame_.damage_all();
    }
}

void SoftwareScreen::show_frame(pixel::ConstView frame, pixel::ScreenFormat format, Rect place) {
    const std::array whole{Rect::of(frame.size)};
    // Filled while nothing is drawn, or a black frame could be shown in between.
    if (const FrameShape shape{frame.size, format, place}; shape != shape_)
        rearrange([&] {
            reset_frame(shape);
            frame_.update(frame, whole);
        });
    update(frame, whole, Update::whole);
}

void SoftwareScreen::set_palette(const pixel::ColourTable& palette) { frame_.set_palette(palette); }

void SoftwareScreen::set_gamma(const std::optional<GammaRamps>& gamma) {
    if (frame_.set_gamma(gamma)) thread_.updated(Update::colours, true);
    present_in_step();
}

void SoftwareScreen::overlay(pixel::ConstView image, Point position) {
    thread_.updated(Update::whole, frame_.overlay(image, position));
    present_in_step();
}

void SoftwareScreen::observe(const SDL_Event& event) {
    if (event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_APP_WILLENTERBACKGROUND) thread_.stop();
    if (event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_APP_DIDENTERFOREGROUND) return resume();
    if (event.type != SDL_WINDOWEVENT || event.window.windowID != sdl2().GetWindowID(window_->handle()))
        return;
    switch (event.window.event) {
        case SDL_WINDOWEVENT_EXPOSED:
        case SDL_WINDOWEVENT_SIZE_CHANGED:
        case SDL_WINDOWEVENT_DISPLAY_CHANGED: rearrange([&] { window_->refit(); }); break;
        default: break;
    }
}

void SoftwareScreen::set_fullscreen(bool fullscreen) {
    rearrange([&] { window_->set_fullscreen(fullscreen); });
}

void SoftwareScreen::follow_settings() {
    if (driver() == Driver::soft && filter_needs_gl() && std::exchange(may_start_gl_, false)) {
        thread_.stop();
        gl::add_gl_to(window_->handle());
        pipeline_.set_driver(Driver::gles);
        resume();
    }
    rearrange([&] { window_->follow_settings(); });
    present_in_step();
}

void SoftwareScreen::set_decals(DecalLayer layer, std::vector<Decal> decals) {
    const auto lock = end_bypass();
    pipeline_.set_decals(layer, std::move(decals));
    thread_.invalidate();
}

pixel::Image SoftwareScreen::capture() {
    const auto lock = end_bypass();
    pixel::Image image;
    thread_.run([&] { image = pipeline_.capture(); });
    if (image.size.empty()) throw Error("Nothing could be shown");
    return image;
}

FrameStatistics SoftwareScreen::statistics() {
    FrameStatistics totals = pipeline_.statistics();
    totals.submitted = submitted_;
    return totals;
}

void SoftwareScreen::reset_frame(const FrameShape& shape) {
    check_size(shape.size);
    frame_.reset(shape.size, shape.format);
    shape_ = shape;
    log::debug("frames are %dx%d from now on", shape.size.w, shape.size.h);
}

void SoftwareScreen::rearrange(const std::function<void()>& change) {
    const auto lock = end_bypass();
    pipeline_.rearrange([&] {
        change();
        Viewport viewport = window_->viewport();
        viewport.picture = viewport.affected_by(shape_.place, 0);
        viewport.game = shape_.size;
        const Settings current = settings();
        // A script's pictures must not show what the game has drawn since its last update.
        only_copies_ = viewport.picture == Rect::of(viewport.window) && viewport.game == viewport.window &&
                       viewport.rotation == Rotation{} && current.script_path.empty() &&
                       current.record_path.empty();
        return Layout{viewport, current.filter, settings_revision()};
    });
    // Erring fast leaves the pacing to vsync.
    thread_.set_refresh_period(std::chrono::nanoseconds(std::chrono::seconds(1)) /
                               (refresh_rate_of(window_->handle()) + 1));
    thread_.invalidate();
}

// Under the virtual clock pictures repeat from run to run, so a filter that remembers frames must get them
// all.
void SoftwareScreen::present_in_step() {
    if (!clock::time_is_virtual() || !pipeline_.has_memory()) return;
    try {
        thread_.run([&] { pipeline_.present(); });
    } catch (const Error& error) {
        log::debug("a frame is skipped: %s", error.what());
    }
}

void SoftwareScreen::resume() {
    rearrange([&] { window_->refit(); });
    try {
        thread_.start();
    } catch (const Error& error) {
        // SDL2 resumes an app that is closed in the background, with no surface, so that it can read
        // SDL_QUIT.
        log::info("the picture stays paused: %s", error.what());
    }
}

// Android takes the surface away soon after this event, however long the game takes to read it.
int SoftwareScreen::watch_lifecycle(void* display, SDL_Event* event) {
    if (event->type == SDL_APP_WILLENTERBACKGROUND) static_cast<SoftwareScreen*>(display)->thread_.stop();
    return 0;
}

}  // namespace hybrid
