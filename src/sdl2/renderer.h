#pragma once

#include <chrono>
#include <set>

#include "host/hidden_window.h"
#include "sdl2/deferred_drawing.h"
#include "sdl2/render_surface.h"
#include "video/hybrid/software_screen.h"
#include "video/source/gl_framebuffer.h"

namespace hybrid::plugin {

// A program's SDL_Renderer as a source of frames. It is SDL2's own renderer, on a hidden window of the size
// that the program believes its window to have, so logical size, viewport and targets need nothing from us.
// Where the backend has only one window, it is the software renderer, on a surface.
class Renderer {
public:
    // The arguments after the size are those of SDL_CreateRenderer. Throws Error.
    Renderer(SDL_Window* window, Size size, int index, Uint32 flags);

    // The program destroys it.
    [[nodiscard]] SDL_Renderer* handle() const { return handle_; }

    // The program's window, or null once that has been destroyed.
    [[nodiscard]] SDL_Window* window() const { return window_; }
    void forget_window() { window_ = nullptr; }

    [[nodiscard]] bool has_context(SDL_GLContext context) const { return context && context == context_; }

    // Call it before anything that may reach GL.
    DeferredDrawing& drawing();

    void resize(Size size);

    // In place of SDL_RenderPresent.
    void present(SoftwareScreen& screen);

    // How long to sleep after that, if the program has asked for vsync.
    std::chrono::nanoseconds until_refresh();

    // What SDL2 does to the mouse events of a renderer's window when it has a logical size.
    void to_logical(SDL_Event& event);

    std::set<SDL_Texture*> textures;

private:
    SDL_Renderer* create(Size size, int index, Uint32 flags);
    pixel::ConstView read_window();
    pixel::ConstView as_xrgb8888(pixel::ConstView pixels, Uint32 format);

    SDL_Window* window_;
    Size size_;
    bool asked_surface_for_vsync_ = false;  // SDL2 does not keep that flag for a surface.
    OwnedWindow hidden_;
    std::optional<RenderSurface> surface_;
    SDL_Renderer* handle_;
    DeferredDrawing drawing_{handle_};

    SDL_GLContext context_ = nullptr;  // Null for the software renderer.
    bool is_gles_ = false;
    std::optional<GlFramebuffer> framebuffer_;
    pixel::Image read_;
    pixel::Image converted_;

    std::chrono::steady_clock::time_point last_refresh_;
    SDL_FPoint motion_left_over_{};
};

}  // namespace hybrid::plugin
