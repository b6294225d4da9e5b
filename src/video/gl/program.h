#pragma once

#include <string>
#include <utility>
#include <vector>

#include "video/gl/texture.h"

namespace hybrid::gl {

// One text for both stages, told apart by VERTEX and FRAGMENT, with libretro's names for its inputs.
struct ShaderSource {
    std::string preamble;  // Lines that must come first, such as #version.
    std::string text;
    std::vector<std::pair<std::string, float>> parameters;
};

// A shader that draws a whole texture into a rectangle.
class Program {
public:
    // Throws Error with the compiler's message.
    Program(const Functions& gl, const ShaderSource& source);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    // `place` is in GL's coordinates. If `flipped`, the texture's first row goes to its highest y.
    void draw(const Texture& texture, Rect place, bool flipped, int frame_count = 0) const;

private:
    void attach(GLenum stage, const ShaderSource& source);

    const Functions& gl_;
    GLuint name_;
    struct {
        GLint matrix, input_size, texture_size, output_size, frame_count;
    } uniforms_{};
};

}  // namespace hybrid::gl
