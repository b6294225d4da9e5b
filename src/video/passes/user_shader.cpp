#include "video/passes/user_shader.h"

#include <algorithm>
#include <locale>
#include <sstream>

#include "support/error.h"
#include "support/file.h"

namespace hybrid::gl {
namespace {

constexpr std::size_t kLargestShaderBytes = 1 << 20;

// What follows `#pragma parameter` is: NAME "Label" default minimum maximum step
void read_parameter(std::istream& words, ShaderSource& source) {
    std::string name;
    std::string label;
    float value = 0;
    words >> name;
    std::getline(words, label, '"');
    std::getline(words, label, '"');
    if (words >> value) source.parameters.emplace_back(name, value);
}

std::vector<std::string> desktop_preambles(int version) {
    return {"#version " + std::to_string(version > 0 ? version : 120) + "\n", "#version 130\n"};
}

// Only the later dialects allow desktop GL's habits, such as one precision for all.
std::vector<std::string> es_preambles(int version) {
    std::vector<std::string> dialects{
        "#version 100\n", "#version 300 es\n",
        "#version 310 es\n#extension GL_EXT_shader_implicit_conversions : enable\n"};
    if (version >= 130) std::rotate(dialects.begin(), dialects.begin() + 1, dialects.end());
    std::vector<std::string> preambles = dialects;
    for (const std::string& dialect : dialects)
        preambles.push_back(
            dialect +
            "#define lowp highp\n#define mediump highp\nprecision highp float;\nprecision highp int;\n");
    return preambles;
}

}  // namespace

std::vector<ShaderSource> readings_of(std::string_view file_text, Language language) {
    if (file_text.find("VERTEX") == std::string_view::npos)
        throw Error("it is not a libretro shader, which has VERTEX and FRAGMENT sections");
    ShaderSource source;
    int version = 0;
    for (const std::string& line : lines_of(file_text, "the shader")) {
        std::istringstream words(line);
        words.imbue(std::locale::classic());
        std::string directive;
        std::string topic;
        words >> directive;
        if (directive == "#version")
            words >> version;
        else if (directive == "#pragma" && words >> topic && topic == "parameter")
            read_parameter(words, source);
        else
            source.text += line;
        source.text += '\n';
    }

    std::vector<ShaderSource> readings;
    for (const std::string& preamble :
         language == Language::desktop ? desktop_preambles(version) : es_preambles(version)) {
        source.preamble = preamble + "#define PARAMETER_UNIFORM\n";
        readings.push_back(source);
    }
    return readings;
}

std::unique_ptr<Program> load_user_shader(const Functions& gl, const std::string& path) {
    const std::string_view version = reinterpret_cast<const char*>(gl.GetString(GL_VERSION));
    const Language language = version.starts_with("OpenGL ES") ? Language::es : Language::desktop;
    std::string first_message;
    for (const ShaderSource& reading : readings_of(read_file(path, kLargestShaderBytes), language)) {
        try {
            return std::make_unique<Program>(gl, reading);
        } catch (const Error& error) {
            if (first_message.empty()) first_message = error.what();
        }
    }
    throw Error(first_message);
}

}  // namespace hybrid::gl
