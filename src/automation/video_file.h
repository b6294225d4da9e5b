#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

#include "clock/time_base.h"
#include "sound/soundtrack.h"
#include "video/pixel/image.h"

namespace hybrid {

// A video that ffmpeg encodes, in the format that its name's ending stands for. If this process dies, ffmpeg
// still makes a whole file of what it has had. For one thread at a time.
class VideoFile {
public:
    // Throws Error if ffmpeg cannot be started. Later frames of another size are fitted into this one.
    VideoFile(const std::string& path, bool overwrite, Size size, clock::Time start);
    VideoFile(const VideoFile&) = delete;
    VideoFile& operator=(const VideoFile&) = delete;
    ~VideoFile();

    // Throws Error if ffmpeg has given up.
    void add_frame(pixel::Image picture, clock::Time time);

    // It follows the sound before it.
    void add_sound(const sound::Samples& samples);

    // Whether frames are piling up.
    [[nodiscard]] bool is_busy();

    // Waits until ffmpeg has been given everything.
    void flush();

    // Waits for ffmpeg, and returns whether it took everything.
    bool finish(clock::Time end);

private:
    struct Block {
        std::string header;
        std::shared_ptr<const pixel::Image> picture;
        sound::Samples samples;
    };

    void enqueue(Block block);
    void enqueue_last_picture(clock::Time time);
    void enqueue_sound();
    void send_blocks();

    Size size_;
    clock::Time start_;
    std::shared_ptr<const pixel::Image> last_picture_;
    std::int64_t last_picture_ms_ = -1;
    sound::Samples unsent_sound_;
    std::int64_t sound_frames_ = 0;

    int socket_ = -1;
    int encoder_ = 0;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Block> blocks_;
    bool ended_ = false;
    bool broken_ = false;
    std::thread sender_;
};

}  // namespace hybrid
