#include "video/pixel/blitter.h"

#include "video/pixel/kernels.h"
#include "video/pixel/reference.h"

namespace hybrid::pixel {
namespace {

void move_rows(const Recipe& recipe, const std::uint8_t* source, std::uint8_t* target, Size size,
               std::ptrdiff_t source_pitch_bytes, std::ptrdiff_t target_pitch_bytes) {
    const bool bottom_first = target > source;
    for (int done = 0; done < size.h; ++done) {
        const int y = bottom_first ? size.h - 1 - done : done;
        std::memmove(target + y * target_pitch_bytes, source + y * source_pitch_bytes,
                     size.w * recipe.source.bytes);
    }
}

Kernel plain_kernel(const Recipe& recipe) { return recipe.is_plain_copy() ? move_rows : reference_kernel; }

Kernel first_of(std::initializer_list<Kernel (*)(const Recipe&)> finders, const Recipe& recipe) {
    for (const auto find : finders)
        if (const Kernel kernel = find(recipe)) return kernel;
    return plain_kernel(recipe);
}

Kernel fastest_kernel(const Recipe& recipe) {
    if (recipe.action == Action::copy) return first_of({find_copy_kernel}, recipe);
    if (recipe.action != Action::convert)
        return first_of({find_high_colour_kernel, find_true_colour_kernel, find_mix_kernel}, recipe);
    if (recipe.source.indexed()) return first_of({find_lookup_kernel, find_table_kernel}, recipe);
    return first_of({find_high_colour_kernel, find_convert_kernel}, recipe);
}

}  // namespace

Blitter::Blitter(const Recipe& recipe) : recipe_(recipe) {
    if (recipe.action == Action::convert && recipe.source.indexed()) planes_ = split_table(recipe);
    recipe_.planes = planes_.get();
    kernel_ = fastest_kernel(recipe_);
}

// Whether the two are different columns of one picture.
bool Blitter::side_by_side(const ConstView& source, const ConstView& target) const {
    const std::ptrdiff_t pitch = source.pitch_bytes;
    if (pitch == 0 || pitch != target.pitch_bytes) return false;
    const auto distance = static_cast<std::ptrdiff_t>(address(target.pixels) - address(source.pixels));
    const std::ptrdiff_t across = (distance % pitch + pitch) % pitch;
    return across >= source.size.w * recipe_.source.bytes &&
           across + target.size.w * recipe_.target.bytes <= pitch;
}

void Blitter::draw_with_care(const ConstView& source, const View& target) const {
    const Kernel kernel = side_by_side(source, target) ? kernel_ : plain_kernel(recipe_);
    kernel(recipe_, source.pixels, target.pixels, source.size, source.pitch_bytes, target.pitch_bytes);
}

}  // namespace hybrid::pixel
