#include "sdl12/audio/driver.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>

#include "support/log.h"
#include "support/privilege.h"
#include "support/text.h"

namespace sdl12 {
namespace {

using hybrid::sdl2;

// Old launch scripts name these. Where one is gone, any other that gives sound will do.
constexpr std::array<std::string_view, 8> kSoundSystems{"alsa", "arts", "dma", "dsp",
                                                        "esd",  "nas",  "oss", "pulse"};

bool start_driver(const char* name) {
    sdl2().SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_OVERRIDE);
    sdl2().SetHintWithPriority(SDL_HINT_AUDIODRIVER, name, SDL_HINT_OVERRIDE);
    return sdl2().InitSubSystem(SDL_INIT_AUDIO) == 0;
}

}  // namespace

AudioDriver::AudioDriver(const char* name) {
    if (!name) name = std::getenv("SDL_AUDIODRIVER");
    const std::string wanted = hybrid::lower_case(hybrid::trimmed(name ? name : ""));
    // That driver writes to a file that the environment names.
    if (hybrid::privileged() && wanted.contains("disk"))
        throw hybrid::Error("The disk audio driver is not for setuid or setgid programs");
    const bool any_will_do =
        std::find(kSoundSystems.begin(), kSoundSystems.end(), wanted) != kSoundSystems.end();
    if (!start_driver(wanted.c_str()) && !(any_will_do && start_driver("")))
        throw hybrid::sdl2_error("No available audio device");
    hybrid::log::info("Audio driver: %s", this->name());
}

// A forked child has none of the sound's threads, and its connection to the sound server is the parent's.
AudioDriver::~AudioDriver() {
    if (getpid() == process_) sdl2().QuitSubSystem(SDL_INIT_AUDIO);
}

const char* AudioDriver::name() const {
    const char* name = sdl2().GetCurrentAudioDriver();
    return std::string_view(name) == "pulseaudio" ? "pulse" : name;
}

}  // namespace sdl12
