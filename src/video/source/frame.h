#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "video/pixel/scanout.h"
#include "video/source/damage.h"

namespace hybrid {

// What is shown for each value of red, green and blue.
using GammaRamps = std::array<std::array<std::uint8_t, 256>, 3>;

// The master copy of what the game has put on the display, and what of it is new. Any thread.
// Functions that return a bool say whether there is anything new to show.
class Frame {
public:
    // Starts again, black. Gamma stays.
    void reset(Size size, pixel::ScreenFormat format);

    // `screen` is of the frame's size and format. The rectangles are clipped to it.
    bool update(pixel::ConstView screen, std::span<const Rect> areas);

    void damage_all();
    void set_palette(const pixel::ColourTable& palette);
    bool set_gamma(const std::optional<GammaRamps>& gamma);

    // Covers a part of the frame with 0xffRRGGBB pixels, until the game updates that part.
    bool overlay(pixel::ConstView image, Point position);

    // The presenter thread's access to the picture, which stays as it is while this lives.
    class Reader {
    public:
        explicit Reader(Frame& frame);
        Reader(const Reader&) = delete;
        Reader& operator=(const Reader&) = delete;
        ~Reader();

        // The game's own pixels, unless there is gamma or an overlay. The scaler may read past the last row.
        pixel::Picture picture;
        Region changed;  // Since the last reader.

    private:
        Frame& frame_;
        pixel::ColourTable palette_;
    };

private:
    [[nodiscard]] pixel::View master();
    [[nodiscard]] pixel::View rendered();
    void uncover(Rect area);
    void render(Rect area);
    Region collect();

    std::mutex mutex_;
    Size size_;
    pixel::ScreenFormat format_ = pixel::ScreenFormat::rgb565;
    std::vector<std::uint8_t> pixels_;
    Damage damage_;

    // What the presenter reads if there is gamma or an overlay. Otherwise it reads the master, which moves
    // here only if the game updates it meanwhile.
    std::vector<std::uint8_t> rendered_;
    bool is_rendered_ = false;
    bool master_being_read_ = false;

    pixel::ColourTable palette_{};
    Damage::Indices recoloured_{};
    bool colours_changed_ = false;
    std::optional<GammaRamps> gamma_;

    pixel::Image overlay_;
    Region covered_;
};

}  // namespace hybrid
