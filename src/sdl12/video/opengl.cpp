#include <algorithm>

#include "clock/clock.h"
#include "sdl12/abi.h"
#include "sdl12/input/input.h"
#include "sdl12/quirks.h"
#include "sdl12/video/state.h"
#include "sdl12/window/caption.h"
#include "video/gl/gl4es.h"

namespace sdl12 {
namespace {

using hybrid::sdl2;
namespace gl4es = hybrid::gl::gl4es;

// SDL2 has the same numbers for all but the last.
constexpr int kSwapControl = 16;
using Attributes = std::array<int, kSwapControl + 1>;

constexpr Attributes kDefaults = [] {
    Attributes values{};
    values[SDL_GL_RED_SIZE] = values[SDL_GL_GREEN_SIZE] = 3;
    values[SDL_GL_BLUE_SIZE] = 2;
    values[SDL_GL_DOUBLEBUFFER] = 1;
    values[SDL_GL_DEPTH_SIZE] = 16;
    values[SDL_GL_ACCELERATED_VISUAL] = values[kSwapControl] = -1;
    return values;
}();

Attributes wanted = kDefaults;

bool is_attribute(int attribute) { return attribute >= 0 && attribute <= kSwapControl; }

void open_gl_screen(Video& video, const hybrid::WindowRequest& request) {
    close_screen(video);
    gl4es::choose();
    Attributes values = wanted;
    // The presenter needs a back buffer, whether or not the game does.
    values[SDL_GL_DOUBLEBUFFER] = 1;
    // Since the display's mode never changes, there is no gain in fewer colours.
    for (const int channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        values[channel] = std::max(values[channel], 8);
    sdl2().GL_ResetAttributes();
    for (int attribute = 0; attribute < kSwapControl; ++attribute)
        sdl2().GL_SetAttribute(static_cast<SDL_GLattr>(attribute), values[attribute]);
    if (gl4es::in_use()) gl4es::request_context();
    video.gl_screen = std::make_unique<hybrid::GlScreen>(request, caption::title());
    try {
        video.gl_context.reset(video.gl_screen->create_context());
        if (!wanted[SDL_GL_DOUBLEBUFFER]) video.gl_screen->use_front_buffer();
    } catch (const std::exception&) {
        close_screen(video);
        throw;
    }
}

// Games swap and set modes from threads other than the one that opened the window.
void take_context() {
    if (sdl2().GL_GetCurrentContext() != video()->gl_context.get())
        video()->gl_screen->make_current(video()->gl_context.get());
}

template <typename Action>
void with_gl_screen(Action action) {
    guarded([&] {
        const std::lock_guard lock(video_mutex());
        if (!video() || !video()->gl_screen) throw hybrid::Error("OpenGL video mode has not been set");
        action(*video()->gl_screen);
    });
}

}  // namespace

// As on classic, a context outlives changes to the attributes: PipeWalker sets them too late, and would lose
// its textures at the first resize.
void set_gl_mode(Video& video, const hybrid::WindowRequest& request) {
    if (video.gl_screen) {
        take_context();
        video.gl_screen->set_mode(request);
        video.gl_screen->reset_viewport();
    } else {
        open_gl_screen(video, request);
    }
    video.gl_loaded = true;
    if (wanted[kSwapControl] >= 0) video.gl_screen->request_swap_interval(wanted[kSwapControl]);
}

void reset_gl_attributes() { wanted = kDefaults; }

SDL12_EXPORT(int, SDL_GL_SetAttribute, (int attribute, int value)) {
    const std::lock_guard lock(video_mutex());
    if (!video()) return fail(-1, "Video subsystem has not been initialized");
    if (!is_attribute(attribute)) return fail(-1, "Unknown OpenGL attribute");
    wanted[attribute] = value;
    return 0;
}

SDL12_EXPORT(int, SDL_GL_GetAttribute, (int attribute, int* value)) {
    if (!is_attribute(attribute) || !value) return fail(-1, "Unknown OpenGL attribute");
    int result = -1;
    *value = 0;
    with_gl_screen([&](const hybrid::GlScreen& screen) {
        *value = attribute == kSwapControl ? screen.swap_interval()
                                           : screen.attribute(static_cast<SDL_GLattr>(attribute));
        result = 0;
    });
    return result;
}

SDL12_EXPORT(int, SDL_GL_LoadLibrary, (const char* path)) {
    return guarded(-1, [&] {
        const std::lock_guard lock(video_mutex());
        running_video();
        gl4es::choose();
        // Games name the one library that is loaded anyway, often by a path that has long ceased to exist.
        if (!gl4es::in_use() && sdl2().GL_LoadLibrary(path) < 0 && sdl2().GL_LoadLibrary(nullptr) < 0)
            throw hybrid::sdl2_error("Cannot load OpenGL");
        video()->gl_loaded = true;
        return 0;
    });
}

SDL12_EXPORT(void*, SDL_GL_GetProcAddress, (const char* name)) {
    return guarded(nullptr, [&] {
        const std::lock_guard lock(video_mutex());
        // GLX has an address for any name, which would mislead a program that probes for sdl12-compat.
        if (!running_video().gl_loaded) throw hybrid::Error("No GL driver has been loaded");
        void* address = name ? hybrid::gl::games_function(name) : nullptr;
        if (!address) throw hybrid::sdl2_error("No such OpenGL function");
        return address;
    });
}

SDL12_EXPORT(void, SDL_GL_SwapBuffers, ()) {
    if (!video()) guarded(quirks::swapped_without_video);
    with_gl_screen([](hybrid::GlScreen& screen) {
        take_context();
        screen.swap_buffers();
    });
    guarded([] { hybrid::clock::frame_submitted(true); });
}

SDL12_EXPORT(void, SDL_GL_DisableContext, ()) {
    with_gl_screen([](hybrid::GlScreen& screen) { screen.make_current(nullptr); });
}

SDL12_EXPORT(void, SDL_GL_EnableContext_Thread, ()) {
    with_gl_screen([](const hybrid::GlScreen&) { take_context(); });
}

}  // namespace sdl12
