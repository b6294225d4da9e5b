#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <mutex>

#include "clock/clock.h"
#include "sdl2/hooks.h"
#include "sdl2/init.h"
#include "sdl2/sound.h"
#include "support/log.h"
#include "support/shared_library.h"
#include "support/text.h"

extern "C" [[gnu::visibility("default")]] Sint32 SDL_DYNAPI_entry(Uint32 version, void* table, Uint32 bytes);

namespace hybrid::plugin {
namespace {

using Entry = decltype(&SDL_DYNAPI_entry);

constexpr Uint32 kTableVersion = 1;

#define HYBRID_NUMBER(name, number) number,
constexpr std::size_t kSlotsNeeded = std::max({HYBRID_SDL2_FUNCTIONS(HYBRID_NUMBER)}) + 1;
#undef HYBRID_NUMBER

// SDL_SetError is variadic, so it is not in the Sdl2 table.
constexpr std::size_t kSetErrorSlot = 0;
constinit decltype(&SDL_SetError) real_set_error = nullptr;

constinit std::mutex entry_mutex;
constinit JumpTable hooked_table;

// An SDL2 that is linked into a program exports nothing, so the system's takes its place. Either stays
// loaded.
Entry real_entry(JumpTable table) {
    Dl_info owner{};
    void* library = dladdr(table.data(), &owner) ? dlopen(owner.dli_fname, RTLD_NOW | RTLD_NOLOAD) : nullptr;
    if (void* own = library ? dlsym(library, "SDL_DYNAPI_entry") : nullptr)
        return reinterpret_cast<Entry>(own);
    return HYBRID_FUNCTION_IN(SharedLibrary("libSDL2-2.0.so.0"), SDL_DYNAPI_entry);
}

void take_real_functions(Entry entry, JumpTable table) {
    std::array<void*, kSlotsNeeded> real{};
    if (entry(kTableVersion, real.data(), sizeof real) < 0) throw Error("it is older than 2.26");
#define HYBRID_TAKE(name, number) reinterpret_cast<decltype(Sdl2::name)>(real[number]),
    Sdl2 functions{HYBRID_SDL2_FUNCTIONS(HYBRID_TAKE)};
#undef HYBRID_TAKE
    if (table.size() > slot::DestroyWindowSurface)
        functions.DestroyWindowSurface =
            reinterpret_cast<decltype(Sdl2::DestroyWindowSurface)>(table[slot::DestroyWindowSurface]);
    use_sdl2(functions);
    real_set_error = reinterpret_cast<decltype(real_set_error)>(real[kSetErrorSlot]);
}

// Sets `filled` once the table is fit for use, with our hooks or without.
void take_table(JumpTable table, bool& filled) {
    // A second copy of SDL2 in the process gets the first one's functions, since sdl2() holds one table.
    if (!hooked_table.empty()) {
        if (table.size() > hooked_table.size()) throw Error("it is newer than another SDL2 in the process");
        std::copy_n(hooked_table.begin(), table.size(), table.begin());
        filled = true;
        return;
    }
    const Entry entry = real_entry(table);
    filled = entry(kTableVersion, table.data(), table.size_bytes()) == 0;
    if (!filled) throw Error("it is built into the program, and newer than the system's");
    take_real_functions(entry, table);
    for (const auto hook : {hook_cursors, hook_events, hook_init, hook_joysticks, hook_mouse, hook_opengl,
                            hook_rendering, hook_sound, hook_surfaces, hook_time, hook_windows})
        hook(table);
    hooked_table = table;
    // A program may read the time before it starts video.
    const std::vector drivers = wanted_drivers(environment_text("SDL_VIDEODRIVER"));
    if (!drivers.empty() && driver_named(drivers.front()) && !runs_under_sdl12()) clock::start();
}

// On its own, SDL2 would refuse to start for a name that it does not know.
void withdraw_our_drivers() {
    if (!std::getenv("SDL_VIDEODRIVER")) return;
    std::string others;
    for (const std::string& name : split_drivers(environment_text("SDL_VIDEODRIVER")))
        if (!driver_named(name)) others += others.empty() ? name : "," + name;
    setenv("SDL_VIDEODRIVER", others.c_str(), 1);
}

}  // namespace

int set_error(const char* message) { return real_set_error("%s", message); }

}  // namespace hybrid::plugin

// SDL2 calls this before its first function runs. After a failure it fills the table by itself.
Sint32 SDL_DYNAPI_entry(Uint32 version, void* table, Uint32 bytes) {
    using namespace hybrid;
    bool filled = false;
    try {
        try {
            const std::lock_guard lock(plugin::entry_mutex);
            if (version != plugin::kTableVersion || !table)
                throw Error("its jump table is of an unknown kind");
            plugin::take_table({static_cast<void**>(table), bytes / sizeof(void*)}, filled);
        } catch (const Error& cause) {
            log::warn("This SDL2 cannot be hooked, so the program runs without SDL Hybrid: %s", cause.what());
            plugin::withdraw_our_drivers();
        }
    } catch (const std::exception& error) {
        log::warn("%s", error.what());
    }
    return filled ? 0 : -1;
}
