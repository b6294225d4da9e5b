#pragma once

#include "video/passes/cpu/filter.h"
#include "video/present/gl_picture.h"

namespace hybrid::gl {

// The picture scaled by the CPU, and passed to GL a band of rows at a time through one texture.
class BandedPicture final : public SoftwarePicture {
public:
    BandedPicture(const Functions& gl, const Layout& layout, const Capabilities& capabilities);
    BandedPicture(const BandedPicture&) = delete;
    BandedPicture& operator=(const BandedPicture&) = delete;
    ~BandedPicture() override;

    Region update(const Picture& picture, const Region& changed) override;
    void draw(Painter& painter, const Painter::Target& target, Rect window_area) override;

private:
    void blit(const Painter::Target& target, Rect window_area) const;

    const Functions& gl_;
    Layout layout_;
    std::unique_ptr<passes::CpuFilter> filter_;
    Texture texture_;
    pixel::Image band_;

    void (*blit_)(GLint, GLint, GLint, GLint, GLint, GLint, GLint, GLint, GLbitfield, GLenum) = nullptr;
    GLuint framebuffer_ = 0;
};

}  // namespace hybrid::gl
