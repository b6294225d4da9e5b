#include "video/pixel/resample.h"

#include <cmath>
#include <utility>

#include "video/pixel/resample_rows.h"

namespace hybrid::pixel {
namespace {

constexpr int kWhole = 256;
constexpr int kPaddingPixels = Resampler::kOverreadBytes / 4;

// Every sampling is the mean over a span of the source, around the target pixel's centre.
struct Span {
    double start;
    double end;
};

Span span_of(int target, int source_length, int target_length, Sampling sampling, double blend) {
    const auto position = [&](double edge) { return edge * source_length / target_length; };
    if (sampling == Sampling::area) return {position(target), position(target + 1)};
    const double centre = position(target + 0.5);
    const double start = sampling == Sampling::nearest
                             ? std::floor(centre)
                             : std::clamp(centre - blend / 2, 0.0, source_length - blend);
    return {start, std::min<double>(start + blend, source_length)};
}

}  // namespace

Resampler::Axis::Axis(int source_length, int target_length, Sampling sampling, double blend)
    : stride((source_length + target_length - 1) / target_length),
      is_identity(target_length == source_length),
      first(target_length + kPaddingPixels) {
    const auto span = [&](int i) {
        return span_of(std::min(i, target_length - 1), source_length, target_length, sampling, blend);
    };
    for (int i = 0; i < target_length; ++i)
        taps = std::max(taps, static_cast<int>(std::ceil(span(i).end) - std::floor(span(i).start)));
    weights.resize(taps * first.size());
    for (std::size_t i = 0; i < first.size(); ++i) {
        const Span under = span(static_cast<int>(i));
        first[i] = std::min(static_cast<int>(under.start), source_length - taps);
        // Rounding the running sum keeps the weights' total exact.
        const auto share_before = [&](int edge) {
            return std::lround(kWhole *
                               std::clamp((edge - under.start) / (under.end - under.start), 0.0, 1.0));
        };
        for (int tap = 0; tap < taps; ++tap)
            weights[tap * first.size() + i] =
                (share_before(first[i] + tap + 1) - share_before(first[i] + tap)) * 0x10001;
    }
}

Resampler::Resampler(Size source, Size target, Sampling sampling)
    : Resampler({source.w, target.w, sampling}, {source.h, target.h, sampling}) {}

Resampler::Resampler(Axis across, Axis down)
    : across_(std::move(across)),
      down_(std::move(down)),
      ring_(down_.taps, std::vector<CacheLine>(across_.first.size() * 4 / sizeof(CacheLine))),
      rows_in_ring_(down_.taps) {}

void Resampler::start(const Picture& source, Rect area) {
    source_ = source;
    expander_.reset();
    if (source.format != ScreenFormat::xrgb8888) {
        expander_ = expander_for(source.format, source.palette);
        expanded_.resize(source.view.size.w + kPaddingPixels);
    }
    area_ = area;
    next_row_ = area.y;
    std::fill(rows_in_ring_.begin(), rows_in_ring_.end(), -1);
}

void Resampler::write(View target) {
    for (int written = 0; written < target.size.h; ++written) {
        const int y = next_row_++;
        rows_to_mix_.clear();
        for (int tap = 0; tap < down_.taps; ++tap)
            if (const std::uint32_t weight = down_.weights_of(tap)[y])
                rows_to_mix_.push_back({widened_row(down_.first[y] + tap), weight});
        mix_rows(rows_to_mix_, target.part({0, written, area_.w, 1}, 4));
    }
}

const std::uint32_t* Resampler::widened_row(int y) {
    const auto* source = reinterpret_cast<const std::uint32_t*>(source_.view.row(y));
    if (across_.is_identity && !expander_) return source + area_.x;
    const int slot = y % down_.taps;
    auto* const row = reinterpret_cast<std::uint32_t*>(ring_[slot].data());
    if (std::exchange(rows_in_ring_[slot], y) == y) return row;
    if (across_.is_identity) {
        expand(y, area_.x, area_.right(), row);
        return row;
    }
    if (expander_) {
        const int left = across_.first[area_.x];
        expand(y, left, across_.first[area_.right() - 1] + across_.taps, &expanded_[left]);
        source = expanded_.data();
    }
    scale_row(source, across_, area_.x, area_.w, row);
    return row;
}

void Resampler::expand(int y, int left, int right, std::uint32_t* target) const {
    const Rect row = Rect::between(left, y, right, y + 1);
    // The game wrote these pixels on another core, so the next row is fetched meanwhile.
    const ConstView next = source_.part(row.moved(0, y + 1 < source_.view.size.h));
    for (int byte = 0; byte < row.w * bytes_per_pixel(source_.format); byte += sizeof(CacheLine))
        __builtin_prefetch(next.pixels + byte);
    expander_->draw(source_.part(row), {reinterpret_cast<std::uint8_t*>(target), row.w * 4, row.size()});
}

}  // namespace hybrid::pixel
