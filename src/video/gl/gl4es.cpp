#include "video/gl/gl4es.h"

#include <dlfcn.h>
#include <unistd.h>

#include <array>
#include <atomic>

#include "host/backend.h"
#include "host/imports.h"
#include "host/sdl2.h"
#include "host/x_server.h"
#include "support/log.h"

namespace hybrid::gl {
namespace {

constexpr const char* kLibrary = "libGL.so.1";

// Debian's, and those of gl4es's own `make install`.
constexpr std::array kFolders{"/usr/lib/aarch64-linux-gnu/gl4es",
                              "/usr/lib/arm-linux-gnueabihf/gl4es",
                              "/usr/lib/i386-linux-gnu/gl4es",
                              "/usr/lib/x86_64-linux-gnu/gl4es",
                              "/usr/lib/gl4es",
                              "/usr/local/lib/gl4es"};

using LookUp = void* (*)(const char* name);
constinit std::atomic<LookUp> look_up = nullptr;

// gl4es would otherwise ask its own GLX, and crash, when the game blits to the window.
void tell_window_size(int* width, int* height) {
    sdl2().GL_GetDrawableSize(sdl2().GL_GetCurrentWindow(), width, height);
}

bool adopt(const std::string& path) {
    void* library = dlopen(path.c_str(), RTLD_LAZY | RTLD_LOCAL);
    void* function = library ? dlsym(library, "gl4es_GetProcAddress") : nullptr;
    if (library && !function) dlclose(library);
    if (!function) return false;
    if (void* setter = dlsym(library, "set_getmainfbsize"))
        reinterpret_cast<void (*)(decltype(&tell_window_size))>(setter)(tell_window_size);
    look_up = reinterpret_cast<LookUp>(function);
    log::info("OpenGL: through gl4es");
    return true;
}

void adopt_installed() {
    const std::vector<std::string> folders = gl4es::installed_folders();
    if (folders.empty() || gl4es::has_desktop_gl()) return;
    if (any_import([](std::string_view name) { return name == "glEnable"; }))
        throw Error("There is no desktop OpenGL. For gl4es, start the game with sdl-hybrid, or with " +
                    folders.back() + " in LD_LIBRARY_PATH");
    for (const std::string& folder : folders)
        if (adopt(folder + "/" + kLibrary)) return;
}

}  // namespace

std::vector<std::string> gl4es::installed_folders() {
    std::vector<std::string> found;
    for (const std::string folder : kFolders)
        if (access((folder + "/" + kLibrary).c_str(), R_OK) == 0) found.push_back(folder);
    return found;
}

bool gl4es::has_desktop_gl() {
    constexpr unsigned kVersion = 0x1f02;
    const XErrorTrap trap;
    sdl2().GL_ResetAttributes();
    const Sdl2Owner<SDL_Window, &Sdl2::DestroyWindow> window(
        sdl2().CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN));
    const Sdl2Owner<void, &Sdl2::GL_DeleteContext> context(window ? sdl2().GL_CreateContext(window.get())
                                                                  : nullptr);
    void* get_string = context ? sdl2().GL_GetProcAddress("glGetString") : nullptr;
    const char* version =
        get_string ? reinterpret_cast<const char* (*)(unsigned)>(get_string)(kVersion) : nullptr;
    // An SDL2 that is built for GLES alone gives that unasked.
    return version && !std::string_view(version).starts_with("OpenGL ES");
}

void gl4es::choose() {
    static bool decided = false;
    if (!decided && !adopt(kLibrary)) adopt_installed();
    decided = true;
}

bool gl4es::in_use() { return look_up != nullptr; }

void gl4es::request_context() {
    // On X11, SDL2 would otherwise ask GLX for a GLES context.
    sdl2().SetHintWithPriority(SDL_HINT_OPENGL_ES_DRIVER, "1", SDL_HINT_OVERRIDE);
    sdl2().GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    sdl2().GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 2);
    sdl2().GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    // SDL2 still starts with GLX, and gives up if that fails. gl4es's own never does.
    Dl_info found{};
    if (current_backend().is_x11 && dladdr(reinterpret_cast<void*>(look_up.load()), &found))
        sdl2().GL_LoadLibrary(found.dli_fname);
}

void gl4es::flush() {
    if (look_up) reinterpret_cast<void (*)()>(games_function("glFlush"))();
}

void* games_function(const char* name) {
    return look_up ? look_up.load()(name) : sdl2().GL_GetProcAddress(name);
}

}  // namespace hybrid::gl
