#pragma once

#include "video/present/banded_picture.h"
#include "video/present/filter_runner.h"
#include "video/present/picture_texture.h"

namespace hybrid::gl {

// The picture uploaded to a texture, which the filter's passes scale.
class TexturedPicture final : public SoftwarePicture {
public:
    TexturedPicture(passes::Compiler& compiler, FilterRunner& filter, const Route& route)
        : filter_(filter), texture_(compiler, route) {}

    Region update(const Picture& picture, const Region& changed) override;
    void draw(Painter& painter, const Painter::Target& target, Rect window_area) override;

private:
    FilterRunner& filter_;
    PictureTexture texture_;
};

// The same texture where GL runs on the CPU. Its texels are read back and drawn by our own scaler, which is
// several times faster than a shader there.
class ReadBackPicture final : public SoftwarePicture {
public:
    ReadBackPicture(passes::Compiler& compiler, const Layout& layout, const Route& route);

    Region update(const Picture& picture, const Region& changed) override;
    void draw(Painter& painter, const Painter::Target& target, Rect window_area) override {
        bands_.draw(painter, target, window_area);
    }

private:
    Filter filter_;
    PictureTexture texture_;
    std::vector<std::uint8_t> texels_;
    BandedPicture bands_;
};

}  // namespace hybrid::gl
