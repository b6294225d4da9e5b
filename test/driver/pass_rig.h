#pragma once

#include <optional>

#include "driver/model.h"
#include "video/passes/chain.h"
#include "video/present/painter.h"

namespace test {

enum class Gpu { desktop, gles, half_floats };

// Runs lists of passes in a context of its own, with no presenter. The offscreen backend must have started.
class PassRig {
public:
    explicit PassRig(Gpu gpu);

    void load(hybrid::passes::Preset preset, hybrid::Size source, hybrid::Size viewport);
    Image show(const Image& picture, std::int64_t frame = 0);

    Image filtered(const Image& picture, hybrid::Filter filter, hybrid::Size viewport,
                   const hybrid::ParameterValues& values = {});

    [[nodiscard]] const hybrid::passes::Chain& chain() const { return *chain_; }

private:
    hybrid::Sdl2Owner<SDL_Window, &hybrid::Sdl2::DestroyWindow> window_;
    hybrid::gl::Context context_;
    hybrid::gl::Capabilities capabilities_;
    hybrid::passes::Compiler compiler_;
    hybrid::gl::Painter painter_;
    std::unique_ptr<hybrid::passes::Chain> chain_;
    std::unique_ptr<hybrid::gl::RenderTarget> screen_;
    Image last_picture_;
};

Image noise(hybrid::Size size, Random& random);

// Group fixtures that start and stop the offscreen backend.
int start_offscreen(void**);
int stop_offscreen(void**);

}  // namespace test
