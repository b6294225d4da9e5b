#include "controls/safe_area.h"

#include <mutex>

namespace hybrid::controls {
namespace {

constinit std::mutex margins_mutex;
constinit Margins system_margins;

}  // namespace

void set_gesture_margins(Margins margins) {
    const std::lock_guard lock(margins_mutex);
    system_margins = margins;
}

Margins gesture_margins() {
    const std::lock_guard lock(margins_mutex);
    return system_margins;
}

}  // namespace hybrid::controls
