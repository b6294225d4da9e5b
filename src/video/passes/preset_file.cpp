#include "video/passes/preset_file.h"

#include <algorithm>
#include <cmath>

#include "support/file.h"
#include "support/log.h"
#include "support/text.h"
#include "support/words.h"
#include "video/passes/blame.h"
#include "video/passes/jpeg.h"
#include "video/passes/shader_file.h"
#include "video/pixel/png.h"

namespace hybrid::passes {
namespace {

using Entry = PresetKeys::Entry;

constexpr std::size_t kLargestFileBytes = 1 << 20;
constexpr int kMostPasses = 64;
constexpr std::size_t kMostLookups = 64;
constexpr std::int64_t kMostLookupPixels = std::int64_t{1} << 26;

template <typename Value>
using Choices = std::initializer_list<std::pair<std::string_view, Value>>;

template <typename Value>
std::optional<Value> choice_in(const Entry& entry, Choices<Value> choices) {
    const std::string word = lower_case(entry.value);
    for (const auto& [name, value] : choices)
        if (word == name) return value;
    return {};
}

// Published presets have slips that RetroArch passes over, so these cost only a warning.
template <typename Value>
Value choice_or(Value otherwise, const Entry* entry, Choices<Value> choices, const char* expected) {
    if (!entry) return otherwise;
    const std::optional<Value> value = choice_in(*entry, choices);
    if (!value) log::warn("%s; it is ignored", entry->complaint(expected).c_str());
    return value.value_or(otherwise);
}

bool switch_in(const Entry* entry, bool otherwise = false) {
    return choice_or(otherwise, entry, {{"true", true}, {"1", true}, {"false", false}, {"0", false}},
                     "true or false");
}

gl::Wrap wrap_in(const Entry* entry) {
    using enum gl::Wrap;
    return choice_or(border, entry,
                     {{"clamp_to_border", border},
                      {"clamp_to_edge", edge},
                      {"repeat", repeat},
                      {"mirrored_repeat", mirror}},
                     "clamp_to_border, clamp_to_edge, repeat or mirrored_repeat");
}

std::optional<float> decimal_of(const Entry& entry) {
    const std::string_view text = entry.value;
    return decimal_in(text.substr(0, text.find_last_not_of("f;") + 1));  // As if it were GLSL: 1.0f;
}

int whole_number_of(const Entry& entry, int least, int most) {
    const std::optional<float> number = decimal_of(entry);
    if (!number || *number != std::floor(*number) || *number < float(least) || *number > float(most))
        throw Error(entry.complaint(format("a whole number from %d to %d", least, most)));
    return static_cast<int>(*number);
}

Extent extent_in(const Entry* type, const Entry* factor) {
    using enum Extent::Basis;
    Extent extent;
    if (type) {
        const std::optional basis = choice_in<Extent::Basis>(
            *type, {{"source", source}, {"viewport", viewport}, {"absolute", absolute}});
        if (!basis) throw Error(type->complaint("source, viewport or absolute"));
        extent.basis = *basis;
        if (basis == absolute && !factor) throw Error(type->origin() + ": an absolute scale needs a size");
    }
    if (factor) {
        extent.factor = decimal_of(*factor).value_or(0);
        if (extent.factor <= 0) throw Error(factor->complaint("a number above 0, such as 1.5"));
    }
    return extent;
}

// One pass, without its shader.
Pass pass_in(const PresetKeys& keys, int index) {
    const auto key = [&](const char* stem) { return keys.find(stem + std::to_string(index)); };
    // A key for both axes wins over one for a single axis, as in RetroArch.
    const auto for_axis = [&](const std::string& stem, const char* axis) {
        return key(stem.c_str()) ? key(stem.c_str()) : key((stem + axis).c_str());
    };
    Pass pass;
    pass.sampler = {switch_in(key("filter_linear")), wrap_in(key("wrap_mode")),
                    switch_in(key("mipmap_input"))};
    if (for_axis("scale_type", "_x") || for_axis("scale_type", "_y"))
        pass.scale = {extent_in(for_axis("scale_type", "_x"), for_axis("scale", "_x")),
                      extent_in(for_axis("scale_type", "_y"), for_axis("scale", "_y"))};
    if (switch_in(key("srgb_framebuffer"))) pass.output = Pass::Output::srgb;
    if (switch_in(key("float_framebuffer"))) pass.output = Pass::Output::floating;
    if (const Entry* alias = key("alias")) pass.alias = alias->value;
    if (const Entry* period = key("frame_count_mod"))
        pass.frame_count_mod = whole_number_of(*period, 0, 1 << 30);
    return pass;
}

void add_passes(const PresetKeys& keys, const std::string& path, const Files& files, Preset& preset) {
    const Entry* count = keys.find("shaders");
    if (!count) throw Error(path + " is not a libretro preset: it has no line 'shaders = NUMBER'");
    const int passes = whole_number_of(*count, 1, kMostPasses);
    for (int index = 0; index < passes; ++index) {
        const Entry* shader = keys.find(format("shader%d", index));
        if (!shader) throw Error(format("%s: there is no shader%d", count->origin().c_str(), index));
        Pass pass = pass_in(keys, index);
        pass.origin = shader->origin();
        const std::string file = shader->as_path();
        pass.shader = blaming(pass.origin, [&] { return parse_shader(files.text(file), file); });
        preset.add(std::move(pass));
        if (preset.parameters.size() > kMostParameters)
            throw Error(
                format("%s: there are more than %zu parameters", shader->origin().c_str(), kMostParameters));
    }
    if (const Entry* feedback = keys.find("feedback_pass"))
        preset.feedback_pass = whole_number_of(*feedback, 0, passes - 1);
}

void add_lookups(const PresetKeys& keys, const Files& files, Preset& preset) {
    const Entry* list = keys.find("textures");
    if (!list || !files.image) return;
    std::int64_t pixels = 0;
    for (std::string_view rest = list->value; !rest.empty();) {
        const std::size_t end = std::min(rest.find(';'), rest.size());
        const std::string name(trimmed(rest.substr(0, end)));
        rest.remove_prefix(std::min(end + 1, rest.size()));
        if (name.empty()) continue;
        if (preset.lookups.size() == kMostLookups)
            throw Error(format("%s: there are more than %zu textures", list->origin().c_str(), kMostLookups));
        const Entry* file = keys.find_exact(name) ? keys.find_exact(name) : keys.find(lower_case(name));
        if (!file)
            throw Error(format("%s: no line gives the file of %.80s", list->origin().c_str(), name.c_str()));
        const auto key = [&](const char* suffix) { return keys.find(lower_case(name) + suffix); };
        auto image = std::make_shared<const pixel::Image>(
            blaming(file->origin(), [&] { return files.image(file->as_path()); }));
        pixels += image->size.area();
        if (pixels > kMostLookupPixels)
            throw Error(file->origin() + ": the textures exceed 64 megapixels in all");
        const gl::Sampler sampler{switch_in(key("_linear"), true), wrap_in(key("_wrap_mode")),
                                  switch_in(key("_mipmap"))};
        preset.lookups.push_back({name, sampler, std::move(image), file->origin()});
    }
}

void set_parameters(const PresetKeys& keys, Preset& preset) {
    for (Parameter& parameter : preset.parameters) {
        const Entry* entry = keys.find_exact(parameter.name);
        if (!entry) continue;
        const std::optional<float> value = decimal_of(*entry);
        if (!value) throw Error(entry->complaint("a number, such as 1.5"));
        parameter.value = *value;
        parameter.least = std::min(parameter.least, *value);
        parameter.most = std::max(parameter.most, *value);
    }
}

// A shader cannot say how it wants its input read. In libretro's collection, X.glslp says that for
// shaders/X.glsl.
gl::Sampler sampler_for_lone_shader(const std::string& path, const Files& files) {
    const std::string name = path.substr(path.rfind('/') + 1);
    for (const char* folder : {"", "../"}) {
        try {
            const PresetKeys keys(path_beside(path, folder + name + "p"), files.text);
            const Entry* shader = keys.find("shader0");
            if (shader && shader->value.ends_with(name) && switch_in(keys.find("filter_linear0")))
                return {.linear = true};
        } catch (const Error& error) {
            log::debug("no preset for the shader: %s", error.what());
        }
    }
    return {};
}

pixel::Image load_image(const std::string& path) {
    const std::string name = lower_case(path);
    return name.ends_with(".jpg") || name.ends_with(".jpeg") ? load_jpeg(path) : load_png(path);
}

}  // namespace

Files Files::on_disk() {
    return {[](const std::string& path) { return read_file(path, kLargestFileBytes); }, load_image};
}

Preset load_preset(const std::string& path, const Files& files) {
    Preset preset;
    if (lower_case(path).ends_with(".glsl")) {
        Pass pass;
        pass.shader = parse_shader(files.text(path), path);
        pass.sampler = sampler_for_lone_shader(path, files);
        preset.add(std::move(pass));
        return preset;
    }
    const PresetKeys keys(path, files.text);
    add_passes(keys, path, files, preset);
    add_lookups(keys, files, preset);
    set_parameters(keys, preset);
    return preset;
}

}  // namespace hybrid::passes
