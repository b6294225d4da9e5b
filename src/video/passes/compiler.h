#pragma once

#include <map>
#include <memory>

#include "video/gl/context.h"
#include "video/gl/program.h"
#include "video/passes/preset.h"

namespace hybrid::passes {

// Turns shaders into programs for one context. A program is shared for as long as anyone holds it, so a new
// window size or parameter compiles nothing again.
class Compiler {
public:
    // Both must outlive it.
    Compiler(const gl::Functions& gl, const gl::Capabilities& capabilities)
        : gl_(gl), capabilities_(capabilities) {}

    // `defines` are lines that go before the text. Throws Error with the file, and the compiler's message for
    // the likeliest dialect.
    std::shared_ptr<const gl::Program> compile(const Shader& shader, const std::string& defines = "");

    [[nodiscard]] const gl::Functions& functions() const { return gl_; }
    [[nodiscard]] const gl::Capabilities& capabilities() const { return capabilities_; }

private:
    const gl::Functions& gl_;
    const gl::Capabilities& capabilities_;
    std::map<std::string, std::weak_ptr<const gl::Program>> programs_;
};

}  // namespace hybrid::passes
