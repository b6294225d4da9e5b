#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "video/present/route.h"

namespace hybrid::gl {

// Draws the bars, a picture through a filter, and the decals. It takes the context's state to be its own.
class Painter {
public:
    struct Target {
        Viewport viewport;
        bool top_first = false;  // The top of the window is at the lowest y, against GL's habit.

        [[nodiscard]] Rect in_gl(Rect window_area) const;
    };

    struct Source {
        const Texture& texture;
        std::optional<Shader> shader;  // None for the user's own.
        bool top_first = true;
        int frame_count = 0;
    };

    Painter(const Functions& gl, TextureFormat full_colour, std::string shader_path);

    // The default filter, after a warning, in place of a user's shader that does not work.
    Filter usable(Filter filter);

    void set_decals(const std::vector<Decal>& decals);

    // Each changes nothing outside `window_area`.
    void draw_bars(const Target& target, Rect window_area) const;
    void draw_picture(const Source& source, const Target& target, Rect window_area);
    void draw_decals(const Target& target, Rect window_area);
    void draw_unscaled(const Texture& texture, Point position, const Target& target, Rect window_area);

    [[nodiscard]] pixel::Image read(const Target& target) const;

    const Program& program(Shader shader);

private:
    struct DecalTexture {
        Decal decal;
        std::unique_ptr<Texture> texture;
    };

    const Functions& gl_;
    TextureFormat full_colour_;
    std::map<Shader, Program> programs_;
    std::optional<std::string> untried_shader_path_;
    std::unique_ptr<Program> user_program_;
    std::vector<DecalTexture> decals_;
};

}  // namespace hybrid::gl
