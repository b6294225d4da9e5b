#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "host/backend.h"
#include "host/sdl2.h"
#include "video/gl/shader_features.h"

namespace hybrid::gl {

// All that the presenter branches on.
struct Capabilities {
    std::string renderer;
    bool runs_on_cpu = false;
    bool blits_by_copying = false;  // A CPU rasteriser that has glBlitFramebuffer.
    bool reads_any_format = false;  // Mesa's glReadPixels gives BGRA and RGB565 by a plain copy.
    bool has_row_length = false;
    bool swizzles = false;
    TextureFormat full_colour = TextureFormat::rgba;
    bool keeps_back_buffer = true;  // If false, no extension for partial redraws is used.
    bool only_copies = false;       // For hybrid-soft: the CPU scales, whatever the settings say.
    int largest_texture = 0;
    // In a smaller picture the CPU looks the colours up sooner than the driver sets up a pass for it.
    int fewest_pixels_for_palette_pass = 100'000;
    ShaderFeatures shaders;
};

// Lets a test make the choices of another GPU.
using CapabilityOverride = std::function<void(Capabilities&)>;

// While it lives, SDL2 makes windows and contexts fit for our GLES 2, and a failure to do so is not fatal.
// Afterwards SDL2's GL attributes have their defaults, unless the backend remakes surfaces from them.
class CreationScope {
public:
    enum class Subject { window, context };

    explicit CreationScope(Subject subject = Subject::window);
    CreationScope(const CreationScope&) = delete;
    CreationScope& operator=(const CreationScope&) = delete;
    ~CreationScope();

private:
    XErrorTrap trap_;
};

// Makes a window fit for our GLES context, if it can. Its SDL_Window stays, but the native one is made anew.
void add_gl_to(SDL_Window* window);

// A context that has at least the functions of GLES 2. It is current on the thread that makes it.
class Context {
public:
    // The window must have been made within a CreationScope. Throws Error.
    static Context create_gles(SDL_Window* window);

    // Desktop GL if there is any, which is what most users' shaders were written for. Otherwise the same.
    static Context create_for_user_shader(SDL_Window* window);

    // Of whichever kind SDL2's attributes say. Throws Error.
    explicit Context(SDL_Window* window);

    // Throws Error if a GL call has failed since the last check.
    void check() const;

    [[nodiscard]] SDL_GLContext handle() const { return handle_.get(); }
    [[nodiscard]] const Functions& functions() const { return gl_; }
    [[nodiscard]] Capabilities capabilities() const;

private:
    Sdl2Owner<void, &Sdl2::GL_DeleteContext> handle_;
    Functions gl_{};
};

// Whether a list of extensions, which may be null, has this one.
bool lists_extension(const char* extensions, std::string_view name);

}  // namespace hybrid::gl
