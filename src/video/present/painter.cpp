#include "video/present/painter.h"

#include <utility>

#include "support/log.h"
#include "video/passes/user_shader.h"

namespace hybrid::gl {
namespace {

class Scissor {
public:
    Scissor(const Functions& gl, Rect area) : gl_(gl) {
        gl_.Enable(GL_SCISSOR_TEST);
        gl_.Scissor(area.x, area.y, area.w, area.h);
    }
    Scissor(const Scissor&) = delete;
    Scissor& operator=(const Scissor&) = delete;
    ~Scissor() { gl_.Disable(GL_SCISSOR_TEST); }

private:
    const Functions& gl_;
};

}  // namespace

Rect Painter::Target::in_gl(Rect window_area) const {
    if (!top_first) window_area.y = viewport.window.h - window_area.bottom();
    return window_area;
}

Painter::Painter(const Functions& gl, TextureFormat full_colour, std::string shader_path)
    : gl_(gl), full_colour_(full_colour), untried_shader_path_(std::move(shader_path)) {
    gl_.Disable(GL_DITHER);
    gl_.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gl_.ClearColor(0, 0, 0, 1);
    program(Shader::fetch);  // So that a compiler that does not work is found out now.
}

Filter Painter::usable(Filter filter) {
    if (filter != Filter::custom) return filter;
    if (const std::optional path = std::exchange(untried_shader_path_, std::nullopt)) {
        try {
            user_program_ = load_user_shader(gl_, *path);
        } catch (const Error& error) {
            log::warn("cannot use the shader %s, so the filter is sharp: %s", path->c_str(), error.what());
        }
    }
    return user_program_ ? filter : Filter::sharp;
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
    const Scissor scissor(gl_, target.in_gl(window_area));
    gl_.Clear(GL_COLOR_BUFFER_BIT);
}

void Painter::draw_picture(const Source& source, const Target& target, Rect window_area) {
    const Program& filter = source.shader ? program(*source.shader) : *user_program_;
    const Scissor scissor(gl_, target.in_gl(window_area));
    filter.draw(source.texture, target.in_gl(target.viewport.picture), source.top_first != target.top_first,
                source.frame_count);
}

void Painter::draw_decals(const Target& target, Rect window_area) {
    for (const auto& [decal, texture] : decals_) {
        if (intersection(decal.area(), window_area).empty()) continue;
        gl_.Enable(GL_BLEND);
        draw_unscaled(*texture, decal.position, target, window_area);
        gl_.Disable(GL_BLEND);
    }
}

void Painter::draw_unscaled(const Texture& texture, Point position, const Target& target, Rect window_area) {
    const Scissor scissor(gl_, target.in_gl(window_area));
    const Rect place = Rect::of(texture.size()).moved(position.x, position.y);
    program(Shader::fetch).draw(texture, target.in_gl(place), !target.top_first);
}

pixel::Image Painter::read(const Target& target) const {
    pixel::Image image(target.viewport.window);
    const auto [width, height] = image.size;
    gl_.ReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    for (std::uint32_t& colour : image.pixels) colour = swap_red_and_blue(colour) | 0xff000000;
    if (target.top_first) return image;
    for (int y = 0; y < height / 2; ++y)
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + width, &image.at(0, height - 1 - y));
    return image;
}

const Program& Painter::program(Shader shader) {
    if (const auto found = programs_.find(shader); found != programs_.end()) return found->second;
    return programs_.try_emplace(shader, gl_, source_of(shader)).first->second;
}

}  // namespace hybrid::gl
