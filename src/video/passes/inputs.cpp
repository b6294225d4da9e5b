#include "video/passes/inputs.h"

#include "support/words.h"

namespace hybrid::passes {
namespace {

std::optional<int> number_after(std::string_view stem, std::string_view name, int most) {
    if (!name.starts_with(stem)) return {};
    return number_in(name.substr(stem.size()), 1, most);
}

// `prefix` is what stands before Texture, TextureSize or InputSize.
std::optional<TextureId> texture_named(std::string_view prefix, const Preset& preset, int pass) {
    using Kind = TextureId::Kind;
    if (prefix.empty()) return input_texture_of(pass);
    if (prefix == "Orig") return TextureId{Kind::source};
    if (prefix == "Feedback" && preset.feedback_pass) return TextureId{Kind::feedback};
    if (prefix == "Prev") return TextureId{Kind::earlier_frame, 1};
    if (const auto age = number_after("Prev", prefix, kOldestFrame - 1))
        return TextureId{Kind::earlier_frame, *age + 1};
    if (const auto back = number_after("PassPrev", prefix, pass + 1))
        return input_texture_of(pass + 1 - *back);
    if (const auto number = number_after("Pass", prefix, pass)) return input_texture_of(*number);
    for (int earlier = 0; earlier < pass; ++earlier)
        if (preset.passes[earlier].alias == prefix) return input_texture_of(earlier + 1);
    return {};
}

}  // namespace

TextureId input_texture_of(int pass) {
    return pass == 0 ? TextureId{TextureId::Kind::source} : TextureId{TextureId::Kind::pass, pass - 1};
}

std::optional<Input> input_named(std::string_view uniform, const Preset& preset, int pass) {
    using enum Input::Kind;
    if (const Parameter* parameter = preset.parameter(uniform)) return Input{.number = parameter->value};
    for (int index = 0; index < std::ssize(preset.lookups); ++index)
        if (preset.lookups[index].name == uniform) return Input{texture, {TextureId::Kind::lookup, index}};
    if (uniform == "OutputSize") return Input{output_size};
    if (uniform == "FinalViewportSize") return Input{viewport_size};
    if (uniform == "FrameCount") return Input{frame_count};
    if (uniform == "FrameDirection") return Input{.number = 1};
    // No texture is padded, so its two sizes are the same.
    constexpr std::array<std::pair<std::string_view, Input::Kind>, 3> kSuffixes{
        {{"Texture", texture}, {"TextureSize", texture_size}, {"InputSize", texture_size}}};
    for (const auto& [suffix, kind] : kSuffixes) {
        if (!uniform.ends_with(suffix)) continue;
        if (const auto id = texture_named(uniform.substr(0, uniform.size() - suffix.size()), preset, pass))
            return Input{kind, *id};
    }
    return {};
}

}  // namespace hybrid::passes
