// A program's own GL as a source of frames, and keeping our use of GL from changing it.
#include "sdl2/opengl.h"

#include <atomic>

#include "clock/clock.h"
#include "sdl2/events.h"
#include "sdl2/hooks.h"
#include "sdl2/rendering.h"
#include "sdl2/session.h"
#include "sdl2/takeover.h"
#include "support/log.h"

namespace hybrid::plugin {
namespace {

int set_attribute(SDL_GLattr attribute, int value) {
    const int result = sdl2().GL_SetAttribute(attribute, value);
    if (const Locked current = session(); current && result == 0) current->gl_attributes[attribute] = value;
    return result;
}

void reset_attributes() {
    if (const Locked current = session()) current->gl_attributes.clear();
    sdl2().GL_ResetAttributes();
}

// Null unless the program's GL is that window's source.
GlScreen* gl_screen_of(const Locked<GameWindow>& window) { return window ? window->gl_screen() : nullptr; }

// We may have added the flag to the real window.
bool program_asked_for_gl(SDL_Window* handle) {
    const Locked window = scaled_window(handle);
    return (window ? window->requested.flags : sdl2().GetWindowFlags(handle)) & SDL_WINDOW_OPENGL;
}

SDL_GLContext create_context(SDL_Window* handle) {
    if (!session()) return sdl2().GL_CreateContext(handle);
    if (!program_asked_for_gl(handle)) throw Error("The window was not created with SDL_WINDOW_OPENGL");
    if (!take_over(handle, Source::gl)) return sdl2().GL_CreateContext(handle);
    SDL_GLContext context = nullptr;
    holding_events(
        [&](Session& current) { context = current.windows.at(handle).gl_screen()->create_context(); });
    return context;
}

int make_current(SDL_Window* handle, SDL_GLContext context) {
    const Locked window = known_window(handle);
    GlScreen* screen = gl_screen_of(window);
    if (!screen || !context) return sdl2().GL_MakeCurrent(handle, context);
    screen->make_current(context);
    return 0;
}

SDL_Renderer* renderer_of_current_context() {
    if (const Locked current = session())
        for (const auto& [handle, renderer] : current->renderers)
            if (renderer->has_context(sdl2().GL_GetCurrentContext())) return handle;
    return nullptr;
}

// SDL2 would name a hidden window.
SDL_Window* current_window() {
    if (const Locked renderer = known_renderer(renderer_of_current_context())) return renderer->window();
    const GlFramebuffer* framebuffer = session() ? GlFramebuffer::current() : nullptr;
    return framebuffer ? framebuffer->window() : sdl2().GL_GetCurrentWindow();
}

// SDL_GL_SwapWindow has no result, so the program would never tell why its picture stands still.
void swap_or_warn(GlScreen& screen) {
    try {
        screen.swap_buffers();
    } catch (const Error& error) {
        static constinit std::atomic<bool> has_warned = false;
        if (!has_warned.exchange(true)) log::warn("A frame was not shown: %s", error.what());
        throw;
    }
}

void swap_window(SDL_Window* handle) {
    // Some programs draw with GL in their renderer's context.
    if (SDL_Renderer* renderer = renderer_of_current_context()) return present_renderer(renderer);
    // A window may share another's context, and so never have had one made for it.
    const bool is_ours = known_window(handle) && current_window() == handle && take_over(handle, Source::gl);
    if (is_ours)
        swap_or_warn(*gl_screen_of(known_window(handle)));
    else
        sdl2().GL_SwapWindow(handle);
    // A program that leaves its pace to vsync would otherwise see virtual time stand nearly still.
    if (is_ours || clock::is_virtual()) clock::frame_submitted(true);
}

int set_swap_interval(int interval) {
    const Locked window = known_window(current_window());
    GlScreen* screen = gl_screen_of(window);
    if (!screen) return sdl2().GL_SetSwapInterval(interval);
    return screen->try_swap_interval(interval) ? 0 : -1;
}

int get_attribute(SDL_GLattr attribute, int* value) {
    const Locked window = known_window(current_window());
    const GlScreen* screen = gl_screen_of(window);
    if (!screen || !value) return sdl2().GL_GetAttribute(attribute, value);
    *value = screen->attribute(attribute);
    return 0;
}

int get_swap_interval() {
    const Locked window = known_window(current_window());
    const GlScreen* screen = gl_screen_of(window);
    return screen ? screen->swap_interval() : sdl2().GL_GetSwapInterval();
}

}  // namespace

GlStateKeeper::~GlStateKeeper() {
    for (const auto& [attribute, value] : attributes_) sdl2().GL_SetAttribute(attribute, value);
}

void hook_opengl(JumpTable table) {
    HYBRID_HOOK(table, GL_CreateContext, create_context);
    HYBRID_HOOK(table, GL_MakeCurrent, make_current);
    HYBRID_HOOK(table, GL_GetCurrentWindow, current_window);
    HYBRID_HOOK(table, GL_SwapWindow, swap_window);
    HYBRID_HOOK(table, GL_SetSwapInterval, set_swap_interval);
    HYBRID_HOOK(table, GL_GetSwapInterval, get_swap_interval);
    HYBRID_HOOK(table, GL_GetAttribute, get_attribute);
    HYBRID_HOOK(table, GL_SetAttribute, set_attribute);
    HYBRID_HOOK(table, GL_ResetAttributes, reset_attributes);
}

}  // namespace hybrid::plugin
