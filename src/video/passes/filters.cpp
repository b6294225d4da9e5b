#include "video/passes/filters.h"

#include "video/passes/glsl/common.h"
#include "video/passes/glsl/displays.h"
#include "video/passes/glsl/plain.h"
#include "video/passes/glsl/smooth.h"
#include "video/passes/preset_file.h"
#include "video/passes/shader_file.h"

namespace hybrid::passes {
namespace {

constexpr gl::Sampler kNearest{};
constexpr gl::Sampler kLinear{.linear = true};

// Half floats can find the centre of a texel only in a texture of up to this many a side.
constexpr int kLargestForHalfFloats = 1000;

Lookup row_of_256(const char* name, gl::Wrap wrap, const std::function<std::uint32_t(int)>& colour_at) {
    auto row = std::make_shared<pixel::Image>(Size{256, 1});
    for (int x = 0; x < row->size.w; ++x) row->at(x, 0) = colour_at(x);
    return {name, {.wrap = wrap}, std::move(row), ""};
}

class Builder {
public:
    Builder(bool has_highp, int reach) : has_highp_(has_highp) { preset_.reach = reach; }

    // `scale` multiplies the size of the pass's input.
    Builder& pass(const std::string& text, gl::Sampler sampler, std::optional<float> scale = {}) {
        Pass pass;
        pass.shader =
            parse_shader((has_highp_ ? "" : "#define HALF_FLOATS\n") + (glsl::kCommon + text), "built-in");
        pass.sampler = sampler;
        if (scale) pass.scale = {Extent{.factor = *scale}, Extent{.factor = *scale}};
        preset_.add(std::move(pass));
        return *this;
    }

    // For a pass that calls blended().
    Builder& blending_pass(const std::string& text) {
        return pass(text, has_highp_ ? kLinear : kNearest).with_ramp();
    }

    // For a pass that uses FRACTION.
    Builder& with_ramp() {
        if (!has_highp_)
            preset_.lookups.push_back(row_of_256("Ramp", gl::Wrap::repeat, [](int x) { return x << 16; }));
        return *this;
    }

    Preset done() { return std::move(preset_); }

private:
    bool has_highp_;
    Preset preset_;
};

Preset sharp(const Job& job) {
    Builder builder(job.has_highp, 0);
    if (job.viewport == job.source) return builder.pass(glsl::kFetch, kNearest).done();
    if (job.viewport.w >= job.source.w && job.viewport.h >= job.source.h)
        return builder.blending_pass(glsl::kAreaEnlarging).done();
    if (!job.has_highp) return Builder(false, 1).pass(glsl::kFourTaps, kLinear).done();
    return builder.pass(glsl::kAreaShrinking, kNearest).done();
}

Preset smooth(const Job& job) {
    if (!job.has_highp && std::max(job.source.w, job.source.h) > kLargestForHalfFloats) return sharp(job);
    Preset preset = Builder(job.has_highp, 5)
                        .pass(glsl::kSmoothCorners, kNearest)
                        .pass(glsl::kSmoothSeams, kNearest)
                        .pass(glsl::kSmooth, kNearest)
                        .with_ramp()
                        .done();
    preset.passes.back().linear_source = job.has_highp;
    return preset;
}

std::string display(const char* kind) {
    return std::string(glsl::kDisplayCommon) + kind + glsl::kDisplayMain;
}

// Glow and curvature cost nothing while they are zero.
Preset crt(const Job& job, const ParameterValues& values) {
    Preset plain = Builder(job.has_highp, 1).blending_pass(display(glsl::kCrt)).done();
    plain.override_parameters(values);
    const bool glows = plain.parameter("crt_glow")->value > 0;
    const bool curved = plain.parameter("crt_curvature")->value > 0 && job.has_highp;
    Builder builder(job.has_highp, glows ? 20 : 1);
    if (glows)
        builder.pass(glsl::kFourTaps, kLinear, 0.25F)
            .pass(std::string("#define BLUR 2.0\n") + glsl::kFourTaps, kLinear)
            .pass(glsl::kCrtGlow, kLinear);
    Preset preset = builder.blending_pass((curved ? "#define CURVED\n" : "") + display(glsl::kCrt)).done();
    const auto exactly = [](int length) {
        return Extent{Extent::Basis::absolute, static_cast<float>(length)};
    };
    if (glows) preset.passes[2].scale = {exactly(job.source.w), exactly(job.source.h)};
    if (curved) preset.reach.reset();
    return preset;
}

Preset with_defaults(Filter filter, const Job& job, const ParameterValues& values) {
    if (filter == Filter::linear) return Builder(job.has_highp, 1).pass(glsl::kFetch, kLinear).done();
    if (filter == Filter::nearest) return Builder(job.has_highp, 0).pass(glsl::kNearest, kNearest).done();
    if (filter == Filter::smooth) return smooth(job);
    if (filter == Filter::crt) return crt(job, values);
    if (filter == Filter::lcd) return Builder(job.has_highp, 0).blending_pass(display(glsl::kLcd)).done();
    return sharp(job);
}

}  // namespace

Filter filter_for(Filter chosen, const Job& job) {
    const bool shrinks = job.viewport.w < job.source.w || job.viewport.h < job.source.h;
    const bool is_plain = chosen == Filter::linear || chosen == Filter::nearest;
    return job.viewport == job.source || (shrinks && !is_plain) ? Filter::sharp : chosen;
}

Preset filter_preset(Filter filter, const Job& job, const ParameterValues& values) {
    Preset preset = with_defaults(filter_for(filter, job), job, values);
    preset.override_parameters(values);
    return preset;
}

Preset gamma_preset(const GammaRamps& gamma, bool has_highp) {
    Preset preset = Builder(has_highp, 0).pass(glsl::kGamma, kNearest).done();
    preset.lookups.push_back(row_of_256("Ramps", gl::Wrap::edge, [&](int level) {
        return gamma[0][level] << 16 | gamma[1][level] << 8 | gamma[2][level];
    }));
    return preset;
}

Shader copy_shader(bool has_highp) {
    return Builder(has_highp, 0).pass(glsl::kFetch, kNearest).done().passes.front().shader;
}

Shader palette_shader(bool has_highp) {
    return Builder(has_highp, 0).pass(glsl::kPalette, kNearest).done().passes.front().shader;
}

std::vector<Parameter> parameters_of(Filter filter, const std::string& path) {
    if (filter == Filter::custom) return load_preset(path, {Files::on_disk().text, {}}).parameters;
    return filter_preset(filter, {{1, 1}, {2, 2}}).parameters;
}

}  // namespace hybrid::passes
