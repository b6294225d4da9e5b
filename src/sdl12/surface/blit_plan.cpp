#include "sdl12/surface/blit_plan.h"

#include <array>

#include "support/error.h"
#include "video/pixel/packed.h"
#include "video/pixel/palette.h"

namespace sdl12 {
namespace {

using pixel::Action;
using pixel::Recipe;
using pixel::Rounding;

constexpr std::uint32_t kTopByte = 0xff000000;

// Programs change masks, shifts and losses one by one, and blits follow each.
pixel::Channel channel_of(std::uint32_t mask, std::uint8_t shift, std::uint8_t loss) {
    return !mask || loss > 8 || shift > 31 ? pixel::Channel::of(mask) : pixel::Channel{mask, shift, loss};
}

pixel::Format layout_of(const PixelFormat& format) {
    if (format.bytes_per_pixel == 1) return {};
    return {format.bytes_per_pixel, channel_of(format.r_mask, format.r_shift, format.r_loss),
            channel_of(format.g_mask, format.g_shift, format.g_loss),
            channel_of(format.b_mask, format.b_shift, format.b_loss),
            channel_of(format.a_mask, format.a_shift, format.a_loss)};
}

std::uint32_t color_mask(const PixelFormat& format) { return format.r_mask | format.g_mask | format.b_mask; }

// Channels of 5, 6 and 5 bits, or of 5 each, with this one in the middle.
bool is_high_color_around(const PixelFormat& format, std::uint32_t middle) {
    return format.bytes_per_pixel == 2 && ((middle == 0x7e0 && color_mask(format) == 0xffff) ||
                                           (middle == 0x3e0 && color_mask(format) == 0x7fff));
}

// RGB565 or RGB555, with red at either end.
bool is_high_color(const PixelFormat& format) { return is_high_color_around(format, format.g_mask); }

// Encoded sources take the colours in any order.
bool is_any_high_color(const PixelFormat& format) {
    return is_high_color(format) || is_high_color_around(format, format.r_mask) ||
           is_high_color_around(format, format.b_mask);
}

bool is_true_color(const PixelFormat& format) {
    return format.bytes_per_pixel == 4 && color_mask(format) == ~kTopByte;
}

bool is_indexed(const PixelFormat& format) { return format.bytes_per_pixel == 1; }

bool has_same_indices(const PixelFormat& from, const PixelFormat& to) {
    const std::span source = colors_of(from);
    const std::span target = colors_of(to);
    return source.size() <= target.size() &&
           (source.empty() || std::memcmp(source.data(), target.data(), source.size_bytes()) == 0);
}

// Like classic, this does not look at the green and blue masks.
bool is_same_format(const PixelFormat& from, const PixelFormat& to) {
    if (from.bits_per_pixel != to.bits_per_pixel || from.bytes_per_pixel != to.bytes_per_pixel) return false;
    return is_indexed(from) ? has_same_indices(from, to)
                            : from.r_mask == to.r_mask && from.a_mask == to.a_mask;
}

struct Request {
    const PixelFormat& from;
    const PixelFormat& to;
    bool keyed, mixes, same_format, encoded;

    Request(const PixelFormat& source, std::uint32_t flags, const PixelFormat& target)
        : from(source),
          to(target),
          keyed(flags & surface_flag::kColorKey),
          mixes(flags & surface_flag::kAlpha && (from.alpha != 255 || from.a_mask)),
          same_format(is_same_format(from, to)),
          encoded(flags & surface_flag::kRleRequested && can_encode()) {}

    [[nodiscard]] bool can_encode() const {
        if (mixes && from.a_mask)
            return !keyed && from.bits_per_pixel == 32 && (is_any_high_color(to) || is_true_color(to));
        return keyed && same_format && from.bits_per_pixel >= 8;
    }

    [[nodiscard]] bool is_supported() const {
        for (const PixelFormat* format : {&from, &to}) {
            if (format->bytes_per_pixel < 1 || format->bytes_per_pixel > 4) return false;
            if (is_indexed(*format) ? colors_of(*format).empty() : format->bits_per_pixel <= 8) return false;
        }
        if (same_format && !keyed && !mixes) return true;
        if (to.bits_per_pixel < 8 || (mixes && is_indexed(from) && is_indexed(to))) return false;
        return from.bits_per_pixel >= 8 || (from.bits_per_pixel == 1 && !(keyed && mixes));
    }
};

void plan_key(const Request& request, Recipe& recipe) {
    recipe.key_mask = ~recipe.source.a.mask;
    recipe.key = request.from.colorkey & recipe.key_mask;
    recipe.keyed = request.keyed && std::uint64_t{recipe.key} >> (8 * recipe.source.bytes) == 0;
}

bool scales_levels(const Request& request, const Recipe& recipe) {
    const pixel::Format& target = recipe.target;
    const bool green_in_middle = target.r.shift + target.b.shift == 2 * target.g.shift;
    return !request.keyed && recipe.source.has_colours_of(pixel::kRgb565) && !request.from.a_mask &&
           target.bytes == 4 && target.a.mask && green_in_middle &&
           (target.colour_mask() == 0x00ffffff || target.colour_mask() == 0xffffff00);
}

// Between two formats without palettes.
void plan_transfer(const Request& request, Recipe& recipe) {
    const pixel::Format& source = recipe.source;
    const pixel::Format& target = recipe.target;
    const bool copies_all = !request.keyed || source.bytes < 4 || request.encoded;
    if (request.same_format && copies_all) return;

    recipe.action = Action::convert;
    if (!source.a.mask) recipe.set_bits = target.a.put(request.from.alpha);
    if (scales_levels(request, recipe)) {
        recipe.widening = pixel::Widening::scale;
        recipe.set_bits = ~target.colour_mask();
    } else if (source.bytes == 4 && source.has_colours_of(target) &&
               (!source.a.mask || !target.a.mask || source.a == target.a)) {
        recipe.action = Action::copy;
        if (request.keyed || !target.a.mask)
            recipe.copied_bits = source.colour_mask() | (source.a.mask & target.a.mask);
    }
}

void plan_fade(const Request& request, Recipe& recipe) {
    recipe.action = Action::fade;
    recipe.alpha = request.from.alpha;
    if (is_indexed(request.from) || is_indexed(request.to)) return;

    // The first two mix the bits as they lie, whatever the source calls them. Barrage's background has its
    // green and blue masks swapped, and counts on that.
    if (request.encoded) {
        recipe.rounding = is_any_high_color(request.to) ? Rounding::coarse : Rounding::down;
        recipe.source = recipe.target;
    } else if (!request.keyed && request.same_format && is_high_color(request.to)) {
        recipe.rounding = Rounding::coarse;
        recipe.source = recipe.target;
    } else if (!request.keyed && recipe.source.has_colours_of(recipe.target) && is_true_color(request.to)) {
        recipe.rounding = Rounding::down;
        recipe.set_bits = kTopByte;
    } else if (recipe.alpha == 0) {
        // A key with an empty mask matches every pixel, so nothing is drawn, not even the target's alpha.
        recipe.keyed = true;
        recipe.key = recipe.key_mask = 0;
    } else {
        recipe.set_bits = recipe.target.a.put(255);
    }
}

void plan_blend(const Request& request, Recipe& recipe) {
    const PixelFormat& from = request.from;
    const PixelFormat& to = request.to;
    const bool alpha_on_top = from.bytes_per_pixel == 4 && from.a_mask == kTopByte;
    const bool same_order = from.g_mask == 0xff00 && ((from.r_mask == 0xff && to.r_mask == 0x1f) ||
                                                      (from.b_mask == 0xff && to.b_mask == 0x1f));
    recipe.action = Action::blend;
    recipe.keyed = false;
    if (request.encoded) {
        recipe.rounding = is_any_high_color(to) ? Rounding::coarse : Rounding::down;
        recipe.opaque_from = 255;
        recipe.set_bits = is_true_color(to) ? kTopByte : 0;
    } else if (alpha_on_top && same_order && is_high_color(to)) {
        recipe.rounding = Rounding::coarse;
        recipe.source.a = pixel::Channel::of(std::uint32_t{pixel::kCoarseAlphaMask} << 24);
        recipe.opaque_from = pixel::kCoarseAlphaMask;
    } else if (alpha_on_top && recipe.source.has_colours_of(recipe.target)) {
        recipe.rounding = Rounding::down;
        recipe.opaque_from = 255;
        recipe.keeps_alpha = true;
    } else {
        recipe.keeps_alpha = recipe.target.a.mask != 0;
    }
}

std::vector<std::uint32_t> table_for(const Request& request, const Recipe& recipe) {
    std::vector<std::uint32_t> table(kPaletteSize);
    const std::span source = colors_of(request.from);
    const std::span target = colors_of(request.to);
    if (!recipe.source.indexed()) {
        const pixel::Format& cube = pixel::kRgb332;
        for (int i = 0; i < kPaletteSize; ++i) table[i] = pixel::nearest_colour(target, cube.get_repeated(i));
    } else if (recipe.target.indexed()) {
        for (std::size_t i = 0; i < source.size(); ++i) table[i] = pixel::nearest_colour(target, source[i]);
    } else {
        const pixel::Format layout = recipe.target;
        const std::uint32_t alpha = layout.a.put(request.from.alpha);
        for (std::size_t i = 0; i < source.size(); ++i) table[i] = layout.put(source[i]) | alpha;
    }
    return table;
}

Recipe recipe_for(const Request& request, std::vector<std::uint32_t>& table) {
    if (!request.is_supported()) throw hybrid::Error("Blit combination not supported");
    Recipe recipe;
    recipe.source = layout_of(request.from);
    recipe.target = layout_of(request.to);
    if (recipe.target.bytes == 3) recipe.target.a = {};
    const bool from_palette = recipe.source.indexed();
    const bool to_palette = recipe.target.indexed();

    plan_key(request, recipe);
    if (request.mixes && recipe.source.a.mask)
        plan_blend(request, recipe);
    else if (request.mixes)
        plan_fade(request, recipe);
    else if (!from_palette && !to_palette)
        plan_transfer(request, recipe);
    else if (!from_palette || !to_palette || !has_same_indices(request.from, request.to))
        recipe.action = Action::convert;

    if (from_palette ? recipe.action == Action::convert : to_palette) table = table_for(request, recipe);
    recipe.table = table.data();
    recipe.palette = colors_of(from_palette ? request.from : request.to).data();
    return recipe;
}

}  // namespace

BlitPlan::BlitPlan(const PixelFormat& from, std::uint32_t flags, const PixelFormat& to)
    : encodes_source_(Request(from, flags, to).encoded),
      reads_packed_(stored_bits(from) < 8),
      blitter_(recipe_for(Request(from, flags, to), table_)) {}

bool BlitPlan::change_alpha(std::uint8_t alpha) {
    const auto is_partial = [](std::uint8_t value) { return value != 0 && value != 255; };
    const Recipe& recipe = blitter_.recipe();
    if (recipe.action != Action::fade || !is_partial(recipe.alpha) || !is_partial(alpha)) return false;
    blitter_.set_alpha(alpha);
    return true;
}

void BlitPlan::draw_packed(const Surface& source, hybrid::Rect area, const Surface& target,
                           hybrid::Point at) const {
    const auto rows = [&](const Surface& surface, int y) {
        return view_of(surface).part({0, y, area.w, area.h}, 1);
    };
    const pixel::PackedView<const std::uint8_t> packed{rows(source, area.y), area.x,
                                                       stored_bits(*source.format)};
    if (blitter_.recipe().is_plain_copy())
        return pixel::copy_indices(packed, {rows(target, at.y), at.x, stored_bits(*target.format)});

    std::array<std::uint8_t, 1024> small;  // enough for a letter of a font
    std::vector<std::uint8_t> large(area.size().area() > std::ssize(small) ? area.size().area() : 0);
    const pixel::View unpacked{large.empty() ? small.data() : large.data(), area.w, area.size()};
    pixel::copy_indices(packed, {unpacked, 0, 8});
    blitter_.draw(unpacked,
                  view_of(target).part({at.x, at.y, area.w, area.h}, target.format->bytes_per_pixel));
}

}  // namespace sdl12
