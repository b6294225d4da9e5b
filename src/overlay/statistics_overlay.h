#pragma once

#include <optional>

#include "video/hybrid/screen.h"

namespace hybrid::overlay {

// Frame rate, frame cost and changed area, in a corner of the window.
class StatisticsOverlay {
public:
    void advance(Screen& screen, bool wanted);

private:
    struct Sample {
        Uint32 time_ms;
        FrameStatistics totals;
    };

    std::optional<Sample> last_;
};

}  // namespace hybrid::overlay
