#include "sdl12/audio/cd_player.h"

#include <algorithm>
#include <array>
#include <mutex>

#include "sdl12/audio/sound_file.h"
#include "support/log.h"

namespace sdl12 {
namespace {

using hybrid::sdl2;

constexpr int kRate = 44100;
constexpr int kChannels = 2;
constexpr std::int64_t kSamplesPerCdFrame = kRate * kChannels / kCdFramesPerSecond;

}  // namespace

// A file's sound at the CD's rate and channels.
class CdPlayer::TrackReader {
public:
    TrackReader(const std::string& path, std::int64_t start_samples)
        : file_(SoundFile::open(path)),
          converter_(sdl2().NewAudioStream(AUDIO_F32SYS, std::min(file_->channels(), UINT8_MAX),
                                           file_->rate(), AUDIO_F32SYS, kChannels, kRate)) {
        if (!converter_) throw hybrid::sdl2_error(path.c_str());
        file_->seek(start_samples / kChannels * file_->rate() / kRate);
    }

    // Leaves alone what lies past the end of the file.
    void read(std::span<float> samples) {
        const int bytes = samples.size_bytes();
        while (sdl2().AudioStreamAvailable(converter_.get()) < bytes && decode_more()) continue;
        sdl2().AudioStreamGet(converter_.get(), samples.data(), bytes);
    }

private:
    bool decode_more() {
        std::array<float, 4096> samples;
        const int frames = file_->read(samples.data(), samples.size() / file_->channels());
        if (frames > 0)
            return sdl2().AudioStreamPut(converter_.get(), samples.data(),
                                         frames * file_->channels() * sizeof(float)) == 0;
        sdl2().AudioStreamFlush(converter_.get());
        return false;
    }

    std::unique_ptr<SoundFile> file_;
    hybrid::Sdl2Owner<SDL_AudioStream, &hybrid::Sdl2::FreeAudioStream> converter_;
};

CdPlayer::CdPlayer(Disc disc) : disc_(std::move(disc)) { output_.set_paused(false); }

CdPlayer::~CdPlayer() = default;

void CdPlayer::play(int start, int end) {
    const std::lock_guard lock(output_);
    reader_.reset();
    position_samples_ = start * kSamplesPerCdFrame;
    end_samples_ = end * kSamplesPerCdFrame;
    paused_ = false;
}

void CdPlayer::set_paused(bool paused) {
    const std::lock_guard lock(output_);
    paused_ = paused;
}

CdPlayer::Progress CdPlayer::progress() {
    const std::lock_guard lock(output_);
    return {position_samples_ < end_samples_, paused_,
            static_cast<int>(position_samples_ / kSamplesPerCdFrame)};
}

SDL_AudioSpec CdPlayer::spec() {
    SDL_AudioSpec spec{};
    spec.freq = kRate;
    spec.format = AUDIO_F32SYS;
    spec.channels = kChannels;
    spec.samples = 2048;
    spec.userdata = this;
    spec.callback = [](void* self, Uint8* buffer, int bytes) {
        auto& player = *static_cast<CdPlayer*>(self);
        try {
            player.fill({reinterpret_cast<float*>(buffer), bytes / sizeof(float)});
        } catch (const std::exception& error) {
            hybrid::log::warn("The CD has stopped: %s", error.what());
            player.play(0, 0);
        }
    };
    return spec;
}

void CdPlayer::fill(std::span<float> samples) {
    std::fill(samples.begin(), samples.end(), 0.0F);
    while (!paused_ && !samples.empty() && position_samples_ < end_samples_) {
        const DiscTrack& track = *track_at(disc_, position_samples_ / kSamplesPerCdFrame);
        const std::int64_t stop = std::min(end_samples_, track.end() * kSamplesPerCdFrame);
        const std::size_t count = std::min<std::int64_t>(samples.size(), stop - position_samples_);
        if (!reader_ && !track.path.empty())
            reader_ = std::make_unique<TrackReader>(track.path,
                                                    position_samples_ - track.offset * kSamplesPerCdFrame);
        if (reader_) reader_->read(samples.first(count));
        samples = samples.subspan(count);
        position_samples_ += count;
        if (position_samples_ == stop) reader_.reset();
    }
}

}  // namespace sdl12
