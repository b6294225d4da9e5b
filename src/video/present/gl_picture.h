#pragma once

#include "video/present/painter.h"

namespace hybrid::gl {

// The picture in GL, by one route and in one layout.
class GlPicture {
public:
    virtual ~GlPicture() = default;

    // `window_area` lies within the picture's place.
    virtual void draw(Painter& painter, const Painter::Target& target, Rect window_area) = 0;
};

// One that the game drew in memory.
class SoftwarePicture : public GlPicture {
public:
    // Returns the part of the window that this changes. The picture must stay as it is until the next call.
    virtual Region update(const Picture& picture, const Region& changed) = 0;
};

}  // namespace hybrid::gl
