// Stands in for libGL under SDL2, by way of SDL_OPENGL_LIBRARY, and counts the swaps of whoever uses it.
#include <dlfcn.h>

#include <atomic>
#include <string_view>

namespace {

std::atomic<unsigned> swaps = 0;

void* real(const char* name) {
    static void* const library = dlopen("libGL.so.1", RTLD_NOW | RTLD_GLOBAL);
    static const auto address_of =
        reinterpret_cast<void* (*)(const char*)>(dlsym(library, "glXGetProcAddress"));
    return address_of(name);
}

void swap(void* display, unsigned long drawable) {
    static const auto real_swap = reinterpret_cast<decltype(&swap)>(real("glXSwapBuffers"));
    real_swap(display, drawable);
    ++swaps;
}

}  // namespace

extern "C" [[gnu::visibility("default")]] unsigned counted_swaps() { return swaps; }

// SDL2 takes its other functions from this one, or from libGL, which this library links.
extern "C" [[gnu::visibility("default")]] void* glXGetProcAddressARB(const char* name) {
    return std::string_view(name) == "glXSwapBuffers" ? reinterpret_cast<void*>(swap) : real(name);
}
