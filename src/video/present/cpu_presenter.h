#pragma once

#include <optional>

#include "host/sdl2.h"
#include "video/passes/cpu/filter.h"
#include "video/present/presenter.h"

namespace hybrid {

// Scales on the CPU, straight into SDL2's window surface.
class CpuPresenter final : public Presenter {
public:
    explicit CpuPresenter(SDL_Window* window);

    void window_changed() override;
    void lay_out(const Layout& layout) override;
    void draw(const Picture& picture, const std::vector<Decal>& decals, const Changes& changes) override;
    pixel::Image read_back() override;
    void show() override;

private:
    [[nodiscard]] pixel::View canvas();
    void paint(pixel::View target, Rect area, const std::vector<Decal>& decals);

    SDL_Window* window_;
    SDL_Surface* surface_ = nullptr;
    pixel::Image staging_;  // The canvas, where the surface is not XRGB8888.
    pixel::Image upright_;  // Drawn on first, if the picture is turned.
    Layout layout_;
    std::unique_ptr<passes::CpuFilter> filter_;
    Region drawn_;
};

}  // namespace hybrid
