#include "video/present/painter.h"

#include <utility>

#include "video/gl/render_target.h"
#include "video/passes/filters.h"

namespace hybrid::gl {

Rect Painter::Target::in_gl(Rect window_area) const {
    Rect area = viewport.to_real(window_area);
    if (!top_first) area.y = viewport.real_window().h - area.bottom();
    return area;
}

Placement Painter::Target::place(Rect window_area, bool source_is_top_first) const {
    const Rotation rotation = top_first ? viewport.rotation : viewport.rotation.inverse();
    return {in_gl(window_area), source_is_top_first != top_first, rotation.quarter_turns};
}

Painter::Painter(passes::Compiler& compiler)
    : gl_(compiler.functions()),
      full_colour_(compiler.capabilities().full_colour),
      runs_on_cpu_(compiler.capabilities().runs_on_cpu),
      copy_(compiler.compile(passes::copy_shader(compiler.capabilities().shaders.has_highp))) {
    gl_.Disable(GL_DITHER);
    gl_.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void Painter::set_decals(const std::vector<Decal>& decals) {
    std::vector<DecalTexture> earlier = std::exchange(decals_, {});
    for (const Decal& decal : decals) {
        const auto same = std::find_if(earlier.begin(), earlier.end(), [&](const DecalTexture& old) {
            return old.texture && old.decal.image == decal.image;
        });
        if (same != earlier.end()) {
            decals_.push_back({decal, std::move(same->texture)});
        } else {
            decals_.push_back(
                {decal, std::make_unique<Texture>(gl_, decal.image->size, full_colour_, GL_NEAREST)});
            decals_.back().texture->upload_argb8888(decal.image->view(), {});
        }
    }
}

void Painter::draw_bars(const Target& target, Rect window_area) const {
    if (intersection(window_area, target.viewport.picture) == window_area) return;
    // A GPU clears all at once fastest, and a CPU rasteriser pays for each pixel.
    for (const Rect bar :
         runs_on_cpu_ ? outside_of(target.viewport.picture, window_area) : Region{window_area}) {
        const ScissorScope scissor(gl_, target.in_gl(bar));
        clear_to_black(gl_, 1);
    }
}

void Painter::draw_decals(const Target& target, Rect window_area) const {
    for (const auto& [decal, texture] : decals_) {
        if (intersection(decal.area(), window_area).empty()) continue;
        gl_.Enable(GL_BLEND);
        draw_unscaled(*texture, decal.position, target, window_area);
        gl_.Disable(GL_BLEND);
    }
}

void Painter::draw_unscaled(const Texture& texture, Point position, const Target& target,
                            Rect window_area) const {
    const ScissorScope scissor(gl_, target.in_gl(window_area));
    const Rect place = Rect::of(texture.size()).moved(position.x, position.y);
    copy_->use();
    texture.bind();
    copy_->draw(target.place(place));
}

pixel::Image Painter::read(const Target& target) const {
    pixel::Image image(target.viewport.real_window());
    const auto [width, height] = image.size;
    gl_.ReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    for (std::uint32_t& colour : image.pixels) colour = swap_red_and_blue(colour) | 0xff000000;
    if (target.top_first) return image;
    for (int y = 0; y < height / 2; ++y)
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + width, &image.at(0, height - 1 - y));
    return image;
}

}  // namespace hybrid::gl
