#pragma once

#include <memory>

#include "video/gl/drawable.h"
#include "video/pixel/image.h"

namespace hybrid {

// What a GL game knows as framebuffer 0: the window's own, or an offscreen drawable of the game's size. The
// functions throw Error.
class GlFramebuffer {
public:
    explicit GlFramebuffer(SDL_Window* window);
    GlFramebuffer(const GlFramebuffer&) = delete;
    GlFramebuffer& operator=(const GlFramebuffer&) = delete;
    ~GlFramebuffer();

    // The one that this thread's context is current on, or null.
    static GlFramebuffer* current();

    [[nodiscard]] SDL_Window* window() const { return window_; }

    // Each leaves the game's context current in the new place, whose pixels are undefined.
    void move_offscreen(SDL_GLContext games, Size size);
    void move_to_window(SDL_GLContext games);

    // Empty while it is the window's.
    [[nodiscard]] Size offscreen_size() const { return size_; }

    // Makes a context current here, or with null releases the thread's.
    void bind(SDL_GLContext context);

    // For the presenter's context, which visits here and then goes on to the window.
    void visit(SDL_GLContext context);
    void bind_window(SDL_GLContext context);

    // From the current context, bottom row first. The bytes are in the order RGBA on GLES, and otherwise
    // BGRA.
    static void read_pixels(pixel::Image& image, bool is_gles);

    // For a visiting context. The functions after it are only for one that has.
    [[nodiscard]] static bool has_front_buffer();

    static void read_from_front(bool front);

    // Does what a swap does to the front buffer. The back buffer keeps its picture, which some games draw on.
    void copy_back_to_front() const;

    // Whether the buffer that is being read differs from what it was at the last call.
    bool has_changed();

private:
    SDL_Window* window_;
    std::unique_ptr<gl::Drawable> drawable_;
    Size size_;
    pixel::Image last_read_;
};

// Gives the thread its context and framebuffer back, after we have made one of ours current.
class CurrentContextKeeper {
public:
    CurrentContextKeeper() = default;
    CurrentContextKeeper(const CurrentContextKeeper&) = delete;
    CurrentContextKeeper& operator=(const CurrentContextKeeper&) = delete;
    ~CurrentContextKeeper();

private:
    GlFramebuffer* framebuffer_ = GlFramebuffer::current();
    SDL_Window* window_ = sdl2().GL_GetCurrentWindow();
    SDL_GLContext context_ = sdl2().GL_GetCurrentContext();
};

}  // namespace hybrid
