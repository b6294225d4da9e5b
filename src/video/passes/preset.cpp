#include "video/passes/preset.h"

#include <algorithm>

#include "support/text.h"

namespace hybrid::passes {
namespace {

int length_of(Extent extent, int input, int viewport) {
    using Basis = Extent::Basis;
    const int unit = extent.basis == Basis::absolute ? 1 : extent.basis == Basis::source ? input : viewport;
    // The bound is beyond any GPU's largest texture, and keeps the cast defined.
    return static_cast<int>(std::clamp(static_cast<float>(unit) * extent.factor, 1.0F, 1e6F));
}

}  // namespace

void Preset::add(Pass pass) {
    for (const Parameter& declared : pass.shader.parameters)
        if (!parameter(declared.name)) parameters.push_back(declared);
    passes.push_back(std::move(pass));
}

const Parameter* Preset::parameter(std::string_view name) const {
    const auto found = std::find_if(parameters.begin(), parameters.end(),
                                    [&](const Parameter& each) { return each.name == name; });
    return found == parameters.end() ? nullptr : &*found;
}

void Preset::override_parameters(const ParameterValues& values) {
    for (const auto& [name, value] : values) {
        const bool exact = parameter(name) != nullptr;
        for (Parameter& each : parameters)
            if (exact ? each.name == name : lower_case(each.name) == lower_case(name))
                each.value = std::clamp(value, each.least, each.most);
    }
}

std::vector<Size> Preset::output_sizes(Size source, Size viewport) const {
    std::vector<Size> sizes;
    Size size = source;
    for (const Pass& pass : passes) {
        if (pass.scale)
            size = {length_of((*pass.scale)[0], size.w, viewport.w),
                    length_of((*pass.scale)[1], size.h, viewport.h)};
        else if (&pass == &passes.back())
            size = viewport;
        sizes.push_back(size);
    }
    return sizes;
}

}  // namespace hybrid::passes
