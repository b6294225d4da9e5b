#include "video/gl/program.h"

#include <algorithm>
#include <array>

#include "support/error.h"
#include "support/text.h"
#include "video/window/rotation.h"

namespace hybrid::gl {
namespace {

constexpr GLuint kVertexCoord = 0;

using Corners = std::array<GLfloat, 8>;
constexpr int kTurns = 4;
constexpr std::array<GLfloat, 16> kSquareToViewport{2, 0, 0, 0, 0, 2, 0, 0, 0, 0, -1, 0, -1, -1, 0, 1};

// The unit square after each quarter turn, and then the same flipped.
std::array<Corners, 2 * kTurns> squares() {
    std::array<Corners, 2 * kTurns> all{};
    for (int index = 0; index < 2 * kTurns; ++index) {
        Corners& corners = all[index];
        corners = index < kTurns ? Corners{0, 0, 1, 0, 0, 1, 1, 1} : Corners{0, 1, 1, 1, 0, 0, 1, 0};
        for (std::size_t i = 0; i < corners.size(); i += 2)
            Rotation{index % kTurns}.turn(corners[i], corners[i + 1], 1.0F, 1.0F);
    }
    return all;
}

// The first line of the log that tells of an error, since warnings may come before it.
std::string message_of(GLuint object, decltype(Functions::GetShaderInfoLog) get_log) {
    std::string log(1 << 16, '\0');
    GLsizei length = 0;
    get_log(object, static_cast<GLsizei>(log.size()), &length, log.data());
    log.resize(length);
    const std::size_t error = lower_case(log).find("error");
    const std::size_t start = error == std::string::npos ? 0 : log.rfind('\n', error) + 1;
    return log.substr(start, log.find('\n', start) - start);
}

// The names and types of a program's active uniforms or attributes.
std::vector<std::pair<std::string, GLenum>> active_inputs(const Functions& gl, GLuint program, GLenum kind) {
    GLint count = 0;
    gl.GetProgramiv(program, kind, &count);
    const auto describe = kind == GL_ACTIVE_UNIFORMS ? gl.GetActiveUniform : gl.GetActiveAttrib;
    std::vector<std::pair<std::string, GLenum>> inputs;
    for (GLint index = 0; index < count; ++index) {
        std::array<char, 256> name{};
        GLint elements = 0;
        GLenum type = 0;
        describe(program, index, name.size(), nullptr, &elements, &type, name.data());
        inputs.emplace_back(name.data(), type);
    }
    return inputs;
}

}  // namespace

Program::Program(const Functions& gl, const std::string& preamble, const std::string& text)
    : gl_(gl), name_(gl.CreateProgram()) {
    try {
        attach(GL_VERTEX_SHADER, preamble, text);
        attach(GL_FRAGMENT_SHADER, preamble, text);
        gl_.BindAttribLocation(name_, kVertexCoord, "VertexCoord");
        gl_.LinkProgram(name_);
        GLint linked = GL_FALSE;
        gl_.GetProgramiv(name_, GL_LINK_STATUS, &linked);
        if (!linked) throw Error(message_of(name_, gl_.GetProgramInfoLog));
        find_inputs();
    } catch (const std::exception&) {
        gl_.DeleteProgram(name_);
        throw;
    }
    const std::array corners = squares();
    gl_.GenBuffers(1, &squares_);
    gl_.BindBuffer(GL_ARRAY_BUFFER, squares_);
    gl_.BufferData(GL_ARRAY_BUFFER, sizeof corners, corners.data(), GL_STATIC_DRAW);
}

Program::~Program() {
    gl_.DeleteBuffers(1, &squares_);
    gl_.DeleteProgram(name_);
}

void Program::draw(const Placement& placement) const {
    const auto feed = [&](GLuint attribute, int square) {
        gl_.VertexAttribPointer(attribute, 2, GL_FLOAT, GL_FALSE, 0,
                                reinterpret_cast<void*>(square * sizeof(Corners)));
        gl_.EnableVertexAttribArray(attribute);
    };
    gl_.BindBuffer(GL_ARRAY_BUFFER, squares_);
    feed(kVertexCoord, placement.quarter_turns % kTurns + (placement.flipped ? kTurns : 0));
    // No texture is padded, so the same coordinates serve them all.
    for (const GLuint attribute : texture_coordinates_) feed(attribute, 0);
    for (const GLuint attribute : colours_) gl_.VertexAttrib4f(attribute, 1, 1, 1, 1);
    gl_.Viewport(placement.area.x, placement.area.y, placement.area.w, placement.area.h);
    gl_.DrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    for (const GLuint attribute : texture_coordinates_) gl_.DisableVertexAttribArray(attribute);
}

void Program::attach(GLenum stage, const std::string& preamble, const std::string& text) {
    const char* const name = stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "#define FRAGMENT\n";
    const std::string start = std::string(preamble).insert(preamble.find('\n') + 1, name);
    const std::array parts{start.c_str(), text.c_str()};
    const GLuint shader = gl_.CreateShader(stage);
    gl_.AttachShader(name_, shader);
    gl_.DeleteShader(shader);  // It lasts as long as the program.
    gl_.ShaderSource(shader, parts.size(), parts.data(), nullptr);
    gl_.CompileShader(shader);
    GLint compiled = GL_FALSE;
    gl_.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) throw Error(message_of(shader, gl_.GetShaderInfoLog));
}

void Program::find_inputs() {
    use();
    for (const auto& [name, type] : active_inputs(gl_, name_, GL_ACTIVE_UNIFORMS)) {
        const GLint location = gl_.GetUniformLocation(name_, name.c_str());
        if (name == "MVPMatrix")
            gl_.UniformMatrix4fv(location, 1, GL_FALSE, kSquareToViewport.data());
        else
            uniforms_.push_back({name, location, type});
    }
    for (const auto& [name, type] : active_inputs(gl_, name_, GL_ACTIVE_ATTRIBUTES)) {
        const GLint location = gl_.GetAttribLocation(name_, name.c_str());
        if (name.ends_with("TexCoord")) texture_coordinates_.push_back(location);
        if (lower_case(name) == "color") colours_.push_back(location);
    }
}

}  // namespace hybrid::gl
