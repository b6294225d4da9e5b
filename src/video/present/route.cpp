#include "video/present/route.h"

#include <bit>

namespace hybrid::gl {
namespace {

constexpr unsigned kSmallestPrescale = 256;

Size power_of_two_size(Size size, int largest) {
    const auto side = [&](unsigned length) {
        return static_cast<int>(
            std::min(std::bit_ceil(std::max(length, kSmallestPrescale)), std::bit_floor(unsigned(largest))));
    };
    return {side(size.w), side(size.h)};
}

Route::Scaling scaling_for(const Layout& layout, const Settings& settings, const Capabilities& capabilities) {
    const auto fits = [&](Size size) { return std::max(size.w, size.h) <= capabilities.largest_texture; };
    const bool cpu_can = fits(layout.viewport.picture.size());
    if (cpu_can && capabilities.only_copies) return Route::Scaling::cpu;
    if (settings.prescale == Prescale::power_of_two) return Route::Scaling::prescale;
    // Where GL runs on the CPU, our scaler is several times faster than any shader.
    const bool cpu_is_best = capabilities.runs_on_cpu && !needs_shader(layout.filter) &&
                             settings.texture != TextureSetting::rgb565;
    if (cpu_can && cpu_is_best) return Route::Scaling::cpu;
    // Half floats cannot sum the texels under a pixel.
    const Size game = layout.viewport.game;
    const bool shrinks = layout.viewport.picture.w < game.w || layout.viewport.picture.h < game.h;
    if (cpu_can && shrinks && !capabilities.shaders.has_highp && layout.filter != Filter::custom)
        return Route::Scaling::cpu;
    if (fits(game)) return Route::Scaling::none;
    return cpu_can && settings.prescale == Prescale::off ? Route::Scaling::cpu : Route::Scaling::prescale;
}

}  // namespace

Route choose_route(const Layout& layout, const Settings& settings, const Capabilities& capabilities) {
    const Route::Scaling scaling = scaling_for(layout, settings, capabilities);
    const Size picture = layout.viewport.picture.size();
    Size texture = scaling == Route::Scaling::cpu ? picture : layout.viewport.game;
    if (scaling == Route::Scaling::prescale)
        texture = power_of_two_size(texture, capabilities.largest_texture);
    Route route{scaling, texture};
    route.packs_to_rgb565 = settings.texture == TextureSetting::rgb565;
    const bool wants_rgb565 =
        route.packs_to_rgb565 || (settings.texture == TextureSetting::automatic && !capabilities.runs_on_cpu);
    if (scaling == Route::Scaling::none && wants_rgb565) route.preferred_format = PictureFormat::rgb565;
    if (scaling == Route::Scaling::cpu) route.preferred_format = PictureFormat::xrgb8888;
    return route;
}

}  // namespace hybrid::gl
