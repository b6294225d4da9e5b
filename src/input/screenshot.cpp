#include "input/screenshot.h"

#include <pwd.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <ctime>

#include "automation/camera.h"
#include "support/log.h"
#include "support/notice.h"
#include "support/privilege.h"
#include "video/pixel/png.h"

namespace hybrid::input {
namespace {

// Not the working folder, which games change to that of their data.
std::string default_screenshot_folder() {
    const char* home = privileged() ? nullptr : std::getenv("HOME");
    if (const passwd* user = home ? nullptr : getpwuid(getuid())) home = user->pw_dir;
    if (!home) return ".";
    const std::string pictures = std::string(home) + "/Pictures";
    return access(pictures.c_str(), W_OK) == 0 ? pictures : home;
}

// With no ending.
std::string dated_path(const char* kind) {
    const std::string folder = settings().screenshot_folder;
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    std::array<char, 64> date{};
    std::strftime(date.data(), date.size(), "-%Y%m%d-%H%M%S", localtime_r(&now, &local));
    return (folder.empty() ? default_screenshot_folder() : folder) + "/" + kind + date.data();
}

}  // namespace

void toggle_video() {
    Camera& camera = Camera::of_process();
    if (camera.is_filming()) return camera.stop_video();
    camera.start_video(dated_path("video") + ".mp4", false);
}

void save_screenshot(Screen& screen) {
    try {
        const Rotation back = screen.window().viewport().rotation.inverse();
        const std::string path = save_new_png(back.of(screen.capture()), dated_path("screenshot"));
        log::info("Saved %s", path.c_str());
        notify("Saved " + path);
    } catch (const Error& error) {
        log::warn("No screenshot: %s", error.what());
        notify(std::string("No screenshot: ") + error.what());
    }
}

}  // namespace hybrid::input
