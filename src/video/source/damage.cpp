#include "video/source/damage.h"

#include <cstring>

#include "video/pixel/compare.h"

namespace hybrid {
namespace {

constexpr Size kTile{16, 8};

// Each rectangle costs a presenter about as much as this many pixels, so two are merged if that adds fewer.
constexpr std::int64_t kPixelsPerRect = 1024;
constexpr std::size_t kMostRects = 48;

constexpr int kCacheLine = 64;
constexpr int kLongestPrefetchedRow = 4 * kCacheLine;

Rect tiles_under(Rect area) {
    return Rect::between(area.x / kTile.w, area.y / kTile.h, (area.right() + kTile.w - 1) / kTile.w,
                         (area.bottom() + kTile.h - 1) / kTile.h);
}

bool all_zero(const std::uint8_t* bytes, int count) {
    return bytes[0] == 0 && std::memcmp(bytes, bytes + 1, count - 1) == 0;
}

bool all_damaged(const std::uint8_t* tiles, int count) { return !std::memchr(tiles, 0, count); }

// Merges `run` into a rectangle if their bounding box adds at most `spare_pixels`, or else appends it.
void absorb(Region& region, Rect run, std::int64_t spare_pixels) {
    // Most runs carry on a sprite from the row above.
    for (Rect& other : region) {
        if (other.bottom() != run.y || other.x != run.x || other.w != run.w) continue;
        other.h += run.h;
        return;
    }
    for (auto other = region.rbegin(); other != region.rend(); ++other) {
        const Rect both = bounds(*other, run);
        if (both.size().area() > other->size().area() + run.size().area() + spare_pixels) continue;
        region.erase(std::next(other).base());
        return absorb(region, both, spare_pixels);
    }
    region.push_back(run);
}

}  // namespace

Damage::Damage(Size picture)
    : picture_(picture),
      grid_(tiles_under(Rect::of(picture)).size()),
      tiles_(grid_.area()),
      differences_(std::size_t(picture.w) * 4) {}

void Damage::add(Rect area) {
    if (area.empty()) return;
    const Rect tiles = tiles_under(area);
    for (int y = tiles.y; y < tiles.bottom(); ++y) std::memset(&tiles_[y * grid_.w + tiles.x], 1, tiles.w);
    damaged_tiles_ = bounds(damaged_tiles_, tiles);
}

void Damage::add_tiles_with(const Indices& indices, pixel::ConstView picture) {
    for (int y = 0; y < picture_.h; ++y) {
        std::uint8_t* const tiles = &tiles_[y / kTile.h * grid_.w];
        const std::uint8_t* const row = picture.row(y);
        for (int column = 0; column < grid_.w; ++column) {
            const int right = std::min((column + 1) * kTile.w, picture_.w);
            std::uint8_t found = tiles[column];
            for (int x = column * kTile.w; x < right && !found; ++x) found = indices[row[x]];
            tiles[column] = found;
        }
        if (all_damaged(tiles, grid_.w)) y |= kTile.h - 1;
    }
    damaged_tiles_ = Rect::of(grid_);
}

bool Damage::copy_changes(pixel::ConstView source, pixel::View copy, Rect area, int bytes_per_pixel) {
    bool changed = false;
    const Rect tiles = tiles_under(area);
    // The processor foresees long rows by itself, but each of a sprite's would be a miss of its own.
    if (area.w * bytes_per_pixel <= kLongestPrefetchedRow)
        for (int y = area.y; y < area.bottom(); ++y)
            for (int byte = 0; byte < area.w * bytes_per_pixel; byte += kCacheLine)
                __builtin_prefetch(copy.row(y) + area.x * bytes_per_pixel + byte, 1);
    for (int row = tiles.y; row < tiles.bottom(); ++row) {
        const Rect strip = intersection(area, {0, row * kTile.h, picture_.w, kTile.h});
        if (!pixel::copy_differences(source.part(strip.moved(-area.x, -area.y), bytes_per_pixel),
                                     copy.part(strip, bytes_per_pixel), strip.w * bytes_per_pixel,
                                     differences_.data()))
            continue;
        for (int column = tiles.x; column < tiles.right(); ++column) {
            std::uint8_t& damaged = tiles_[row * grid_.w + column];
            const int left = std::max(column * kTile.w - area.x, 0);
            const int right = std::min((column + 1) * kTile.w - area.x, area.w);
            if (!damaged)
                damaged = !all_zero(&differences_[left * bytes_per_pixel], (right - left) * bytes_per_pixel);
        }
        damaged_tiles_ = bounds(damaged_tiles_, {tiles.x, row, tiles.w, 1});
        changed = true;
    }
    return changed;
}

Region Damage::take() {
    Region region = merged(kPixelsPerRect);
    for (std::int64_t spare = 4 * kPixelsPerRect; region.size() > kMostRects; spare *= 4)
        region = merged(spare);
    std::fill_n(tiles_.begin() + damaged_tiles_.y * grid_.w, damaged_tiles_.h * grid_.w, 0);
    damaged_tiles_ = {};
    return region;
}

// Gives up once there are far too many rectangles.
Region Damage::merged(std::int64_t spare_pixels) const {
    Region region;
    for (int row = damaged_tiles_.y; row < damaged_tiles_.bottom() && region.size() <= 2 * kMostRects;
         ++row) {
        const std::uint8_t* const first = &tiles_[row * grid_.w];
        const std::uint8_t* const last = first + damaged_tiles_.right();
        for (const std::uint8_t* start = std::find(first + damaged_tiles_.x, last, 1); start != last;) {
            const std::uint8_t* end = std::find(start, last, 0);
            const Rect run{int(start - first) * kTile.w, row * kTile.h, int(end - start) * kTile.w, kTile.h};
            absorb(region, intersection(run, Rect::of(picture_)), spare_pixels);
            start = std::find(end, last, 1);
        }
    }
    return region;
}

}  // namespace hybrid
