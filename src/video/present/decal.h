#pragma once

#include <array>
#include <memory>
#include <vector>

#include "video/pixel/image.h"

namespace hybrid {

// An image with premultiplied alpha, drawn unscaled over the picture and the bars.
struct Decal {
    Point position;  // In window pixels.
    std::shared_ptr<const pixel::Image> image;

    [[nodiscard]] Rect area() const { return {position.x, position.y, image->size.w, image->size.h}; }
    friend bool operator==(const Decal&, const Decal&) = default;
};

enum class DecalLayer { touch_controls, statistics, menu, message };

class Decals {
public:
    void set(DecalLayer layer, std::vector<Decal> decals) {
        layers_[static_cast<int>(layer)] = std::move(decals);
    }

    // From the bottom up.
    [[nodiscard]] std::vector<Decal> all() const {
        std::vector<Decal> decals;
        for (const std::vector<Decal>& layer : layers_)
            decals.insert(decals.end(), layer.begin(), layer.end());
        return decals;
    }

private:
    std::array<std::vector<Decal>, static_cast<int>(DecalLayer::message) + 1> layers_;
};

}  // namespace hybrid
