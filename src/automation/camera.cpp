#include "automation/camera.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <mutex>
#include <utility>

#include "automation/journal.h"
#include "clock/clock.h"
#include "clock/frame_listener.h"
#include "host/video_mutex.h"
#include "support/log.h"
#include "support/notice.h"
#include "support/text.h"
#include "video/hybrid/screen.h"

namespace hybrid {
namespace {

using namespace std::chrono_literals;

// Reading the window costs the game time, so a player's video has at most about 60 frames a second.
constexpr auto kShortestLiveFrame = 15ms;

// A sound card's callback may be this late, and its sound still finds its place.
constexpr auto kLiveSoundLag = 150ms;

}  // namespace

pixel::Image game_picture(Screen& screen) {
    pixel::Image window = screen.capture();
    const Viewport viewport = screen.window().viewport();
    if (window.size == viewport.game && viewport.picture == Rect::of(window.size)) return window;
    pixel::Image picture(viewport.game);
    for (int y = 0; y < picture.size.h; ++y) {
        for (int x = 0; x < picture.size.w; ++x) {
            const Point centre = viewport.to_window({x, y});
            picture.at(x, y) = window.at(std::clamp(centre.x, 0, window.size.w - 1),
                                         std::clamp(centre.y, 0, window.size.h - 1));
        }
    }
    return picture;
}

Camera& Camera::of_process() {
    static auto* const camera = new Camera;
    return *camera;
}

Camera::Camera() : is_live_(!clock::is_virtual() || !settings().record_path.empty()), process_(getpid()) {
    // A game may show many frames between two pumps, as in a fade.
    clock::set_frame_listener([] { of_process().look(); });
    // A script can make its video again, so an old one is no loss.
    if (const std::string path = environment_text(kVideoVariable); !path.empty())
        start_video(path, !script::RunOptions::from_environment().folder.empty());
}

void Camera::follow(Screen* screen) {
    const std::lock_guard lock(video_mutex());
    if (std::exchange(screen_, screen) != screen) frames_seen_ = 0;
    look();
}

void Camera::forget(const Screen& screen) {
    const std::lock_guard lock(video_mutex());
    if (screen_ != &screen) return;
    if (viewer_.see_for_the_last_time) viewer_.see_for_the_last_time(*screen_);
    screen_ = nullptr;
}

void Camera::set_viewer(Viewer viewer) {
    const std::lock_guard lock(video_mutex());
    viewer_ = std::move(viewer);
    if (viewer_.hear) sound::keep_soundtrack(true);
}

void Camera::with_screen(const std::function<void(Screen&)>& action) {
    const std::unique_lock lock(video_mutex(), std::try_to_lock);
    if (lock && screen_) action(*screen_);
}

void Camera::start_video(const std::string& path, bool overwrite) {
    const std::lock_guard lock(video_mutex());
    [[maybe_unused]] static const int registered = std::atexit([] { of_process().stop_video(); });
    video_path_ = path;
    overwrite_ = overwrite;
    video_is_behind_ = true;
}

void Camera::stop_video() {
    if (getpid() != process_) return;
    const std::lock_guard lock(video_mutex());
    if (video_) {
        pass_on_sound(clock::game_time());
        const bool is_whole = video_->finish(clock::game_time());
        const std::string outcome =
            (is_whole ? "The video is in " : "ffmpeg could not finish ") + video_path_;
        log::warn("%s", outcome.c_str());
        if (is_live_) notify(outcome);
    }
    video_.reset();
    video_path_.clear();
    sound::keep_soundtrack(static_cast<bool>(viewer_.hear));
}

bool Camera::is_filming() {
    const std::lock_guard lock(video_mutex());
    return !video_path_.empty();
}

void Camera::look() {
    const std::lock_guard lock(video_mutex());
    if (!viewer_.see && video_path_.empty()) return;
    if (viewer_.hear || video_)
        pass_on_sound(clock::game_time() - (clock::is_virtual() ? 0ms : kLiveSoundLag));
    if (!screen_) return;
    const std::uint64_t frames = screen_->statistics().submitted;
    const bool is_new_frame = std::exchange(frames_seen_, frames) != frames;
    video_is_behind_ |= is_new_frame;
    if (!video_path_.empty() && video_is_behind_ && frames > 0) film(*screen_);
    if (viewer_.see) viewer_.see(*screen_, is_new_frame);
}

void Camera::pass_on_sound(clock::Time until) {
    const sound::Samples samples = sound::take_soundtrack(until);
    if (viewer_.hear) viewer_.hear(samples);
    if (video_) video_->add_sound(samples);
}

void Camera::film(Screen& screen) try {
    const clock::Time now = clock::game_time();
    if (is_live_ && (now < next_live_frame_ || (video_ && video_->is_busy()))) return;
    next_live_frame_ = now + kShortestLiveFrame;
    video_is_behind_ = false;
    pixel::Image picture = screen.capture();
    if (!video_) {
        video_ = std::make_unique<VideoFile>(video_path_, overwrite_, picture.size, now);
        sound::keep_soundtrack(true);
    }
    video_->add_frame(std::move(picture), now);
    // If the game crashes, every frame so far is then in ffmpeg's hands.
    if (!is_live_) video_->flush();
} catch (const Error& error) {
    log::warn("No video: %s", error.what());
    if (is_live_) notify(format("No video: %s", error.what()));
    stop_video();
}

}  // namespace hybrid
