#include "video/gl/context.h"

#include <algorithm>
#include <array>

#include "support/log.h"
#include "support/text.h"

namespace hybrid::gl {
namespace {

bool is_cpu_rasteriser(const std::string& renderer) {
    constexpr std::array kNames{"llvmpipe", "softpipe", "swiftshader", "software rasterizer"};
    const std::string name = lower_case(renderer);
    return std::any_of(kNames.begin(), kNames.end(), [&](const char* part) { return name.contains(part); });
}

}  // namespace

void* function_named(const char* name) {
    void* address = sdl2().GL_GetProcAddress(name);
    if (!address) throw Error(format("GL lacks %s", name));
    return address;
}

CreationScope::CreationScope(Subject subject) {
    // A context takes its window's config, and a surface that is remade must come out the same.
    const bool keeps_config = subject == Subject::context && current_backend().remakes_surfaces;
    if (!keeps_config) sdl2().GL_ResetAttributes();
    sdl2().GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    sdl2().GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 2);
    sdl2().GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    if (keeps_config) return;
    // Android would otherwise give RGB565.
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        sdl2().GL_SetAttribute(channel, 8);
    // A depth buffer would keep llvmpipe from its fast rasteriser.
    sdl2().GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
}

CreationScope::~CreationScope() {
    if (!current_backend().remakes_surfaces) sdl2().GL_ResetAttributes();
}

// SDL2 has no call that adds SDL_WINDOW_OPENGL to a window, but its GLES renderer does so on the way.
void add_gl_to(SDL_Window* window) {
    if (sdl2().GetWindowFlags(window) & SDL_WINDOW_OPENGL) return;
    const CreationScope scope;
    // From 2.28 on, a window with a surface gets no renderer.
    if (sdl2().DestroyWindowSurface) sdl2().DestroyWindowSurface(window);
    SDL_RendererInfo info{};
    for (int index = 0; index < sdl2().GetNumRenderDrivers(); ++index) {
        if (sdl2().GetRenderDriverInfo(index, &info) < 0 || std::string_view(info.name) != "opengles2")
            continue;
        if (SDL_Renderer* renderer = sdl2().CreateRenderer(window, index, 0))
            sdl2().DestroyRenderer(renderer);
    }
}

Context Context::create_gles(SDL_Window* window) {
    const CreationScope scope(CreationScope::Subject::context);
    return Context(window);
}

Context Context::create_for_user_shader(SDL_Window* window) {
#ifndef __ANDROID__
    try {
        const CreationScope scope(CreationScope::Subject::context);
        sdl2().GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, 0);
        return Context(window);
    } catch (const Error& error) {
        log::info("no desktop GL for the shader: %s", error.what());
    }
#endif
    return create_gles(window);
}

Context::Context(SDL_Window* window) : handle_(sdl2().GL_CreateContext(window)) {
    if (!handle_) throw sdl2_error("Cannot create a GLES context");
#define HYBRID_LOAD(name) reinterpret_cast<decltype(&::gl##name)>(function_named("gl" #name)),
    gl_ = {HYBRID_GLES_FUNCTIONS(HYBRID_LOAD)};
#undef HYBRID_LOAD
    if (!gl_.GetString(GL_RENDERER)) throw Error("The GLES context does not work");
}

void Context::check() const {
    if (const GLenum error = gl_.GetError()) throw Error(format("GLES failed with error 0x%04x", error));
}

Capabilities Context::capabilities() const {
    const auto text = [&](GLenum name) { return reinterpret_cast<const char*>(gl_.GetString(name)); };
    Capabilities found;
    found.renderer = text(GL_RENDERER);
    found.runs_on_cpu = is_cpu_rasteriser(found.renderer);
    const std::string_view version = text(GL_VERSION);
    const auto has = [&](const char* extension) { return lists_extension(text(GL_EXTENSIONS), extension); };
    const bool is_desktop = !version.starts_with("OpenGL ES");
    const bool is_gles3 = version.starts_with("OpenGL ES 3");
    // A game's window may be multisampled, and then nothing can be copied to it.
    GLint multisampled = 0;
    gl_.GetIntegerv(GL_SAMPLE_BUFFERS, &multisampled);
    found.blits_by_copying =
        found.runs_on_cpu && !multisampled && (is_gles3 || has("GL_ARB_framebuffer_object"));
    found.reads_any_format = found.blits_by_copying && version.find("Mesa") != version.npos;
    found.has_row_length = is_desktop || is_gles3 || has("GL_EXT_unpack_subimage");
    found.swizzles = is_gles3 || has("GL_ARB_texture_swizzle");
    if (is_desktop) found.full_colour = TextureFormat::desktop_bgra;
    if (!is_desktop && has("GL_EXT_texture_format_BGRA8888")) found.full_colour = TextureFormat::bgra;
    gl_.GetIntegerv(GL_MAX_TEXTURE_SIZE, &found.largest_texture);
    found.shaders = ShaderFeatures::of(gl_);
    return found;
}

bool lists_extension(const char* extensions, std::string_view name) {
    return extensions && format(" %s ", extensions).contains(" " + std::string(name) + " ");
}

}  // namespace hybrid::gl
