#include "input/scaled_cursor.h"

#include <cmath>
#include <utility>

#include "host/backend.h"

namespace hybrid::input {
namespace {

// SDL2 measures cursors in points. One that is too large for the backend keeps its shape.
Size size_in_window(Size size, const Window& window) {
    const Viewport viewport = window.viewport();
    const double points_per_pixel = double(window.size_in_points().w) / std::max(viewport.window.w, 1);
    const double w = points_per_pixel * size.w * viewport.picture.w / std::max(viewport.game.w, 1);
    const double h = points_per_pixel * size.h * viewport.picture.h / std::max(viewport.game.h, 1);
    const double excess = std::max(std::max(w, h) / current_backend().longest_cursor_side, 1.0);
    const auto side = [&](double points) {
        return std::max(static_cast<int>(std::lround(points / excess)), 1);
    };
    return {side(w), side(h)};
}

int rescaled_centre(int coordinate, int from, int to) { return (2 * coordinate + 1) * to / (2 * from); }

pixel::Image resized(const pixel::Image& image, Size size) {
    pixel::Image result(size);
    for (int y = 0; y < size.h; ++y)
        for (int x = 0; x < size.w; ++x)
            result.at(x, y) =
                image.at(rescaled_centre(x, size.w, image.size.w), rescaled_centre(y, size.h, image.size.h));
    return result;
}

}  // namespace

ScaledCursor::ScaledCursor(pixel::Image image, Point hot_spot)
    : image_(std::move(image)), hot_spot_(hot_spot) {}

void ScaledCursor::select(const Window& window) {
    const Size size = size_in_window(image_.size, window);
    // The earlier copy goes last, or SDL2's default cursor would flash up.
    decltype(loaded_) earlier;
    const Rotation rotation = window.viewport().rotation;
    if (std::exchange(loaded_rotation_, rotation) != rotation || size != loaded_size_) {
        pixel::Image image = rotation.of(resized(image_, size));
        const Point hot_spot = rotation.of(Point{rescaled_centre(hot_spot_.x, image_.size.w, size.w),
                                                 rescaled_centre(hot_spot_.y, image_.size.h, size.h)},
                                           size);
        const Sdl2Owner<SDL_Surface, &Sdl2::FreeSurface> surface(sdl2().CreateRGBSurfaceWithFormatFrom(
            image.pixels.data(), image.size.w, image.size.h, 32, image.size.w * 4, SDL_PIXELFORMAT_ARGB8888));
        earlier = std::move(loaded_);
        // Backends without a pointer give null.
        loaded_.reset(sdl2().CreateColorCursor(surface.get(), hot_spot.x, hot_spot.y));
        loaded_size_ = size;
    }
    if (loaded_ && sdl2().GetCursor() != loaded_.get()) sdl2().SetCursor(loaded_.get());
}

void ScaledCursor::unload() {
    loaded_.reset();
    loaded_size_ = {};
}

}  // namespace hybrid::input
