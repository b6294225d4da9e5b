#pragma once

#include <memory>

#include "video/present/filter_runner.h"
#include "video/present/gl_picture.h"
#include "video/present/route.h"

namespace hybrid::gl {

// The picture uploaded to a texture, which the filter's passes scale.
class TexturedPicture final : public SoftwarePicture {
public:
    TexturedPicture(const Functions& gl, FilterRunner& filter, const Route& route, TextureFormat full_colour);

    Region update(const Picture& picture, const Region& changed) override;
    void draw(Painter& painter, const Painter::Target& target, Rect window_area) override;

private:
    void upload(const Picture& picture, Region changed);

    const Functions& gl_;
    FilterRunner& filter_;
    Route route_;
    TextureFormat full_colour_;
    std::unique_ptr<Texture> texture_;
};

}  // namespace hybrid::gl
