#pragma once

#include <unistd.h>

#include "host/sdl2.h"

namespace sdl12 {

// A share in SDL2's audio subsystem, which the game's sound and the CD drive hold independently.
class AudioDriver {
public:
    // `name` is SDL 1.2's, or null to go by SDL_AUDIODRIVER. Throws Error if there is no such output.
    explicit AudioDriver(const char* name);
    AudioDriver(const AudioDriver&) = delete;
    AudioDriver& operator=(const AudioDriver&) = delete;
    ~AudioDriver();

    // As SDL 1.2 spells it.
    [[nodiscard]] const char* name() const;

private:
    pid_t process_ = getpid();
};

}  // namespace sdl12
