#pragma once

namespace hybrid {

// A library that is loaded when first needed, with its names kept out of the game's sight. It is never
// unloaded, since it may have started threads or registered exit handlers.
class SharedLibrary {
public:
    // Throws Error if it cannot be loaded. `dlopen_flags` add to RTLD_NOW | RTLD_LOCAL.
    explicit SharedLibrary(const char* name, int dlopen_flags = 0);

    // Throws Error if there is no such name.
    [[nodiscard]] void* address_of(const char* symbol) const;

    // For dlsym, where a name may be missing.
    [[nodiscard]] void* handle() const { return handle_; }

private:
    void* handle_;
};

// The function `name` of a SharedLibrary, typed by its declaration.
#define HYBRID_FUNCTION_IN(library, name) reinterpret_cast<decltype(&::name)>((library).address_of(#name))

}  // namespace hybrid
