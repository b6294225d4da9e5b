#pragma once

#include <optional>

#include "host/sdl2.h"
#include "video/present/presenter.h"

namespace hybrid {

// Scales on the CPU, straight into SDL2's window surface.
class CpuPresenter final : public Presenter {
public:
    explicit CpuPresenter(SDL_Window* window);

    void window_changed() override;
    void lay_out(const Layout& layout) override;
    [[nodiscard]] PictureFormat preferred_format() const override { return PictureFormat::xrgb8888; }
    void present(const Picture& picture, const std::vector<Decal>& decals, const Changes& changes) override;
    pixel::Image read_back() override;

private:
    [[nodiscard]] pixel::View canvas();
    void paint(pixel::View target, Rect area, const Picture& picture, const std::vector<Decal>& decals);
    void show(const Region& region);

    SDL_Window* window_;
    SDL_Surface* surface_ = nullptr;
    pixel::Image staging_;  // The canvas, where the surface is not XRGB8888.
    pixel::Image upright_;  // Drawn on first, if the picture is turned.
    Layout layout_;
    pixel::Resampler resampler_;
};

}  // namespace hybrid
