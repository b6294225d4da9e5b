#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "sdl12/audio/disc.h"
#include "sdl12/audio/driver.h"
#include "sound/output.h"

namespace sdl12 {

// Plays a disc on an audio device of its own. Positions are in CD frames. For one thread at a time.
class CdPlayer {
public:
    struct Progress {
        bool playing;  // Or paused on the way.
        bool paused;
        int position;
    };

    // Throws Error if there is no audio device.
    explicit CdPlayer(Disc disc);
    ~CdPlayer();

    // The range lies within the disc. An empty one stops the sound.
    void play(int start, int end);
    void set_paused(bool paused);
    Progress progress();

private:
    class TrackReader;

    SDL_AudioSpec spec();
    void fill(std::span<float> samples);

    const Disc disc_;
    std::unique_ptr<TrackReader> reader_;  // For the track at the position.
    std::int64_t position_samples_ = 0;
    std::int64_t end_samples_ = 0;
    bool paused_ = false;
    AudioDriver driver_{nullptr};
    hybrid::sound::Output output_{spec()};  // Last, so that its callback ends first.
};

}  // namespace sdl12
