#include "automation/video_file.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "automation/journal.h"
#include "automation/matroska.h"
#include "support/privilege.h"
#include "support/programs.h"
#include "support/signals.h"
#include "support/text.h"
#include "video/window/viewport.h"

namespace hybrid {
namespace {

using matroska::Track;

constexpr std::size_t kMostWaitingBlocks = 8;
constexpr std::size_t kSamplesPerBlock = 4096;

std::vector<char*> null_terminated(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    std::transform(words.begin(), words.end(), pointers.begin(),
                   [](std::string& word) { return word.data(); });
    return pointers;
}

// ffmpeg links SDL2, and would pass for the game if it had the launcher's variables.
std::vector<std::string> plain_environment() {
    std::vector<std::string> entries;
    for (char** entry = environ; entry && *entry; ++entry)
        if (const std::string_view text = *entry; !text.starts_with("LD_") && !text.starts_with("SDL_"))
            entries.emplace_back(text);
    return entries;
}

// Frames keep their times to the millisecond, so that none is dropped. Most codecs need even sides.
pid_t start_ffmpeg(const std::string& path, int input) {
    std::vector<std::string> command{find_program("ffmpeg")};
    if (command.front().empty()) throw Error("ffmpeg is not installed");
    for (const char* word : {"-v", "error", "-y", "-f", "matroska", "-i", "pipe:0", "-vsync", "passthrough",
                             "-enc_time_base:v", "1:1000", "-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2", "-pix_fmt",
                             "yuv420p", "-preset", "veryfast", "-deadline", "realtime"})
        command.emplace_back(word);
    command.push_back("file:" + path);
    std::vector<std::string> environment = plain_environment();
    const std::vector<char*> arguments = null_terminated(command);
    const std::vector<char*> variables = null_terminated(environment);

    const pid_t child = fork();
    if (child < 0) throw Error(format("cannot start ffmpeg: %s", std::strerror(errno)));
    if (child > 0) return child;
    // In a session of its own, it outlives whatever kills the game.
    if (setsid() >= 0 && dup2(input, STDIN_FILENO) >= 0)
        execve(arguments[0], arguments.data(), variables.data());
    _exit(1);
}

pixel::Image fitted(const pixel::Image& picture, Size size) {
    const Viewport viewport = place_picture(picture.size, size, Scale::fit, {});
    pixel::Image result(size);
    for (int y = viewport.picture.y; y < viewport.picture.y + viewport.picture.h; ++y) {
        for (int x = viewport.picture.x; x < viewport.picture.x + viewport.picture.w; ++x) {
            const Point source = viewport.to_game({x, y});
            result.at(x, y) = picture.at(source.x, source.y);
        }
    }
    return result;
}

template <typename Items>
bool send_all(int socket, const Items& items) {
    for (auto rest = std::as_bytes(std::span(items)); !rest.empty();) {
        const ssize_t sent = send(socket, rest.data(), rest.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) return false;
        rest = rest.subspan(std::max<ssize_t>(sent, 0));
    }
    return true;
}

}  // namespace

VideoFile::VideoFile(const std::string& path, bool overwrite, Size size, clock::Time start)
    : size_(size), start_(start) {
    if (privileged()) throw Error("a setuid or setgid program does not start ffmpeg");
    if (!overwrite && access(path.c_str(), F_OK) == 0) throw Error("will not record over " + path);
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw Error(format("cannot make a socket: %s", std::strerror(errno)));
    try {
        encoder_ = start_ffmpeg(path, ends[1]);
        blocks_.push_back({matroska::stream_header(size), {}, {}});
        socket_ = ends[0];
        sender_ = std::thread(&VideoFile::send_blocks, this);
    } catch (const std::exception&) {
        for (const int end : ends) close(end);
        throw;
    }
    close(ends[1]);
    script::note(script::Note::encoder, 0, std::to_string(encoder_));
}

VideoFile::~VideoFile() {
    if (sender_.joinable()) finish(start_);
}

void VideoFile::add_frame(pixel::Image picture, clock::Time time) {
    if (const std::lock_guard lock(mutex_); broken_) throw Error("ffmpeg has stopped");
    last_picture_ =
        std::make_shared<pixel::Image>(picture.size == size_ ? std::move(picture) : fitted(picture, size_));
    enqueue_last_picture(time);
}

void VideoFile::add_sound(const sound::Samples& samples) {
    unsent_sound_.insert(unsent_sound_.end(), samples.begin(), samples.end());
    if (unsent_sound_.size() >= kSamplesPerBlock) enqueue_sound();
}

bool VideoFile::is_busy() {
    const std::lock_guard lock(mutex_);
    return blocks_.size() > kMostWaitingBlocks;
}

void VideoFile::flush() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return blocks_.empty(); });
}

bool VideoFile::finish(clock::Time end) {
    if (!unsent_sound_.empty()) enqueue_sound();
    // A picture lasts until the next, so one that has stood for a while must come again.
    const auto standing = end - start_ - std::chrono::milliseconds(last_picture_ms_);
    if (last_picture_ && standing > std::chrono::milliseconds(100)) enqueue_last_picture(end);
    {
        const std::lock_guard lock(mutex_);
        ended_ = true;
    }
    changed_.notify_all();
    sender_.join();
    // A child of the game's may have a copy of the descriptor.
    shutdown(socket_, SHUT_WR);
    close(socket_);
    int status = 0;
    while (waitpid(encoder_, &status, 0) < 0 && errno == EINTR) continue;
    return !broken_ && status == 0;
}

void VideoFile::enqueue(Block block) {
    {
        const std::lock_guard lock(mutex_);
        blocks_.push_back(std::move(block));
    }
    changed_.notify_all();
}

void VideoFile::enqueue_last_picture(clock::Time time) {
    last_picture_ms_ =
        std::max<std::int64_t>((time - start_) / std::chrono::milliseconds(1), last_picture_ms_ + 1);
    const std::size_t bytes = std::span(last_picture_->pixels).size_bytes();
    enqueue({matroska::block_header(Track::picture, last_picture_ms_, bytes), last_picture_, {}});
}

void VideoFile::enqueue_sound() {
    std::string header = matroska::block_header(Track::sound, sound_frames_ * 1000 / sound::kRate,
                                                std::span(unsent_sound_).size_bytes());
    sound_frames_ += static_cast<std::int64_t>(unsent_sound_.size() / sound::kChannels);
    enqueue({std::move(header), {}, std::exchange(unsent_sound_, {})});
}

void VideoFile::send_blocks() {
    block_process_signals();
    for (std::unique_lock lock(mutex_);; blocks_.pop_front()) {
        changed_.notify_all();
        changed_.wait(lock, [&] { return ended_ || !blocks_.empty(); });
        if (blocks_.empty()) return;
        const Block& block = blocks_.front();
        lock.unlock();
        const bool sent = send_all(socket_, block.header) && send_all(socket_, block.samples) &&
                          (!block.picture || send_all(socket_, block.picture->pixels));
        lock.lock();
        broken_ |= !sent;
    }
}

}  // namespace hybrid
