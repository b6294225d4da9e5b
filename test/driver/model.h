#pragma once

#include <hwy/targets.h>

#include <optional>
#include <vector>

#include "support/test.h"
#include "video/pixel/scanout.h"
#include "video/window/viewport.h"

// What the window should show, worked out pixel by pixel and apart from the driver's own code.
namespace test {

using hybrid::pixel::Image;

// A game's screen, with noise in it.
struct GameScreen {
    GameScreen(hybrid::Size screen_size, hybrid::pixel::ScreenFormat screen_format, Random& random);

    void scribble(hybrid::Rect area, Random& random);
    [[nodiscard]] hybrid::pixel::ConstView view() const { return {bytes.data(), pitch_bytes, size}; }
    [[nodiscard]] Image colours() const;

    hybrid::Size size;
    hybrid::pixel::ScreenFormat format;
    int pitch_bytes;
    std::vector<std::uint8_t> bytes;
    hybrid::pixel::ColourTable palette{};
};

Image reduced_to_rgb565(Image image);

// The window, for the sharp, nearest or linear filter.
Image modelled(const Image& picture, hybrid::Size window, hybrid::Rect place, hybrid::Filter filter);

// The largest difference in any channel. Images of different sizes differ by 256.
int difference(const Image& a, const Image& b);

hybrid::Rect random_rect(hybrid::Size within, Random& random);

template <typename Check>
void on_every_simd_target(Check check) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

}  // namespace test
