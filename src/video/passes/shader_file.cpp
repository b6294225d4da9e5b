#include "video/passes/shader_file.h"

#include <algorithm>
#include <map>

#include "support/error.h"
#include "support/file.h"
#include "support/text.h"
#include "support/words.h"

namespace hybrid::passes {
namespace {

// The number that a word starts with. Authors write 1.0f, and leave commas behind.
std::optional<float> take_number(std::string_view& words) {
    const std::string_view word = take_word(words);
    return decimal_in(word.substr(0, word.find_first_not_of("+-.0123456789eE")));
}

// What follows `#pragma parameter` is: NAME "Label" value least most step
std::optional<Parameter> parameter_in(std::string_view words) {
    const std::size_t opening = words.find('"');
    const std::size_t closing = words.find('"', opening + 1);
    if (closing == std::string_view::npos) return {};
    Parameter parameter{std::string(trimmed(words.substr(0, opening))),
                        std::string(trimmed(words.substr(opening + 1, closing - opening - 1)))};
    words.remove_prefix(closing + 1);
    const std::optional<float> value = take_number(words);
    if (!value) return {};
    const float one_end = take_number(words).value_or(*value);
    const float other_end = take_number(words).value_or(*value);
    parameter.value = *value;
    parameter.least = std::min({one_end, other_end, *value});
    parameter.most = std::max({one_end, other_end, *value});
    parameter.step = take_number(words).value_or((parameter.most - parameter.least) / 10);
    return parameter;
}

// Whether the line is for us, and not for the compiler.
bool take_directive(std::string_view line, Shader& shader) {
    const std::string_view directive = take_word(line);
    if (directive == "#version") {
        shader.version = number_in(take_word(line), 100, 999).value_or(0);
        return true;
    }
    if (directive != "#pragma" || take_word(line) != "parameter") return false;
    if (const std::optional parameter = parameter_in(line)) shader.parameters.push_back(*parameter);
    return true;
}

// crt-royale's vertex shader declares a local with a varying's name, so that the varying is never written. It
// relies on reading zero, but under Mesa the value is undefined and the picture goes dark. So main() is made
// to start by zeroing each varying that it hides.
void zero_hidden_varyings(std::string& text) {
    constexpr std::size_t kNone = std::string::npos;
    const std::size_t section = text.find("#if defined(VERTEX)");
    const std::size_t body = text.find('{', text.find("void main", section));
    const std::size_t end = text.find("#elif defined(FRAGMENT)", section);
    if (end == kNone || body > end) return;
    std::map<std::string_view, std::string_view> types;
    std::string zeroing;
    for (std::size_t start = section; start < end; start = text.find('\n', start) + 1) {
        std::string_view line = std::string_view(text).substr(start, text.find('\n', start) - start);
        const std::string_view first = take_word(line);
        const bool is_varying = first == "COMPAT_VARYING";
        const std::string_view type = is_varying || first == "const" ? take_word(line) : first;
        const std::string_view name = take_word(line);
        if (is_varying && name.ends_with(';')) types[name.substr(0, name.size() - 1)] = type;
        const bool declares = type.starts_with("float") || type.starts_with("vec");
        if (start > body && declares && line.starts_with('=') && types.contains(name))
            zeroing += std::string(name) + " = " + std::string(types[name]) + "(0.0);";
    }
    text.insert(body + 1, zeroing);
}

}  // namespace

Shader parse_shader(std::string_view text, const std::string& path) {
    Shader shader;
    shader.path = path;
    for (const std::string& line : lines_of(text, path)) {
        if (!take_directive(line, shader)) shader.text += line;
        shader.text += '\n';
    }
    if (!shader.text.contains("VERTEX"))
        throw Error(path + " is not a libretro GLSL shader, which has VERTEX and FRAGMENT sections");
    if (shader.parameters.size() > kMostParameters)
        throw Error(format("%s has more than %zu parameters", path.c_str(), kMostParameters));
    zero_hidden_varyings(shader.text);
    return shader;
}

std::vector<std::string> preambles_for(const Shader& shader, bool for_gles, const std::string& defines) {
    // Before desktop GLSL 3.30, #line numbers its own line, and not the next.
    const auto desktop = [&](int version, const char* extension) {
        return format("#version %d\n%s%s#line %d\n", version, extension, defines.c_str(),
                      version < 330 ? 0 : 1);
    };
    if (!for_gles)
        return {desktop(std::max(shader.version, 120), ""),
                desktop(130, "#extension GL_ARB_shading_language_420pack : enable\n")};
    std::vector<std::string> dialects{
        "#version 100\n", "#version 300 es\n",
        "#version 310 es\n#extension GL_EXT_shader_implicit_conversions : enable\n"};
    if (shader.version >= 130) std::rotate(dialects.begin(), dialects.begin() + 1, dialects.end());
    std::vector<std::string> preambles = dialects;
    // Shaders for desktop GL leave precisions out, or let them differ between the two stages.
    for (const std::string& dialect : dialects)
        preambles.push_back(
            dialect +
            "#define lowp highp\n#define mediump highp\nprecision highp float;\nprecision highp int;\n");
    for (std::string& preamble : preambles) preamble += defines + "#line 1\n";
    return preambles;
}

}  // namespace hybrid::passes
