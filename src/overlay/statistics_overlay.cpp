#include "overlay/statistics_overlay.h"

#include <array>
#include <string>

#include "overlay/canvas.h"
#include "support/text.h"

namespace hybrid::overlay {
namespace {

constexpr Uint32 kIntervalMs = 500;
constexpr std::size_t kColumns = 17;
constexpr int kLineDots = 10;
constexpr int kMarginDots = 4;
constexpr int kWindowRowsPerDot = 360;

using Lines = std::array<std::string, 4>;

// In whole numbers, since the game's locale may have another decimal point.
Lines describe(const FrameStatistics& before, const FrameStatistics& now, Uint32 elapsed_ms, Size game) {
    const std::uint64_t presented = now.presented - before.presented;
    const auto per_second = [&](std::uint64_t count) {
        return unsigned((count * 1000 + elapsed_ms / 2) / elapsed_ms);
    };
    const auto per_frame = [&](std::uint64_t total) { return total / std::max<std::uint64_t>(presented, 1); };
    const auto cost_us = unsigned(per_frame(now.presenting_ns - before.presenting_ns) / 1000);
    const auto percent = unsigned(per_frame(now.changed_pixels - before.changed_pixels) * 100 /
                                  std::max<std::int64_t>(game.area(), 1));
    return {format("game %8u fps", per_second(now.submitted - before.submitted)),
            format("shown %7u fps", per_second(presented)),
            format("cost %5u.%02u ms", cost_us / 1000, cost_us % 1000 / 10),
            format("changed %5u %%", percent)};
}

Decal draw(const Lines& lines, Size window) {
    const int dot = std::max(window.h / kWindowRowsPerDot, 1);
    const int margin = kMarginDots * dot;
    const Size text = Canvas::size_of_text(kColumns, dot);
    const Size size{text.w + 2 * margin, text.h + int(lines.size() - 1) * kLineDots * dot + 2 * margin};
    Canvas canvas(size);
    canvas.fill(Rect::of(size), {0, 0.7});
    Point pen{margin, margin};
    for (const std::string& line : lines) {
        canvas.write(pen, line, dot, {1, 1});
        pen.y += kLineDots * dot;
    }
    return {{margin, margin}, canvas.finish()};
}

}  // namespace

void StatisticsOverlay::advance(Screen& screen, bool wanted) {
    if (!wanted) {
        if (last_) screen.set_decals(DecalLayer::statistics, {});
        return last_.reset();
    }
    const Uint32 now_ms = sdl2().GetTicks();
    if (last_ && now_ms - last_->time_ms < kIntervalMs) return;
    const Sample now{now_ms, screen.statistics()};
    // The totals start again when the screen gets a new presenter.
    const Sample before = last_ && last_->totals.presented <= now.totals.presented ? *last_ : now;
    const Viewport viewport = screen.window().viewport();
    const Lines lines =
        describe(before.totals, now.totals, std::max(now_ms - before.time_ms, 1U), viewport.game);
    screen.set_decals(DecalLayer::statistics, {draw(lines, viewport.window)});
    last_ = now;
}

}  // namespace hybrid::overlay
