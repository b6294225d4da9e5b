#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "automation/video_file.h"
#include "sound/soundtrack.h"
#include "video/pixel/image.h"

namespace hybrid {

class Screen;

// The launcher names a video here, which begins with the first frame.
inline constexpr const char* kVideoVariable = "SDL_HYBRID_VIDEO";

// The window's picture brought back to the game's own size.
pixel::Image game_picture(Screen& screen);

// Follows the game's picture and sound, for a video and for a script. A process has one, which is never
// destroyed. While it has neither job, it costs next to nothing. Any thread.
class Camera {
public:
    // What a script hears of. Each is called with video_mutex() held.
    struct Viewer {
        std::function<void(Screen&, bool is_new_frame)> see;
        std::function<void(Screen&)> see_for_the_last_time;
        std::function<void(const sound::Samples&)> hear;  // May be empty.
    };

    static Camera& of_process();

    // Call it at every pump, with the screen in front, or null.
    void follow(Screen* screen);

    // Call it before a screen is destroyed.
    void forget(const Screen& screen);

    void set_viewer(Viewer viewer);

    // Runs `action` if there is a screen, and no other thread holds video_mutex().
    void with_screen(const std::function<void(Screen&)>& action);

    // A video begins with the next frame. These warn if it cannot be made.
    void start_video(const std::string& path, bool overwrite);
    void stop_video();
    [[nodiscard]] bool is_filming();

private:
    Camera();

    void look();
    void pass_on_sound(clock::Time until);
    void film(Screen& screen);

    Screen* screen_ = nullptr;
    std::uint64_t frames_seen_ = 0;
    Viewer viewer_;

    std::string video_path_;  // Empty unless a video is wanted.
    bool overwrite_ = false;
    std::unique_ptr<VideoFile> video_;
    clock::Time next_live_frame_{};
    bool video_is_behind_ = false;
    bool is_live_;  // Someone is playing, who must not be kept waiting.
    int process_;
};

}  // namespace hybrid
