#include "video/hybrid/gl_screen.h"

#include <array>
#include <utility>

#include "clock/clock.h"
#include "support/log.h"
#include "video/gl/gl4es.h"
#include "video/present/gl_presenter.h"

namespace hybrid {
namespace {

using namespace std::chrono_literals;

// A game that has not swapped for this long is idle, and the pump keeps its window up to date.
constexpr auto kIdleAfter = 50ms;
constexpr auto kRefreshPeriod = 16ms;
// How often the front buffer is looked at while the game's draw buffer is the back one.
constexpr auto kFrontBufferCheck = 250ms;

// Desktop GL's, which GLES 2's header lacks.
constexpr GLenum kDrawBuffer = 0x0c01;
constexpr GLint kFrontLeft = 0x0400;

std::unique_ptr<Window> open_window(const WindowRequest& request, const char* title) {
    const XErrorTrap trap;
    return std::make_unique<Window>(request, title, SDL_WINDOW_OPENGL);
}

// The game's attributes give a context that fits its window, but a core profile could not run our shaders.
gl::Context create_presenters_context(SDL_Window* window) {
    constexpr std::array kAttributes{SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_MAJOR_VERSION,
                                     SDL_GL_CONTEXT_MINOR_VERSION, SDL_GL_CONTEXT_FLAGS,
                                     SDL_GL_SHARE_WITH_CURRENT_CONTEXT};
    using Values = std::array<int, kAttributes.size()>;
    const auto set = [&](const Values* values) {
        for (std::size_t i = 0; i < kAttributes.size(); ++i)
            sdl2().GL_SetAttribute(kAttributes[i], (*values)[i]);
    };
    Values games{};
    for (std::size_t i = 0; i < kAttributes.size(); ++i) sdl2().GL_GetAttribute(kAttributes[i], &games[i]);
    const std::unique_ptr<const Values, decltype(set)> restorer(&games, set);
    const Values ours{games[0] & SDL_GL_CONTEXT_PROFILE_ES, 2, 0, 0, 0};
    set(&ours);
    const XErrorTrap trap;
    return gl::Context(window);
}

template <typename Function>
Function* in_games_context(const char* name) {
    return reinterpret_cast<Function*>(gl::games_function(name));
}

}  // namespace

GlScreen::GlScreen(const WindowRequest& request, const char* title) : window_(open_window(request, title)) {}

GlScreen::GlScreen(const WindowRequest& request, SDL_Window* borrowed)
    : window_(std::make_unique<Window>(request, borrowed)) {}

GlScreen::~GlScreen() {
    if (is_current()) sdl2().GL_MakeCurrent(window_->handle(), nullptr);
    if (!presenter_) return;
    const CurrentContextKeeper keeper;
    sdl2().GL_MakeCurrent(window_->handle(), presenter_->context().handle());
    presenter_.reset();
}

SDL_GLContext GlScreen::create_context() {
    const XErrorTrap trap;
    SDL_GLContext context = sdl2().GL_CreateContext(window_->handle());
    if (!context) throw sdl2_error("Cannot create an OpenGL context");
    framebuffer_.bind(context);
    place_framebuffer();
    reset_viewport();
    return context;
}

void GlScreen::set_mode(const WindowRequest& request) {
    window_->apply(request);
    if (is_current()) place_framebuffer();
}

void GlScreen::use_front_buffer() {
    single_buffered_ = true;
    for (const char* name : {"glDrawBuffer", "glReadBuffer"}) in_games_context<void(GLenum)>(name)(GL_FRONT);
    place_framebuffer();
}

void GlScreen::swap_buffers() {
    const Clock::time_point start = Clock::now();
    gl::gl4es::flush();
    if (!is_offscreen() && passes_through()) {
        apply_swap_interval();
        if (single_buffered_)
            in_games_context<void()>("glFlush")();
        else
            gl::swap_window(window_->handle());
        has_copy_ = window_is_stale_ = false;
    } else {
        const CurrentContextKeeper keeper;
        copy(single_buffered_ ? Buffer::front : Buffer::back);
        if (is_offscreen() && has_front_buffer_ && !single_buffered_) framebuffer_.copy_back_to_front();
        front_is_defined_ = true;
        // With no display, only a capture or a filter's memory of earlier frames needs the picture drawn.
        if (!current_backend().shows_nothing || settings().filter == Filter::custom) present();
    }
    place_framebuffer();
    last_swap_ = Clock::now();
    statistics_.presented = ++statistics_.submitted;
    statistics_.presenting_ns += std::chrono::nanoseconds(last_swap_ - start).count();
    statistics_.changed_pixels += window_->viewport().game.area();
}

bool GlScreen::try_swap_interval(int interval) {
    const CurrentContextKeeper keeper;
    framebuffer_.bind_window(sdl2().GL_GetCurrentContext());
    if (sdl2().GL_SetSwapInterval(interval) < 0) return false;
    applied_interval_ = games_interval_ = interval;
    return true;
}

int GlScreen::swap_interval() const {
    const Settings chosen = settings();
    return chosen.overrules_games_vsync ? chosen.vsync : games_interval_.value_or(chosen.vsync);
}

int GlScreen::attribute(SDL_GLattr name) const {
    // EGL calls a pbuffer single-buffered, though nothing in it is shown before a swap.
    if (name == SDL_GL_DOUBLEBUFFER && is_offscreen() && !single_buffered_) return 1;
    int value = 0;
    if (sdl2().GL_GetAttribute(name, &value) < 0) throw sdl2_error("Cannot read the OpenGL attribute");
    return value;
}

void GlScreen::set_gamma(const std::optional<GammaRamps>& gamma) {
    window_is_stale_ |= std::exchange(gamma_, gamma) != gamma;
}

void GlScreen::observe(const SDL_Event& event) {
    // After a switch of virtual terminal, the display shows nothing of ours until the next swap.
    window_is_stale_ |= event.type == SDL_APP_DIDENTERFOREGROUND;
    if (event.type != SDL_WINDOWEVENT || event.window.windowID != sdl2().GetWindowID(window_->handle()))
        return;
    const bool resized = event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED;
    window_is_stale_ |= resized || event.window.event == SDL_WINDOWEVENT_EXPOSED;
    if (!resized) return;
    window_->refit();
    // The window's buffers lose their pixels now anyway, and the game's next frame may not fit in them.
    if (is_current()) place_framebuffer();
}

// Shows what a swap would have: new decals and settings, a moving filter, and drawing in the front buffer.
void GlScreen::advance() {
    const Clock::time_point now = Clock::now();
    if (now - last_swap_ < kIdleAfter || current_backend().shows_nothing) return;
    // EGL lets a surface be current on one thread only, and the game may be drawing on another.
    const bool is_games_thread = is_current();
    if (!is_offscreen() && (!is_games_thread || (passes_through() && !has_copy_))) return;
    if (!window_is_stale_ && now < next_idle_check_) return;

    const bool watches_front = is_games_thread && is_offscreen();
    const bool front_is_live = watches_front && draws_in_front();
    const bool moves = front_is_live || (has_copy_ && presenter_->animated());
    next_idle_check_ = now + (moves ? kRefreshPeriod : kFrontBufferCheck);
    const CurrentContextKeeper keeper;
    const bool copies = watches_front ? (front_is_live || front_is_defined_) && front_has_changed()
                                      : is_games_thread && !has_copy_ && window_is_stale_;
    if (copies) copy(Buffer::front);
    if (has_copy_ && (copies || window_is_stale_ || presenter_->animated())) present();
}

void GlScreen::set_fullscreen(bool fullscreen) {
    // The window is about to lose its pixels, and an idle game may not draw them again.
    if (is_current() && !is_offscreen() && !has_copy_ && Clock::now() - last_swap_ >= kIdleAfter) {
        const CurrentContextKeeper keeper;
        copy(Buffer::front);
    }
    window_->set_fullscreen(fullscreen);
    window_is_stale_ = true;
}

void GlScreen::follow_settings() {
    window_->follow_settings();
    window_is_stale_ = true;
}

void GlScreen::set_decals(DecalLayer layer, std::vector<Decal> decals) {
    decals_.set(layer, std::move(decals));
    window_is_stale_ = true;
}

// The game goes offscreen from its next swap on, so that later captures leave its back buffer alone.
pixel::Image GlScreen::capture() {
    expects_captures_ = true;
    const bool front_is_newer = is_current() && draws_in_front();
    const CurrentContextKeeper keeper;
    if (!has_copy_ || front_is_newer) copy(Buffer::front);
    present();
    return presenter_->read_back();
}

bool GlScreen::passes_through() const {
    const Viewport viewport = window_->viewport();
    const Backend backend = current_backend();
    const bool unscaled = viewport.game == viewport.window && viewport.picture == Rect::of(viewport.window) &&
                          viewport.rotation == Rotation{};
    // Only X11 shows what is drawn in the front buffer.
    return unscaled && !backend.shows_nothing && (!single_buffered_ || backend.is_x11) &&
           !expects_captures_ && !gamma_ && !needs_shader(settings().filter) && decals_.all().empty();
}

bool GlScreen::draws_in_front() const {
    GLint buffer = GL_BACK;
    if (has_front_buffer_) in_games_context<void(GLenum, GLint*)>("glGetIntegerv")(kDrawBuffer, &buffer);
    return single_buffered_ || buffer == GL_FRONT || buffer == kFrontLeft || buffer == GL_FRONT_AND_BACK;
}

void GlScreen::place_framebuffer() {
    const Size wanted = passes_through() || offscreen_failed_ ? Size{} : window_->viewport().game;
    if (wanted == framebuffer_.offscreen_size()) return;
    front_is_defined_ = false;
    SDL_GLContext games = sdl2().GL_GetCurrentContext();
    log::debug("the game draws %s", wanted.empty() ? "in the window" : "offscreen");
    if (wanted.empty()) return framebuffer_.move_to_window(games);
    try {
        framebuffer_.move_offscreen(games, wanted);
        const CurrentContextKeeper keeper;
        visit_framebuffer();
    } catch (const Error& error) {
        offscreen_failed_ = true;
        framebuffer_.move_to_window(games);
        log::warn("the game draws in a corner of the window, and loses what does not fit: %s", error.what());
    }
}

void GlScreen::reset_viewport() {
    const Size game = window_->viewport().game;
    for (const char* name : {"glViewport", "glScissor"})
        in_games_context<void(GLint, GLint, GLsizei, GLsizei)>(name)(0, 0, game.w, game.h);
}

// The interval belongs to the window, so a context must be current on that.
void GlScreen::apply_swap_interval() {
    const int interval = clock::is_virtual() ? 0 : swap_interval();
    if (std::exchange(applied_interval_, interval) != interval) sdl2().GL_SetSwapInterval(interval);
}

// Leaves the presenter's context current on the game's framebuffer.
void GlScreen::visit_framebuffer() {
    const bool is_new = !presenter_;
    if (is_new) {
        // Every frame is new all over, and a partial copy would not resolve a multisampled window.
        presenter_ = std::make_unique<gl::GlPresenter>(
            window_->handle(), create_presenters_context(window_->handle()),
            [](gl::Capabilities& capabilities) { capabilities.keeps_back_buffer = false; });
    }
    framebuffer_.visit(presenter_->context().handle());
    if (is_new) has_front_buffer_ = !current_backend().shows_nothing && GlFramebuffer::has_front_buffer();
}

void GlScreen::copy(Buffer buffer) {
    visit_framebuffer();
    // Only a GPU's GLX can read back what a window shows. Elsewhere the back buffer has to do: it holds the
    // last frame, or the one before.
    const bool front_is_readable =
        is_offscreen() || single_buffered_ ||
        (current_backend().is_x11 && !presenter_->context().capabilities().runs_on_cpu);
    const bool front = buffer == Buffer::front && has_front_buffer_ && front_is_readable;
    if (front) GlFramebuffer::read_from_front(true);
    presenter_->copy_frame(is_offscreen() ? framebuffer_.offscreen_size() : window_->viewport().game);
    if (front) GlFramebuffer::read_from_front(false);
    has_copy_ = true;
}

bool GlScreen::front_has_changed() {
    if (!has_front_buffer_) return single_buffered_;
    visit_framebuffer();
    GlFramebuffer::read_from_front(true);
    const bool changed = framebuffer_.has_changed();
    GlFramebuffer::read_from_front(false);
    return changed;
}

void GlScreen::present() {
    framebuffer_.bind_window(presenter_->context().handle());
    apply_swap_interval();
    const Layout layout{window_->viewport(), settings().filter, settings_revision()};
    if (layout.viewport != laid_out_for_ || layout.settings_revision != laid_out_revision_)
        presenter_->lay_out(layout);
    laid_out_for_ = layout.viewport;
    laid_out_revision_ = layout.settings_revision;
    presenter_->present_copy(gamma_, decals_.all());
    window_is_stale_ = false;
}

}  // namespace hybrid
