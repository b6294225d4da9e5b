#include "video/passes/compiler.h"

#include "support/error.h"
#include "video/passes/shader_file.h"

namespace hybrid::passes {

std::shared_ptr<const gl::Program> Compiler::compile(const Shader& shader, const std::string& defines) {
    std::erase_if(programs_, [](const auto& entry) { return entry.second.expired(); });
    auto& known = programs_[std::to_string(shader.version) + defines + shader.text];
    if (auto program = known.lock()) return program;

    const std::string all_defines = "#define PARAMETER_UNIFORM\n" + defines;
    std::string first_message;
    for (const std::string& preamble : preambles_for(shader, capabilities_.shaders.is_gles, all_defines)) {
        try {
            auto program = std::make_shared<const gl::Program>(gl_, preamble, shader.text);
            known = program;
            return program;
        } catch (const Error& error) {
            if (first_message.empty()) first_message = error.what();
        }
    }
    throw Error(shader.path + ": " + first_message);
}

}  // namespace hybrid::passes
