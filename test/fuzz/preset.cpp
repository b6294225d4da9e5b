// Reads any bytes as a preset, whose other files are made up here. What is accepted must be fit to run.

#include <cstdint>
#include <cstdlib>

#include "support/error.h"
#include "support/log.h"
#include "video/passes/inputs.h"
#include "video/passes/preset_file.h"

using namespace hybrid;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    log::set_sink([](log::Level, const char*) {});
    const auto text = [&](const std::string& path) -> std::string {
        if (path.ends_with("fuzz.glslp")) return {reinterpret_cast<const char*>(data), size};
        if (path.ends_with(".glslp")) return "shaders = 1\nshader0 = base.glsl\n";
        if (path.ends_with(".glsl")) return "#pragma parameter LEVEL \"Level\" 0.5 0 1 0.1\nVERTEX\n";
        throw Error("no such file");
    };
    const auto image = [](const std::string&) { return pixel::Image({2, 2}); };
    const passes::Preset preset = passes::load_preset("fuzz.glslp", {text, image});

    const int count = static_cast<int>(preset.passes.size());
    if (count == 0 || preset.feedback_pass.value_or(0) >= count) std::abort();
    for (const Size output : preset.output_sizes({320, 200}, {1920, 1080}))
        if (output.empty()) std::abort();
    for (int pass = 0; pass < count; ++pass)
        for (const std::string& prefix : {preset.passes[pass].alias, preset.passes[0].alias}) {
            const std::optional input = passes::input_named(prefix + "Texture", preset, pass);
            if (input && input->texture.kind == passes::TextureId::Kind::pass && input->texture.index >= pass)
                std::abort();
        }
    return 0;
} catch (const Error&) {
    return 0;
}
