#include "video/source/frame.h"

#include <utility>

#include "video/pixel/resample.h"

namespace hybrid {
namespace {

constexpr std::uint32_t kOpaque = 0xff000000;
constexpr int kOverreadBytes = pixel::Resampler::kOverreadBytes;

void apply_gamma(const GammaRamps& gamma, pixel::View image) {
    for (int y = 0; y < image.size.h; ++y)
        for (std::uint32_t& colour : std::span(reinterpret_cast<std::uint32_t*>(image.row(y)), image.size.w))
            colour = kOpaque | gamma[0][colour >> 16 & 0xff] << 16 | gamma[1][colour >> 8 & 0xff] << 8 |
                     gamma[2][colour & 0xff];
}

}  // namespace

void Frame::reset(Size size, pixel::ScreenFormat format) {
    std::vector<std::uint8_t> pixels(size.area() * pixel::bytes_per_pixel(format) + kOverreadBytes);
    Damage damage(size);
    damage.add(Rect::of(size));

    const std::lock_guard lock(mutex_);
    size_ = size;
    format_ = format;
    pixels_ = std::move(pixels);
    rendered_ = std::vector<std::uint8_t>();
    damage_ = std::move(damage);
    palette_.fill(kOpaque);
    colours_changed_ = false;
    overlay_ = {};
    covered_.clear();
}

bool Frame::update(pixel::ConstView screen, std::span<const Rect> areas) {
    const std::lock_guard lock(mutex_);
    if (master_being_read_) {
        rendered_ = pixels_;
        rendered_.swap(pixels_);
        master_being_read_ = false;
    }
    const int bytes_per_pixel = pixel::bytes_per_pixel(format_);
    bool changed = colours_changed_ || !covered_.empty();
    for (const Rect named : areas) {
        const Rect area = intersection(intersection(named, Rect::of(size_)), Rect::of(screen.size));
        if (area.empty()) continue;
        changed |= damage_.copy_changes(screen.part(area, bytes_per_pixel), master(), area, bytes_per_pixel);
        if (!covered_.empty()) uncover(area);
    }
    return changed;
}

void Frame::damage_all() {
    const std::lock_guard lock(mutex_);
    damage_.add(Rect::of(size_));
}

void Frame::set_palette(const pixel::ColourTable& palette) {
    const std::lock_guard lock(mutex_);
    if (format_ != pixel::ScreenFormat::indexed8 || palette == palette_) return;
    for (std::size_t index = 0; index < palette.size(); ++index)
        recoloured_[index] |= palette[index] != palette_[index];
    palette_ = palette;
    colours_changed_ = true;
}

bool Frame::set_gamma(const std::optional<GammaRamps>& gamma) {
    const std::lock_guard lock(mutex_);
    if (gamma == gamma_) return false;
    gamma_ = gamma;
    damage_.add(Rect::of(size_));
    return true;
}

bool Frame::overlay(pixel::ConstView image, Point position) {
    const std::lock_guard lock(mutex_);
    const Rect area = intersection({position.x, position.y, image.size.w, image.size.h}, Rect::of(size_));
    if (area.empty()) return false;
    if (overlay_.size != size_) overlay_ = pixel::Image(size_);
    copy_rows(image.part(area.moved(-position.x, -position.y), 4), overlay_.view().part(area, 4), 4);
    uncover(area);
    covered_.push_back(area);
    damage_.add(area);
    return true;
}

Frame::Reader::Reader(Frame& frame) : frame_(frame) {
    const std::lock_guard lock(frame.mutex_);
    changed = frame.collect();
    palette_ = frame.palette_;
    frame.master_being_read_ = !frame.is_rendered_;
    picture = frame.is_rendered_ ? pixel::Picture{frame.rendered()}
                                 : pixel::Picture{frame.master(), frame.format_, &palette_};
}

Frame::Reader::~Reader() {
    const std::lock_guard lock(frame_.mutex_);
    frame_.master_being_read_ = false;
}

pixel::View Frame::rendered() { return {rendered_.data(), size_.w * 4, size_}; }

Region Frame::collect() {
    const bool renders = gamma_ || !overlay_.size.empty();
    if (std::exchange(is_rendered_, renders) != renders) damage_.add(Rect::of(size_));
    if (std::exchange(colours_changed_, false))
        damage_.add_tiles_with(std::exchange(recoloured_, {}), master());
    Region changed = damage_.take();
    if (!renders) return changed;
    rendered_.resize(size_.area() * 4 + kOverreadBytes);
    for (const Rect area : changed) render(area);
    return changed;
}

pixel::View Frame::master() { return {pixels_.data(), size_.w * pixel::bytes_per_pixel(format_), size_}; }

void Frame::uncover(Rect area) {
    Region remaining;
    for (const Rect piece : covered_) {
        damage_.add(intersection(piece, area));
        for (const Rect side : outside_of(area, piece)) remaining.push_back(side);
    }
    covered_ = std::move(remaining);
}

void Frame::render(Rect area) {
    const pixel::View target = rendered().part(area, 4);
    pixel::expand_to_argb8888(master().part(area, pixel::bytes_per_pixel(format_)), format_, palette_,
                              target);
    for (const Rect piece : covered_)
        if (const Rect common = intersection(piece, area); !common.empty())
            copy_rows(overlay_.view().part(common, 4), target.part(common.moved(-area.x, -area.y), 4), 4);
    if (gamma_) apply_gamma(*gamma_, target);
}

}  // namespace hybrid
