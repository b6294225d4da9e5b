#include <array>
#include <cstdint>

#include "clock/clock.h"
#include "sdl12/abi.h"
#include "sdl12/quirks.h"
#include "sdl12/subsystems.h"
#include "settings/settings.h"
#include "video/gl/gl4es.h"

namespace sdl12 {
namespace {

constexpr std::uint32_t kInitVideo = 0x020;
constexpr std::uint32_t kInitEverything = 0xffff;

struct Subsystem {
    std::uint32_t flag;
    void (*start)(std::uint32_t flags);
    void (*stop)();
    bool (*running)();
};

// In the order of starting.
constexpr std::array<Subsystem, 5> kSubsystems{{
    {0x001, [](std::uint32_t) { start_timers(); }, stop_timers, timers_running},
    {kInitVideo, [](std::uint32_t flags) { start_video(nullptr, flags & kInitEventThread); }, stop_video,
     video_running},
    {0x010, [](std::uint32_t) { start_audio(); }, stop_audio, audio_running},
    {0x200, [](std::uint32_t) { start_joysticks(); }, stop_joysticks, joysticks_running},
    {0x100, [](std::uint32_t) { start_cdrom(); }, stop_cdrom, cdrom_running},
}};

int start(std::uint32_t flags) {
    return guarded(-1, [&] {
        prepare_start();
        for (const Subsystem& subsystem : kSubsystems)
            if (flags & subsystem.flag) subsystem.start(flags);
        return 0;
    });
}

void stop(std::uint32_t flags) {
    for (auto subsystem = kSubsystems.rbegin(); subsystem != kSubsystems.rend(); ++subsystem)
        if (flags & subsystem->flag) guarded(subsystem->stop);
}

}  // namespace

void prepare_start() {
    hybrid::reload_settings();
    quirks::clear_heap();
    hybrid::clock::start();
}

struct Version {
    std::uint8_t major, minor, patch;
};

SDL12_EXPORT(const Version*, SDL_Linked_Version, ()) {
    static constexpr Version kVersion{1, 2, 15};
    return &kVersion;
}

SDL12_EXPORT(int, SDL_Init, (std::uint32_t flags)) {
    set_error("%s", "");
    return start(flags);
}

SDL12_EXPORT(int, SDL_InitSubSystem, (std::uint32_t flags)) { return start(flags); }

SDL12_EXPORT(void, SDL_QuitSubSystem, (std::uint32_t flags)) {
    const bool keep_video = guarded(false, [] { return hybrid::settings().quirks.keep_video; });
    // gl4es remembers its shaders, and does not learn that their context has gone.
    stop(keep_video || hybrid::gl::gl4es::in_use() ? flags & ~kInitVideo : flags);
}

SDL12_EXPORT(void, SDL_Quit, ()) { stop(kInitEverything); }

SDL12_EXPORT(std::uint32_t, SDL_WasInit, (std::uint32_t flags)) {
    std::uint32_t running = 0;
    for (const Subsystem& subsystem : kSubsystems)
        if (subsystem.running()) running |= subsystem.flag;
    return flags ? running & flags : running;
}

}  // namespace sdl12
