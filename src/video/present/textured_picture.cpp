#include "video/present/textured_picture.h"

namespace hybrid::gl {

Region TexturedPicture::update(const Picture& picture, const Region& changed) {
    const Region texels = texture_.update(picture, changed, filter_.filter());
    return filter_.run(texture_.texture(), texels);
}

void TexturedPicture::draw(Painter& /*painter*/, const Painter::Target& target, Rect window_area) {
    filter_.draw(target, window_area);
}

ReadBackPicture::ReadBackPicture(passes::Compiler& compiler, const Layout& layout, const Route& route)
    : filter_(layout.filter),
      texture_(compiler, route),
      bands_(compiler.functions(), layout.with_source(route.texture_size), compiler.capabilities()) {}

Region ReadBackPicture::update(const Picture& picture, const Region& changed) {
    const Region fresh = texture_.update(picture, changed, filter_);
    const Texture& texture = texture_.texture();
    const auto format = texture.format() == TextureFormat::rgb565 ? pixel::ScreenFormat::rgb565
                                                                  : pixel::ScreenFormat::xrgb8888;
    const int bytes = pixel::bytes_per_pixel(format);
    texels_.resize(texture.size().area() * bytes + pixel::Resampler::kOverreadBytes);
    const pixel::View texels{texels_.data(), texture.size().w * bytes, texture.size()};
    texture.read(fresh, texels);
    return bands_.update({texels, format}, fresh);
}

}  // namespace hybrid::gl
