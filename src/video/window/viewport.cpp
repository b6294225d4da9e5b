#include "video/window/viewport.h"

#include <cstdint>

namespace hybrid {
namespace {

int rounded_ratio(std::int64_t numerator, std::int64_t denominator) {
    return static_cast<int>((2 * numerator + denominator) / (2 * denominator));
}

// The cell of `to` equal cells that holds the centre of one of `from` equal cells on the same span.
int cell_under_centre(int cell, int from, int to) {
    return static_cast<int>((2 * std::int64_t{std::clamp(cell, 0, from - 1)} + 1) * to /
                            (2 * std::int64_t{from}));
}

Size largest_of_shape(Size shape, Size room) {
    if (std::int64_t{room.w} * shape.h <= std::int64_t{room.h} * shape.w)
        return {room.w, std::max(1, rounded_ratio(std::int64_t{room.w} * shape.h, shape.w))};
    return {std::max(1, rounded_ratio(std::int64_t{room.h} * shape.w, shape.h)), room.h};
}

// Whole factors on both axes, as near to the shape as they can be.
std::optional<Size> largest_whole_multiple(Size game, Size shape, Size room) {
    for (int down = room.h / game.h; down >= 1; --down) {
        const int across =
            std::max(1, rounded_ratio(std::int64_t{down} * game.h * shape.w, std::int64_t{shape.h} * game.w));
        if (across <= room.w / game.w) return Size{across * game.w, down * game.h};
    }
    return std::nullopt;
}

// The smallest size of that shape that loses no game pixel.
Size unscaled_size(Size game, Size shape) {
    return {std::max(game.w, rounded_ratio(std::int64_t{game.h} * shape.w, shape.h)),
            std::max(game.h, rounded_ratio(std::int64_t{game.w} * shape.h, shape.w))};
}

}  // namespace

Point Viewport::to_game(Point window_point) const {
    return {cell_under_centre(window_point.x - picture.x, picture.w, game.w),
            cell_under_centre(window_point.y - picture.y, picture.h, game.h)};
}

Point Viewport::to_window(Point game_point) const {
    return {picture.x + cell_under_centre(game_point.x, game.w, picture.w),
            picture.y + cell_under_centre(game_point.y, game.h, picture.h)};
}

Rect Viewport::affected_by(Rect game_rect, int margin) const {
    const auto down = [](std::int64_t edge, int from, int to) { return static_cast<int>(edge * to / from); };
    const auto up = [](std::int64_t edge, int from, int to) {
        return static_cast<int>((edge * to + from - 1) / from);
    };
    const Rect scaled = Rect::between(down(game_rect.x - margin, game.w, picture.w),
                                      down(game_rect.y - margin, game.h, picture.h),
                                      up(game_rect.right() + margin, game.w, picture.w),
                                      up(game_rect.bottom() + margin, game.h, picture.h));
    return intersection(scaled.moved(picture.x, picture.y), picture);
}

Viewport place_picture(Size game, Size window, Scale scale, std::optional<Size> aspect) {
    window = {std::max(window.w, 1), std::max(window.h, 1)};
    const Size shape = aspect.value_or(game);
    Size size = scale == Scale::stretch ? window : largest_of_shape(shape, window);
    if (scale == Scale::integer) size = largest_whole_multiple(game, shape, window).value_or(size);
    return {game, window, {(window.w - size.w) / 2, (window.h - size.h) / 2, size.w, size.h}};
}

Size window_size_for(Size game, Size room, const WindowSetting& setting, std::optional<Size> aspect) {
    constexpr Size kLargestWindow{16384, 16384};  // SDL2's limit.
    if (setting.kind == WindowSetting::Kind::exact) return setting.size;
    const Size unscaled = unscaled_size(game, aspect.value_or(game));
    const bool named = setting.kind == WindowSetting::Kind::multiple;
    if (named) room = kLargestWindow;
    int multiple = std::min(room.w / unscaled.w, room.h / unscaled.h);
    if (named) multiple = std::min(multiple, setting.multiple);
    return multiple >= 1 ? Size{unscaled.w * multiple, unscaled.h * multiple}
                         : largest_of_shape(unscaled, room);
}

Size enlarged_by_half(Size size, Size room) {
    const Size larger{size.w * 3 / 2, size.h * 3 / 2};
    return larger.w <= room.w && larger.h <= room.h ? larger : size;
}

}  // namespace hybrid
