#include "video/present/picture_texture.h"

#include "support/log.h"
#include "video/present/prescale.h"

namespace hybrid::gl {
namespace {

using pixel::ScreenFormat;

bool takes_as_it_is(TextureFormat texture, ScreenFormat picture) {
    return (texture == TextureFormat::indices && picture == ScreenFormat::indexed8) ||
           (texture == TextureFormat::rgb565 && picture == ScreenFormat::rgb565) ||
           (texture == TextureFormat::xrgb && picture == ScreenFormat::xrgb8888);
}

}  // namespace

Region PictureTexture::update(const Picture& picture, Region changed, Filter filter) {
    const Capabilities& capabilities = compiler_.capabilities();
    if (const TextureFormat format = format_for(picture); !uploaded_ || uploaded_->format() != format) {
        palette_.reset();
        uploaded_.emplace(compiler_.functions(), route_.texture_size, format, GL_NEAREST);
        if (capabilities.has_row_length) uploaded_->use_row_length();
        if (format == TextureFormat::indices) palette_.emplace(compiler_, route_.texture_size);
        log::info("texture: %dx%d %s", route_.texture_size.w, route_.texture_size.h, name_of(format));
        changed = {Rect::of(picture.view.size)};
    }
    if (changed.empty()) return {};
    if (route_.scaling == Route::Scaling::prescale)
        return upload_prescaled(picture, changed, filter, *uploaded_);
    for (const Rect area : changed) upload(picture, area);
    if (palette_) palette_->look_up(*uploaded_, *picture.palette);
    return changed;
}

TextureFormat PictureTexture::format_for(const Picture& picture) const {
    const Capabilities& capabilities = compiler_.capabilities();
    if (route_.packs_to_rgb565) return TextureFormat::rgb565;
    if (route_.scaling == Route::Scaling::prescale) return capabilities.full_colour;
    if (picture.format == ScreenFormat::xrgb8888 && capabilities.swizzles) return TextureFormat::xrgb;
    if (picture.format == ScreenFormat::rgb565 && route_.keeps_depth) return TextureFormat::rgb565;
    if (picture.format == ScreenFormat::indexed8 && route_.keeps_depth &&
        picture.view.size.area() >= capabilities.fewest_pixels_for_palette_pass)
        return TextureFormat::indices;
    return capabilities.full_colour;
}

void PictureTexture::upload(const Picture& picture, Rect area) {
    if (!takes_as_it_is(uploaded_->format(), picture.format))
        return uploaded_->upload_argb8888(picture.expanded(area, expanded_), {area.x, area.y});
    // Whole rows need no copy to close the gaps between them.
    if (!compiler_.capabilities().has_row_length) area = cheapest_to_send(area, picture.view.size.w);
    uploaded_->upload(picture.part(area), {area.x, area.y});
}

}  // namespace hybrid::gl
