#include "video/pixel/runs.h"

namespace hybrid::pixel {
namespace {

// Passing over a run takes about as long as drawing this many bytes.
constexpr int kSkipCostBytes = 32;

// The same for starting one, unless it is copied.
constexpr int kRunCostBytes = 160;

}  // namespace

Runs::Runs(const ConstView& sprite, const Recipe& recipe)
    : width_(sprite.size.w), bytes_(recipe.source.bytes), exact_(recipe.copies_unchanged()) {
    first_of_row_.push_back(0);
    for (int y = 0; y < sprite.size.h; ++y) {
        with_pixel_size(bytes_, [&](auto bytes) {
            add_row<decltype(bytes)::value>(sprite.row(y), sprite.size.w, y, recipe);
        });
        first_of_row_.push_back(runs_.size());
    }

    const RunCopier copier = find_run_copier();
    if (exact_) copy_ = copier.copy;
    std::int64_t cost_bytes = 0;
    for (const Run& run : runs_) cost_bytes += (run.right - run.left) * bytes_;
    if (exact_) cost_bytes = cost_bytes * copier.cost_of_100_bytes / 100;
    cost_bytes += std::ssize(runs_) * (exact_ ? copier.cost_of_run : kRunCostBytes);
    if (cost_bytes < sprite.size.area() * bytes_) {
        keep_pixels(sprite);
    } else {
        runs_ = std::vector<Run>();
        first_of_row_ = std::vector<std::uint32_t>();
    }
}

template <int kBytes>
void Runs::add_row(const std::uint8_t* row, int width, int y, const Recipe& recipe) {
    const std::uint32_t mask = recipe.keyed ? recipe.key_mask : recipe.source.a.mask;
    const std::uint32_t transparent = recipe.keyed ? recipe.key : 0;
    const auto shows = [&](int x) { return (read_pixel(row + x * kBytes, kBytes) & mask) != transparent; };
    for (int x = 0; x < width; ++x) {
        if (!shows(x)) continue;
        const bool follows_closely =
            !runs_.empty() && runs_.back().y == y && (x - runs_.back().right) * kBytes < kSkipCostBytes;
        if (exact_ || !follows_closely)
            runs_.push_back({0, static_cast<std::uint16_t>(x), 0, static_cast<std::uint16_t>(y)});
        while (x < width && shows(x)) ++x;
        runs_.back().right = x;
    }
}

// Packed together, the pixels of a sparse sprite take a few cache lines instead of one for each run.
void Runs::keep_pixels(const ConstView& sprite) {
    for (Run& run : runs_) {
        run.offset_bytes = pixels_.size();
        pixels_.insert(pixels_.end(), sprite.row(run.y) + run.left * bytes_,
                       sprite.row(run.y) + run.right * bytes_);
    }
    pixels_.shrink_to_fit();
}

bool Runs::pay_in(Rect area) const {
    return pay_at_all() && std::ssize(runs_in(area)) * kSkipCostBytes <= area.size().area() * bytes_;
}

void Runs::draw(const Blitter& blitter, Rect area, const View& target) const {
    if (exact_) return copy_(*this, area, target);
    for_each_run(area, target, blitter.recipe().target.bytes,
                 [&](const std::uint8_t* from, std::uint8_t* to, int width) {
                     blitter.draw_apart({from, 0, {width, 1}}, {to, target.pitch_bytes, {width, 1}});
                 });
}

}  // namespace hybrid::pixel
