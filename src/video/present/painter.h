#pragma once

#include <memory>
#include <vector>

#include "video/passes/compiler.h"
#include "video/present/presenter.h"

namespace hybrid::gl {

// Draws what is not scaled: the bars, the decals, and bands. It takes the context's state to be its own.
class Painter {
public:
    struct Target {
        Viewport viewport;
        bool top_first = false;  // The top of the window is at the lowest y, against GL's habit.

        [[nodiscard]] Rect in_gl(Rect window_area) const;
        [[nodiscard]] Placement place(Rect window_area, bool source_is_top_first = true) const;
    };

    explicit Painter(passes::Compiler& compiler);

    void set_decals(const std::vector<Decal>& decals);

    // Each changes nothing outside `window_area`.
    void draw_bars(const Target& target, Rect window_area) const;
    void draw_decals(const Target& target, Rect window_area) const;
    void draw_unscaled(const Texture& texture, Point position, const Target& target, Rect window_area) const;

    [[nodiscard]] pixel::Image read(const Target& target) const;

private:
    struct DecalTexture {
        Decal decal;
        std::unique_ptr<Texture> texture;
    };

    const Functions& gl_;
    TextureFormat full_colour_;
    bool runs_on_cpu_;
    std::shared_ptr<const Program> copy_;
    std::vector<DecalTexture> decals_;
};

}  // namespace hybrid::gl
