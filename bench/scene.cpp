#include "scene.h"

#include <algorithm>
#include <cstring>
#include <random>
#include <stdexcept>
#include <string>
#include <utility>

namespace bench {
namespace {

constexpr int kCellSide = 8;
constexpr int kSpriteCells = 4;
constexpr int kSprites = 10;
constexpr std::uint32_t kNoColour = ~0U;

// What is added to a cell's palette index at each of its pixels.
constexpr std::array<const char*, kCellSide> kBorder{"11102230", "11000003", "10000000", "00000002",
                                                     "30000002", "00000001", "20000011", "22031111"};

Scene::Kind kind_named(std::string_view name) {
    constexpr std::array<std::string_view, 5> kNames{"scroll", "sprites", "partial", "palette", "still"};
    const auto* found = std::find(kNames.begin(), kNames.end(), name);
    if (found == kNames.end()) throw std::runtime_error("There is no scene " + std::string(name));
    return static_cast<Scene::Kind>(found - kNames.begin());
}

Rect in_pixels(Rect cells) {
    return {cells.x * kCellSide, cells.y * kCellSide, cells.w * kCellSide, cells.h * kCellSide};
}

std::uint32_t to_rgb565(std::uint32_t colour) {
    return (colour >> 8 & 0xf800) | (colour >> 5 & 0x07e0) | (colour >> 3 & 0x001f);
}

}  // namespace

Scene::Scene(std::string_view kind, Size size)
    : kind_(kind_named(kind)), size_(size), grid_{size.w / kCellSide, size.h / kCellSide} {
    if (std::min(grid_.w, grid_.h) <= kSpriteCells) throw std::runtime_error("The scene is too small");
    std::mt19937 random;
    for (std::uint32_t& colour : palette_) colour = random() & 0xffffff;
    palette_[0] = 0x000000;
    palette_[1] = 0xffffff;
    backdrop_.resize(grid_.area());
    std::generate(backdrop_.begin(), backdrop_.end(), random);
    colours_.assign(grid_.area(), kNoColour);
    advance();
    named_areas_ = {Rect::of(size_)};
}

void Scene::advance() {
    ++frame_;
    if (kind_ == Kind::scroll) std::rotate(backdrop_.begin(), backdrop_.begin() + 1, backdrop_.end());
    if (kind_ == Kind::palette) std::rotate(palette_.begin(), palette_.begin() + 1, palette_.end());
    cells_ = backdrop_;
    int index = kind_ == Kind::still ? frame_ % 2 : 1;
    for (const Rect figure : figures(frame_)) {
        for (int y = figure.y; y < figure.bottom(); ++y)
            std::fill_n(&cells_[y * grid_.w + figure.x], figure.w, index);
        ++index;
    }
    note_changes();

    if (kind_ != Kind::partial) return;
    named_areas_.clear();
    for (const int frame : {frame_ - 1, frame_})
        for (const Rect figure : figures(frame)) named_areas_.push_back(in_pixels(figure));
}

void Scene::paint(hybrid::pixel::View screen, int bytes_per_pixel) const {
    if (bytes_per_pixel == 1) return paint_as<std::uint8_t>(screen, [](std::uint8_t index) { return index; });
    if (bytes_per_pixel == 2)
        return paint_as<std::uint16_t>(screen,
                                       [&](std::uint8_t index) { return to_rgb565(palette_[index]); });
    paint_as<std::uint32_t>(screen, [&](std::uint8_t index) { return palette_[index]; });
}

template <typename Pixel, typename ToPixel>
void Scene::paint_as(hybrid::pixel::View screen, ToPixel to_pixel) const {
    // Each cell's rows are ready-made, so that painting takes about as long as a game's tiles would.
    using Row = std::array<Pixel, kCellSide>;
    std::array<std::array<Row, kCellSide>, 256> tiles{};
    for (std::size_t index = 0; index < tiles.size(); ++index)
        for (int y = 0; y < kCellSide; ++y)
            for (int x = 0; x < kCellSide; ++x) tiles[index][y][x] = to_pixel(index + (kBorder[y][x] - '0'));
    for (int y = 0; y < grid_.h * kCellSide; ++y)
        for (int x = 0; x < grid_.w; ++x)
            std::memcpy(screen.row(y) + x * sizeof(Row),
                        &tiles[cells_[y / kCellSide * grid_.w + x]][y % kCellSide], sizeof(Row));
}

// The cells that lie over the backdrop.
std::vector<Rect> Scene::figures(int frame) const {
    if (kind_ == Kind::still) return {{grid_.w / 2, grid_.h / 2, 1, 2}};
    if (kind_ != Kind::sprites && kind_ != Kind::partial) return {};
    std::mt19937 starts;
    std::vector<Rect> sprites(kSprites, {0, 0, kSpriteCells, kSpriteCells});
    for (Rect& sprite : sprites) {
        sprite.x = (starts() + frame) % (grid_.w - kSpriteCells);
        sprite.y = starts() % (grid_.h - kSpriteCells);
    }
    return sprites;
}

void Scene::note_changes() {
    changes_.clear();
    for (int cell = 0; cell < grid_.area(); ++cell) {
        const std::uint32_t colour = palette_[cells_[cell]];
        const Rect area = in_pixels({cell % grid_.w, cell / grid_.w, 1, 1});
        if (const std::uint32_t earlier = std::exchange(colours_[cell], colour); earlier != colour)
            changes_.push_back({{area.x + area.w / 2, area.y + area.h / 2}, colour, earlier});
    }
}

}  // namespace bench
