#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <thread>

#include "support/test.h"

namespace test {
namespace {

std::string within(const char* variable, const std::string& name) {
    const char* folder = std::getenv(variable);
    if (!folder) fail_msg("%s is not set: run the tests with `make check`", variable);
    return std::string(folder) + "/" + name;
}

}  // namespace

Random::Random() {
    const char* given = std::getenv("TEST_SEED");
    const unsigned long seed = given ? std::strtoul(given, nullptr, 10) : 1;
    print_message("TEST_SEED=%lu\n", seed);
    engine_.seed(seed);
}

void Random::fill(void* bytes, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) static_cast<std::uint8_t*>(bytes)[i] = bits();
}

int sample_step() {
    const char* given = std::getenv("TEST_SAMPLE");
    return given ? std::max(std::atoi(given), 1) : 1;
}

std::string built_file(const std::string& name) { return within("BUILD_DIR", name); }

std::string source_file(const std::string& name) { return within("SOURCE_DIR", name); }

bool eventually(const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 30s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(2ms);
    }
    return true;
}

}  // namespace test

#ifdef HYBRID_SANITIZED
// SDL2 leaves D-Bus's own memory, and loses the display modes that Wayland's callbacks give it.
extern "C" [[gnu::visibility("default")]] const char* __lsan_default_suppressions() {
    return "leak:libdbus-1\nleak:libwayland-client";
}

// SDL2 unloads Mesa, and all that Mesa's variables held would then look leaked. So the system's libraries
// stay.
extern "C" [[gnu::visibility("default")]] int dlclose(void* handle) {
    link_map* library = nullptr;
    if (dlinfo(handle, RTLD_DI_LINKMAP, &library) == 0 && std::strstr(library->l_name, "-linux-gnu/"))
        return 0;
    return reinterpret_cast<decltype(&dlclose)>(dlsym(RTLD_NEXT, "dlclose"))(handle);
}
#endif
