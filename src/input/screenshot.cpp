#include "input/screenshot.h"

#include <pwd.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <ctime>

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

}  // namespace

void save_screenshot(Screen& screen) {
    const std::string folder = settings().screenshot_folder;
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    std::array<char, 64> name{};
    std::strftime(name.data(), name.size(), "/screenshot-%Y%m%d-%H%M%S", localtime_r(&now, &local));
    try {
        const std::string stem = (folder.empty() ? default_screenshot_folder() : folder) + name.data();
        const std::string path = save_new_png(screen.capture(), stem);
        log::info("Saved %s", path.c_str());
        notify("Saved " + path);
    } catch (const Error& error) {
        log::warn("No screenshot: %s", error.what());
        notify(std::string("No screenshot: ") + error.what());
    }
}

}  // namespace hybrid::input
