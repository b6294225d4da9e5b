// Reads any bytes as a user's shader file. What is accepted must have a reading with no directive of ours
// left.

#include <cstdint>
#include <cstdlib>

#include "support/error.h"
#include "video/passes/user_shader.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    const auto readings = hybrid::gl::readings_of({reinterpret_cast<const char*>(data), size});
    if (readings.at(0).text.find("\n#version ") != std::string::npos) std::abort();
    return 0;
} catch (const hybrid::Error&) {
    return 0;
}
