#include "video/gl/program.h"

#include <array>

#include "support/error.h"

namespace hybrid::gl {
namespace {

enum Attribute : GLuint { kVertexCoord, kTexCoord, kColour };

constexpr std::array<GLfloat, 8> kUnitSquare{0, 0, 1, 0, 0, 1, 1, 1};

std::string message_of(GLuint object, decltype(Functions::GetShaderInfoLog) get_log) {
    std::array<char, 1024> message{};
    get_log(object, message.size(), nullptr, message.data());
    return message.data();
}

}  // namespace

Program::Program(const Functions& gl, const ShaderSource& source) : gl_(gl), name_(gl.CreateProgram()) {
    try {
        attach(GL_VERTEX_SHADER, source);
        attach(GL_FRAGMENT_SHADER, source);
        gl_.BindAttribLocation(name_, kVertexCoord, "VertexCoord");
        gl_.BindAttribLocation(name_, kTexCoord, "TexCoord");
        gl_.BindAttribLocation(name_, kColour, "COLOR");
        gl_.LinkProgram(name_);
        GLint linked = GL_FALSE;
        gl_.GetProgramiv(name_, GL_LINK_STATUS, &linked);
        if (!linked) throw Error(message_of(name_, gl_.GetProgramInfoLog));
    } catch (const std::exception&) {
        gl_.DeleteProgram(name_);
        throw;
    }
    const auto uniform = [&](const char* name) { return gl_.GetUniformLocation(name_, name); };
    uniforms_ = {uniform("MVPMatrix"), uniform("InputSize"), uniform("TextureSize"), uniform("OutputSize"),
                 uniform("FrameCount")};
    gl_.UseProgram(name_);
    gl_.Uniform1i(uniform("FrameDirection"), 1);
    gl_.Uniform1i(uniform("Ramps"), 1);
    for (const auto& [name, value] : source.parameters) gl_.Uniform1f(uniform(name.c_str()), value);
}

Program::~Program() { gl_.DeleteProgram(name_); }

void Program::draw(const Texture& texture, Rect place, bool flipped, int frame_count) const {
    const GLfloat down = flipped ? -1 : 1;
    const std::array<GLfloat, 16> matrix{2, 0, 0, 0, 0, 2 * down, 0, 0, 0, 0, 1, 0, -1, -down, 0, 1};
    gl_.UseProgram(name_);
    gl_.UniformMatrix4fv(uniforms_.matrix, 1, GL_FALSE, matrix.data());
    gl_.Uniform2f(uniforms_.input_size, texture.size().w, texture.size().h);
    gl_.Uniform2f(uniforms_.texture_size, texture.size().w, texture.size().h);
    gl_.Uniform2f(uniforms_.output_size, place.w, place.h);
    gl_.Uniform1i(uniforms_.frame_count, frame_count);
    for (const Attribute attribute : {kVertexCoord, kTexCoord}) {
        gl_.VertexAttribPointer(attribute, 2, GL_FLOAT, GL_FALSE, 0, kUnitSquare.data());
        gl_.EnableVertexAttribArray(attribute);
    }
    gl_.VertexAttrib4f(kColour, 1, 1, 1, 1);
    texture.bind();
    gl_.Viewport(place.x, place.y, place.w, place.h);
    gl_.DrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void Program::attach(GLenum stage, const ShaderSource& source) {
    const std::array parts{
        source.preamble.c_str(),
        stage == GL_VERTEX_SHADER ? "#define VERTEX\n#line 1\n" : "#define FRAGMENT\n#line 1\n",
        source.text.c_str()};
    const GLuint shader = gl_.CreateShader(stage);
    gl_.AttachShader(name_, shader);
    gl_.DeleteShader(shader);  // It lasts as long as the program.
    gl_.ShaderSource(shader, parts.size(), parts.data(), nullptr);
    gl_.CompileShader(shader);
    GLint compiled = GL_FALSE;
    gl_.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) throw Error(message_of(shader, gl_.GetShaderInfoLog));
}

}  // namespace hybrid::gl
