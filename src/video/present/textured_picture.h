#pragma once

#include <memory>

#include "video/present/gl_picture.h"

namespace hybrid::gl {

// The picture as a texture, which a shader scales.
class TexturedPicture final : public GlPicture {
public:
    TexturedPicture(const Functions& gl, const Route& route, const Layout& layout, TextureFormat full_colour);

    Region update(const Picture& picture, const Region& changed) override;
    void draw(Painter& painter, const Painter::Target& target, Rect window_area) override;

private:
    void upload(const Picture& picture, Region changed);

    const Functions& gl_;
    Route route_;
    Layout layout_;
    TextureFormat full_colour_;
    std::unique_ptr<Texture> texture_;
    int frame_count_ = 0;
};

}  // namespace hybrid::gl
