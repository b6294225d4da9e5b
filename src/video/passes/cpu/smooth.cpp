#include "video/passes/cpu/smooth.h"

#include <cstring>
#include <utility>

#include "video/pixel/resample_rows.h"

namespace hybrid::passes::cpu {
namespace {

// How many texels to either side the first two passes read, together.
constexpr int kMargin = 4;

// The latest rows of a pass's result, made on demand, so that no whole picture passes through the cache.
template <typename Element>
class RowCache {
public:
    RowCache(int width, int planes, int rows)
        : width_(width),
          planes_(planes),
          held_(rows),
          elements_(std::size_t(rows) * planes * plane() + kPadding) {}

    [[nodiscard]] int plane() const { return (width_ + kSpare + 2 * kPadding - 1) / kPadding * kPadding; }
    void forget() { std::fill(held_.begin(), held_.end(), -1); }

    // `fill` is given the row's first element. Beyond its ends, a row repeats them, as a texture does.
    template <typename Fill>
    const Element* row(int y, Fill fill) {
        const std::size_t slot = y % held_.size();
        Element* const first = &elements_[slot * planes_ * plane() + kPadding];
        if (std::exchange(held_[slot], y) == y) return first;
        fill(first);
        for (Element* each = first; each != first + planes_ * plane(); each += plane()) {
            std::fill_n(each - kMargin, kMargin, each[0]);
            std::fill_n(each + width_, kMargin, each[width_ - 1]);
        }
        return first;
    }

private:
    static constexpr int kPadding = 16;

    int width_;
    int planes_;
    std::vector<int> held_;
    std::vector<Element> elements_;
};

float within_texel(const pixel::Resampler::Axis& axis, int pixel, int source, int target) {
    return static_cast<float>((pixel + 0.5) * source / target - axis.first[pixel]);
}

class Smooth final : public CpuFilter {
public:
    Smooth(const Job& job, const Uniforms& uniforms)
        : job_(job),
          uniforms_(uniforms),
          across_(job.source.w, job.viewport.w, pixel::Sampling::nearest),
          down_(job.source.h, job.viewport.h, pixel::Sampling::nearest),
          within_across_(job.viewport.w + kSpare),
          pixels_(job.source.w, 1, 8),
          colours_(job.source.w, 3, 4),
          corners_(job.source.w, 4, 6),
          seams_(job.source.w + kSpare),
          wide_pixels_(job.viewport.w, 3, 3),
          wide_seams_(job.viewport.w, 1, 1),
          drawn_(job.viewport.w + kSpare) {
        for (int x = 0; x < job.viewport.w; ++x)
            within_across_[x] = within_texel(across_, x, job.source.w, job.viewport.w);
    }

    [[nodiscard]] int reach() const override { return kMargin + 1; }
    void update(const pixel::Picture& picture, const Region& /*changed*/) override { picture_ = picture; }

    void start(Rect area) override {
        area_ = area;
        next_row_ = area.y;
        left_ = std::max(across_.first[area.x] - kMargin, 0);
        count_ = std::min(across_.first[area.right() - 1] + 1 + kMargin, job_.source.w) - left_;
        expander_ = pixel::expander_for(picture_.format, picture_.palette);
        for (auto* cache : {&pixels_, &wide_pixels_, &wide_seams_}) cache->forget();
        for (auto* cache : {&colours_, &corners_}) cache->forget();
    }

    void write(pixel::View target) override {
        for (int written = 0; written < target.size.h; ++written, ++next_row_) {
            const int y = down_.first[next_row_];
            const Surroundings around{wide_seams(y), rows<3>(&Smooth::wide_pixels, y - 1, 0),
                                      wide_pixels_.plane(), &within_across_[area_.x],
                                      within_texel(down_, next_row_, job_.source.h, job_.viewport.h)};
            draw_edges(uniforms_, around, drawn_.data(), area_.w);
            std::memcpy(target.row(written), drawn_.data(), std::size_t(area_.w) * 4);
        }
    }

private:
    template <std::size_t kCount, typename Element>
    std::array<const Element*, kCount> rows(const Element* (Smooth::*row)(int), int y, int x) {
        std::array<const Element*, kCount> found{};
        for (const Element*& each : found) each = (this->*row)(std::clamp(y++, 0, job_.source.h - 1)) + x;
        return found;
    }

    const std::uint32_t* pixels(int y) {
        return pixels_.row(y, [&](std::uint32_t* row) {
            expander_->draw(picture_.part({left_, y, count_, 1}),
                            {reinterpret_cast<std::uint8_t*>(row + left_), count_ * 4, {count_, 1}});
        });
    }

    const float* colours(int y) {
        return colours_.row(
            y, [&](float* row) { split_colours(pixels(y) + left_, row + left_, colours_.plane(), count_); });
    }

    const float* corners(int y) {
        return corners_.row(y, [&](float* row) {
            find_corners(uniforms_, rows<4>(&Smooth::colours, y - 1, left_), row + left_, corners_.plane(),
                         count_);
        });
    }

    // These two have, for each pixel of the area, what belongs to the texel under it.
    const std::uint32_t* wide_seams(int y) {
        return wide_seams_.row(y, [&](std::uint32_t* row) {
            find_seams(rows<6>(&Smooth::corners, y - 3, left_), corners_.plane(), &seams_[left_], count_);
            pixel::scale_row(seams_.data(), across_, area_.x, area_.w, row);
        });
    }

    const std::uint32_t* wide_pixels(int y) {
        return wide_pixels_.row(y, [&](std::uint32_t* row) {
            for (int side = 0; side < 3; ++side)
                pixel::scale_row(pixels(y) + side - 1, across_, area_.x, area_.w,
                                 row + side * wide_pixels_.plane());
        });
    }

    Job job_;
    Uniforms uniforms_;
    pixel::Resampler::Axis across_;
    pixel::Resampler::Axis down_;
    std::vector<float> within_across_;

    pixel::Picture picture_;
    std::optional<pixel::Blitter> expander_;
    Rect area_;
    int next_row_ = 0;
    int left_ = 0;  // The texels of each row that the area needs.
    int count_ = 0;

    RowCache<std::uint32_t> pixels_;
    RowCache<float> colours_;
    RowCache<float> corners_;
    std::vector<std::uint32_t> seams_;
    RowCache<std::uint32_t> wide_pixels_;
    RowCache<std::uint32_t> wide_seams_;
    std::vector<std::uint32_t> drawn_;
};

}  // namespace

std::unique_ptr<CpuFilter> new_smooth(const Job& job, const Uniforms& uniforms) {
    return std::make_unique<Smooth>(job, uniforms);
}

}  // namespace hybrid::passes::cpu
