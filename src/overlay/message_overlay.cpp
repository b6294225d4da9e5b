#include "overlay/message_overlay.h"

#include <utility>

#include "overlay/theme.h"
#include "overlay/typeface.h"

namespace hybrid::overlay {
namespace {

constexpr Uint32 kShortestMs = 1500;
constexpr Uint32 kMsPerLetter = 40;
constexpr int kMostMessageLines = 4;

Decal draw(std::string_view text, Size window) {
    const int row = theme::row_height(window);
    const int leading = row * 3 / 4;
    const Typeface face(row * theme::kEmPerRow);
    const std::vector<std::string> lines =
        face.wrapped(text, std::min(window.w, 24 * row) - 2 * row, kMostMessageLines);
    int width = 0;
    for (const std::string& line : lines) width = std::max(width, face.width_of(line));
    const Size size{width + row, row + leading * (int(lines.size()) - 1)};
    Canvas canvas(size);
    canvas.rounded(Rect::of(size), row / 3, theme::kGround);
    Rect area{row / 2, 0, width, row};
    for (const std::string& line : lines) {
        face.write(canvas, area, Typeface::Align::centre, line, theme::kText);
        area.y += leading;
    }
    return {{(window.w - size.w) / 2, window.h - size.h - row / 2}, canvas.finish()};
}

}  // namespace

void MessageOverlay::show(std::string text) {
    text_ = std::move(text);
    since_ms_ = sdl2().GetTicks();
}

void MessageOverlay::advance(Screen& screen, std::string_view standing) {
    if (!text_.empty() && sdl2().GetTicks() - since_ms_ > kShortestMs + kMsPerLetter * text_.size()) hide();
    const std::string_view wanted = text_.empty() ? standing : text_;
    const Size window = wanted.empty() ? Size{} : screen.window().viewport().window;
    if (std::exchange(drawn_window_, window) == window && drawn_ == wanted) return;
    drawn_ = wanted;
    screen.set_decals(DecalLayer::message,
                      wanted.empty() ? std::vector<Decal>{} : std::vector{draw(wanted, window)});
}

}  // namespace hybrid::overlay
