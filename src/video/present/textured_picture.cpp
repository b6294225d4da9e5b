#include "video/present/textured_picture.h"

#include "support/log.h"
#include "video/present/prescale.h"

namespace hybrid::gl {

TexturedPicture::TexturedPicture(const Functions& gl, FilterRunner& filter, const Route& route,
                                 TextureFormat full_colour)
    : gl_(gl), filter_(filter), route_(route), full_colour_(full_colour) {}

Region TexturedPicture::update(const Picture& picture, const Region& changed) {
    const TextureFormat format =
        route_.packs_to_rgb565 || picture.is_rgb565() ? TextureFormat::rgb565 : full_colour_;
    const bool anew = !texture_ || texture_->format() != format;
    if (anew) {
        texture_ = std::make_unique<Texture>(gl_, route_.texture_size, format, GL_NEAREST);
        log::info("texture: %dx%d %s", route_.texture_size.w, route_.texture_size.h, name_of(format));
    }
    if (anew || !changed.empty()) upload(picture, anew ? Region{Rect::of(picture.view.size)} : changed);
    const bool all_new = anew || (route_.scaling == Route::Scaling::prescale && !changed.empty());
    return filter_.run(*texture_, all_new ? Region{Rect::of(route_.texture_size)} : changed);
}

void TexturedPicture::draw(Painter& /*painter*/, const Painter::Target& target, Rect window_area) {
    filter_.draw(target, window_area);
}

void TexturedPicture::upload(const Picture& picture, Region changed) {
    if (route_.scaling == Route::Scaling::prescale) {
        const bool shrinks =
            route_.texture_size.w < picture.view.size.w || route_.texture_size.h < picture.view.size.h;
        const bool smooth =
            filter_.filter() == Filter::linear || (shrinks && filter_.filter() != Filter::nearest);
        return upload_prescaled(picture.view, smooth, *texture_);
    }
    // GLES 2 cannot skip the rest of a row, so whole rows go, each once.
    std::sort(changed.begin(), changed.end(), [](Rect a, Rect b) { return a.y < b.y; });
    int done = 0;
    for (const Rect area : changed) {
        const Rect rows = Rect::between(0, std::max(area.y, done), picture.view.size.w, area.bottom());
        if (rows.empty()) continue;
        const pixel::ConstView pixels = picture.view.part(rows, picture.bytes_per_pixel());
        if (picture.is_rgb565())
            texture_->upload(pixels, {0, rows.y});
        else
            texture_->upload_argb8888(pixels, {0, rows.y});
        done = rows.bottom();
    }
}

}  // namespace hybrid::gl
