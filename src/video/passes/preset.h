#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "settings/settings.h"
#include "video/gl/texture.h"

// A list of passes, as data. The words are those of libretro's .glslp format.
namespace hybrid::passes {

// A number that the user may set: `#pragma parameter NAME "Label" value least most step`.
struct Parameter {
    std::string name;
    std::string label;
    float value = 0;
    float least = 0;
    float most = 0;
    float step = 0;
};

struct Shader {
    std::string path;  // For messages.
    std::string text;  // With its #version and #pragma parameter lines blanked.
    int version = 0;   // Zero if it names none.
    std::vector<Parameter> parameters;
};

// The length of one side of a pass's output.
struct Extent {
    enum class Basis { source, viewport, absolute };  // `source` is the pass's own input.
    Basis basis = Basis::source;
    float factor = 1;
};

struct Pass {
    enum class Output { plain, srgb, floating };

    Shader shader;
    std::string origin;   // The preset's file and line, for messages.
    gl::Sampler sampler;  // How it reads its input.
    // Without it, the last pass fills the viewport and any other has the size of its input.
    std::optional<std::array<Extent, 2>> scale;
    bool linear_source =
        false;  // OrigTexture is linear, however the first pass reads it. Presets cannot ask for this.
    Output output = Output::plain;
    std::string alias;        // By which later passes can read its output.
    int frame_count_mod = 0;  // Zero means none.
};

// A picture that any pass can read by its name.
struct Lookup {
    std::string name;
    gl::Sampler sampler;
    std::shared_ptr<const pixel::Image> image;
    std::string origin;
};

struct Preset {
    std::vector<Pass> passes;
    std::vector<Lookup> lookups;
    std::vector<Parameter> parameters;
    std::optional<int> feedback_pass;  // Whose output of the frame before is FeedbackTexture.
    // How many source pixels away a change can show. It is known only for our own filters, which also
    // promise to write every pixel.
    std::optional<int> reach;

    // Adds a pass, and those of its parameters that are new.
    void add(Pass pass);

    [[nodiscard]] const Parameter* parameter(std::string_view name) const;

    // Gives parameters the user's values, within their ranges. Names that it lacks are for other filters.
    void override_parameters(const ParameterValues& values);

    // The size of each pass's output.
    [[nodiscard]] std::vector<Size> output_sizes(Size source, Size viewport) const;
};

}  // namespace hybrid::passes
