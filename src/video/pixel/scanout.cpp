#include "video/pixel/scanout.h"

namespace hybrid::pixel {
namespace {

Recipe conversion(const Format& source, const Format& target) {
    Recipe recipe;
    recipe.action = Action::convert;
    recipe.source = source;
    recipe.target = target;
    return recipe;
}

}  // namespace

void expand_to_argb8888(ConstView source, ScreenFormat format, const ColourTable& palette, View target) {
    expander_for(format, &palette).draw(source, target);
}

Blitter expander_for(ScreenFormat format, const ColourTable* palette) {
    static constexpr std::array kFormats{Format{}, kRgb555, kRgb565, kRgb888, kXrgb8888};
    Recipe recipe = conversion(kFormats[static_cast<int>(format)], kXrgb8888);
    if (recipe.source.bytes == 2) recipe.widening = Widening::repeat;
    if (recipe.source.bytes == 4) recipe.action = Action::copy;
    recipe.set_bits = 0xff000000;
    if (palette) recipe.table = palette->data();
    return Blitter(recipe);
}

ConstView Picture::expanded(Rect area, Image& buffer) const {
    if (buffer.size.area() < area.size().area()) buffer = Image(area.size());
    const View target{buffer.view().pixels, area.w * 4, area.size()};
    expander_for(format, palette).draw(part(area), target);
    return target;
}

void pack_to_rgb565(ConstView source, View target) {
    Blitter(conversion(kXrgb8888, kRgb565)).draw(source, target);
}

}  // namespace hybrid::pixel
