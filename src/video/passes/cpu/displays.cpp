#include "video/passes/cpu/displays.h"

#include <cstring>

#include "video/passes/cpu/glow.h"

namespace hybrid::passes::cpu {
namespace {

pixel::Resampler blender_for(const Job& job, const Uniforms& uniforms) {
    const auto [across, down] = blend_widths(uniforms);
    return {{job.source.w, job.viewport.w, pixel::Sampling::linear, across},
            {job.source.h, job.viewport.h, pixel::Sampling::linear, down}};
}

class Display final : public CpuFilter {
public:
    Display(const Job& job, const Uniforms& uniforms)
        : uniforms_(uniforms), blender_(blender_for(job, uniforms)), row_(job.viewport.w + kSpare) {
        if (uniforms.crt_glow > 0) glow_.emplace(job.source, uniforms);
    }

    [[nodiscard]] int reach() const override { return glow_ ? Glow::kReach + 1 : 1; }

    void update(const pixel::Picture& picture, const Region& changed) override {
        picture_ = glow_ ? glow_->update(picture, changed) : picture;
    }

    void start(Rect area) override {
        next_ = {area.x, area.y};
        blender_.start(picture_, area);
    }

    void write(pixel::View target) override {
        const int width = target.size.w;
        for (int written = 0; written < target.size.h; ++written, ++next_.y) {
            blender_.write({reinterpret_cast<std::uint8_t*>(row_.data()), width * 4, {width, 1}});
            shade_row(uniforms_, next_, row_.data(), width);
            std::memcpy(target.row(written), row_.data(), std::size_t(width) * 4);
        }
    }

private:
    Uniforms uniforms_;
    std::optional<Glow> glow_;
    pixel::Resampler blender_;
    pixel::Picture picture_;
    Point next_;
    std::vector<std::uint32_t> row_;
};

}  // namespace

std::unique_ptr<CpuFilter> new_display(const Job& job, const Uniforms& uniforms) {
    return std::make_unique<Display>(job, uniforms);
}

}  // namespace hybrid::passes::cpu
