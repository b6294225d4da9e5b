#pragma once

#include <string>
#include <vector>

#include "support/geometry.h"
#include "video/gl/functions.h"

namespace hybrid::gl {

// Where a picture is drawn in the bound framebuffer.
struct Placement {
    Rect area;              // In GL's coordinates.
    bool flipped = false;   // The texture's first row goes to the highest y.
    int quarter_turns = 0;  // After that, each from the x axis towards the y axis.
};

// A shader that draws one rectangle, with libretro's names for its attributes and its matrix.
class Program {
public:
    struct Uniform {
        std::string name;
        GLint location;
        GLenum type;
    };

    // `text` serves both stages, told apart by VERTEX and FRAGMENT. `preamble` goes before it, and starts
    // with the #version line. Throws Error with the compiler's message.
    Program(const Functions& gl, const std::string& preamble, const std::string& text);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    // Only those that the shader really uses.
    [[nodiscard]] const std::vector<Uniform>& uniforms() const { return uniforms_; }

    void use() const { gl_.UseProgram(name_); }

    // Call use() first, and bind the textures.
    void draw(const Placement& placement) const;

private:
    void attach(GLenum stage, const std::string& preamble, const std::string& text);
    void find_inputs();

    const Functions& gl_;
    GLuint name_;
    GLuint squares_ = 0;  // A buffer, since the driver would upload a client array at every draw.
    std::vector<Uniform> uniforms_;
    std::vector<GLuint> texture_coordinates_;
    std::vector<GLuint> colours_;
};

}  // namespace hybrid::gl
