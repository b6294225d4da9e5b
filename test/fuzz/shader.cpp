// Reads any bytes as a user's shader file. What is accepted has no directive of ours left, and parameters
// within their ranges.

#include <cstdint>
#include <cstdlib>

#include "support/error.h"
#include "video/passes/shader_file.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    const auto shader =
        hybrid::passes::parse_shader({reinterpret_cast<const char*>(data), size}, "fuzz.glsl");
    if (shader.text.contains("\n#version ")) std::abort();
    for (const auto& parameter : shader.parameters)
        if (!(parameter.least <= parameter.value && parameter.value <= parameter.most)) std::abort();
    return 0;
} catch (const hybrid::Error&) {
    return 0;
}
