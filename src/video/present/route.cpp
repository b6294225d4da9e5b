#include "video/present/route.h"

#include <bit>

#include "video/passes/cpu/filter.h"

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

bool fits(Size size, const Capabilities& capabilities) {
    return std::max(size.w, size.h) <= capabilities.largest_texture;
}

// Where GL runs on the CPU, our scaler is several times faster than any shader.
bool cpu_is_best(const Layout& layout, const Settings& settings, const Capabilities& capabilities) {
    return capabilities.runs_on_cpu && fits(layout.viewport.picture.size(), capabilities) &&
           passes::CpuFilter::can_run(layout.filter, settings.parameters);
}

Route::Scaling scaling_for(const Layout& layout, const Settings& settings, const Capabilities& capabilities) {
    const bool cpu_can = fits(layout.viewport.picture.size(), capabilities);
    if (cpu_can && capabilities.only_copies) return Route::Scaling::cpu;
    if (settings.prescale == Prescale::power_of_two) return Route::Scaling::prescale;
    if (cpu_is_best(layout, settings, capabilities) && settings.texture != TextureSetting::rgb565)
        return Route::Scaling::cpu;
    // Half floats cannot sum the texels under a pixel.
    const Size game = layout.viewport.game;
    const bool shrinks = layout.viewport.picture.w < game.w || layout.viewport.picture.h < game.h;
    if (cpu_can && shrinks && !capabilities.shaders.has_highp && layout.filter != Filter::custom)
        return Route::Scaling::cpu;
    if (fits(game, capabilities)) return Route::Scaling::none;
    return cpu_can && settings.prescale == Prescale::off ? Route::Scaling::cpu : Route::Scaling::prescale;
}

}  // namespace

// The two differ in their last bit, and a script's stored pictures are those of GL's shaders.
bool reading_back_pays(const Settings& settings, const Capabilities& capabilities) {
    return capabilities.runs_on_cpu && capabilities.reads_any_format && settings.script_path.empty() &&
           settings.record_path.empty();
}

Route choose_route(const Layout& layout, const Settings& settings, const Capabilities& capabilities) {
    const Route::Scaling scaling = scaling_for(layout, settings, capabilities);
    const Size picture = layout.viewport.picture.size();
    Size texture = scaling == Route::Scaling::cpu ? picture : layout.viewport.game;
    if (scaling == Route::Scaling::prescale)
        texture = power_of_two_size(texture, capabilities.largest_texture);
    Route route{scaling, texture};
    route.packs_to_rgb565 = settings.texture == TextureSetting::rgb565;
    route.keeps_depth = settings.texture == TextureSetting::automatic && !capabilities.runs_on_cpu;
    route.reads_back = scaling != Route::Scaling::cpu && cpu_is_best(layout, settings, capabilities) &&
                       reading_back_pays(settings, capabilities);
    return route;
}

}  // namespace hybrid::gl
