
#include <cstdio>
#include <cstdlib>

#include "sdl12/abi.h"
#include "sdl12/input/input.h"
#include "sdl12/subsystems.h"
#include "sdl12/video/state.h"
#include "settings/choices.h"
#include "support/lasting.h"
#include "support/text.h"

namespace sdl12 {
namespace {

using hybrid::sdl2;

// Not a smart pointer: no destructor may touch SDL2 at exit.
std::atomic<Video*> current = nullptr;

void shut_down() {
    const std::lock_guard lock(screen_mutex());
    Video* const ending = current;
    close_screen(*ending);
    if (ending->gl_loaded) sdl2().GL_UnloadLibrary();
    reset_mode_list();
    reset_gamma();
    reset_gl_attributes();
    current = nullptr;
    delete ending;
    sdl2().QuitSubSystem(SDL_INIT_VIDEO);
}

}  // namespace

std::recursive_mutex& screen_mutex() {
    static hybrid::Lasting<std::recursive_mutex> mutex;
    return mutex.object;
}

Video* video() { return current; }

Video& running_video() {
    if (!video()) throw hybrid::Error("Video subsystem has not been initialized");
    return *video();
}

bool video_running() { return video() != nullptr; }

hybrid::Screen* current_screen() {
    if (!video()) return nullptr;
    if (video()->display) return video()->display.get();
    return video()->gl_screen.get();
}

void close_screen(Video& video) {
    if (current_screen()) input_screen_closing();
    if (video.display) video.driver = video.display->driver();
    video.display.reset();
    video.gl_context.reset();
    video.gl_screen.reset();
    video.screen.withdraw();
}

void start_video(const char* driver, bool event_thread) {
    const std::lock_guard lock(video_mutex());
    if (video_running()) return;
    const std::string name(hybrid::trimmed(
        driver ? driver : hybrid::requested_drivers(hybrid::environment_text("SDL_VIDEODRIVER"))));
    const std::optional ours = hybrid::driver_named(name);
    auto started = std::make_unique<Video>();
    started->driver_is_named = ours && ours != hybrid::Driver::automatic;
    // Stored pictures of headless runs are in RGB565.
    started->prefers_rgb565 = started->driver_is_named || std::getenv(hybrid::kHeadlessVariable);
    hybrid::start_backend(ours || name.empty() ? hybrid::settings().backend : name);
    current = started.release();
    try {
        video()->driver = hybrid::resolve(ours.value_or(hybrid::Driver::automatic));
        start_events(event_thread);
    } catch (const std::exception&) {
        shut_down();
        throw;
    }
}

void stop_video() {
    if (!video_running() || !hybrid::PresenterThread::can_be_stopped()) return;
    stop_events();
    const std::lock_guard lock(video_mutex());
    if (video_running()) shut_down();
}

SDL12_EXPORT(int, SDL_VideoInit, (const char* driver, std::uint32_t flags)) {
    return guarded(-1, [&] {
        stop_video();
        prepare_start();
        start_video(driver, flags & kInitEventThread);
        return 0;
    });
}

SDL12_EXPORT(void, SDL_VideoQuit, ()) { guarded(stop_video); }

SDL12_EXPORT(char*, SDL_VideoDriverName, (char* buffer, int capacity)) {
    const std::lock_guard lock(video_mutex());
    if (!video() || !buffer || capacity <= 0) return nullptr;
    const char* ours = name_of(video()->display ? video()->display->driver() : video()->driver);
    std::snprintf(buffer, capacity, "%s",
                  hybrid::settings().quirks.backend_name ? sdl2().GetCurrentVideoDriver() : ours);
    return buffer;
}

SDL12_EXPORT(Surface*, SDL_GetVideoSurface, ()) { return screen_surface(); }

}  // namespace sdl12
