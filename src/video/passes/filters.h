#pragma once

#include "video/passes/preset.h"
#include "video/source/frame.h"

// Our own filters, as presets.
namespace hybrid::passes {

// What the choice of a filter's passes rests on.
struct Job {
    Size source;
    Size viewport;
    bool has_highp = true;
};

// Filters that need an enlarged picture give way to sharp in one that is not.
Filter filter_for(Filter chosen, const Job& job);

// For any filter but Filter::custom.
Preset filter_preset(Filter filter, const Job& job, const ParameterValues& values = {});

Preset gamma_preset(const GammaRamps& gamma, bool has_highp);

// Draws its input as GL samples it.
Shader copy_shader(bool has_highp);

// Looks its input up in Palette, a row of 256 texels.
Shader palette_shader(bool has_highp);

// The parameters of a filter, or of the shader or preset at `path` for Filter::custom, with their defaults.
// It needs no GL. Throws Error.
std::vector<Parameter> parameters_of(Filter filter, const std::string& path);

}  // namespace hybrid::passes
