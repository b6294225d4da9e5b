#include "video/pixel/runs.h"

#include <array>
#include <utility>

#include "video/pixel/kernels.h"

namespace hybrid::pixel {
namespace {

// Passing over a run takes about as long as drawing this many bytes.
constexpr int kSkipCostBytes = 32;

// The same for starting one. With masked stores drawing is much faster, since it need not read the target.
int run_cost_bytes() { return has_masked_stores() ? 128 : 32; }

template <std::size_t kSize>
void copy_both_ends(std::uint8_t* to, const std::uint8_t* from, std::size_t size) {
    std::memcpy(to, from, kSize);
    std::memcpy(to + size - kSize, from + size - kSize, kSize);
}

// Copies a short run without calling memcpy. It has at least two bytes.
inline void copy_run(std::uint8_t* to, const std::uint8_t* from, std::size_t size) {
    if (size > 32)
        std::memcpy(to, from, size);
    else if (size >= 16)
        copy_both_ends<16>(to, from, size);
    else if (size >= 8)
        copy_both_ends<8>(to, from, size);
    else if (size >= 4)
        copy_both_ends<4>(to, from, size);
    else
        copy_both_ends<2>(to, from, size);
}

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

    std::int64_t cost_bytes = std::ssize(runs_) * run_cost_bytes();
    for (const Run& run : runs_) cost_bytes += (run.right - run.left) * bytes_;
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
    return !first_of_row_.empty() &&
           std::ssize(runs_in(area)) * kSkipCostBytes <= area.size().area() * bytes_;
}

template <typename Draw>
[[gnu::always_inline]] inline void Runs::for_each_piece(Rect area, View target, int bytes, int target_bytes,
                                                        Draw draw) const {
    const std::uint8_t* const pixels = pixels_.data();
    // Most blits take whole rows, and clipping would add a third to their time.
    if (area.w == width_) {
        for (const Run& run : runs_in(area))
            draw(Piece{pixels + run.offset_bytes, target.row(run.y - area.y) + run.left * target_bytes,
                       run.right - run.left, 1});
        return;
    }
    for (const Run run : runs_in(area)) {
        const int left = std::max<int>(run.left, area.x);
        const int width = std::min<int>(run.right, area.right()) - left;
        if (width > 0)
            draw(Piece{pixels + run.offset_bytes + (left - run.left) * bytes,
                       target.row(run.y - area.y) + (left - area.x) * target_bytes, width, 1});
    }
}

void Runs::draw(const Blitter& blitter, Rect area, const View& target) const {
    if (exact_)
        return with_pixel_size(bytes_, [&](auto bytes) {
            for_each_piece(area, target, bytes, bytes, [=](Piece piece) {
                if (piece.w == 1)
                    std::memcpy(piece.target, piece.source, bytes);
                else
                    copy_run(piece.target, piece.source, piece.w * bytes);
            });
        });

    std::array<Piece, 64> batch;
    std::size_t count = 0;
    for_each_piece(area, target, bytes_, blitter.recipe().target.bytes, [&](Piece piece) {
        batch[count++] = piece;
        if (count == batch.size()) blitter.draw_apart({batch.data(), std::exchange(count, 0)}, 0, 0);
    });
    blitter.draw_apart({batch.data(), count}, 0, 0);
}

}  // namespace hybrid::pixel
