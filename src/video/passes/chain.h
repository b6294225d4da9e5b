#pragma once

#include <deque>
#include <memory>
#include <span>

#include "video/gl/render_target.h"
#include "video/passes/compiler.h"
#include "video/passes/inputs.h"

namespace hybrid::passes {

// A preset made ready in GL for one size of source and of viewport. run() does every pass but the last, and
// draw() the last, as often as parts of the window need it.
class Chain {
public:
    // Throws Error with the file, line and cause. The compiler must outlive it.
    Chain(Compiler& compiler, Preset preset, Size source, Size viewport);

    // `source` has its top row first, and must last until the next call. `changed` is in its pixels. Frame
    // numbers never fall. A frame can be run again, and those that are skipped are taken to have had the
    // picture of the one before.
    void run(const gl::Texture& source, std::span<const Rect> changed, std::int64_t frame);

    // Into the bound framebuffer. The area has the viewport's size.
    void draw(const gl::Placement& placement) const;

    // Whether the next frame may look different even if the source stays the same.
    [[nodiscard]] bool animated() const;

    // Whether its result depends on the frames before this one.
    [[nodiscard]] bool has_memory() const { return !history_.empty(); }

    [[nodiscard]] std::optional<int> reach() const { return preset_.reach; }

private:
    struct Stage {
        std::shared_ptr<const gl::Program> program;
        std::vector<std::pair<gl::Program::Uniform, Input>> inputs;
        Size size;
        std::unique_ptr<gl::RenderTarget> target;  // None for the last.
    };

    void check_sizes(const std::vector<Size>& sizes) const;
    void add_stage(Compiler& compiler, Size size);
    void make_memory(Compiler& compiler);
    [[nodiscard]] std::unique_ptr<gl::RenderTarget> new_target(int pass) const;

    void start_frame(std::int64_t frame);
    void remember(const gl::Texture& source, const gl::RenderTarget& copy) const;
    void run_offscreen(std::span<const Rect> changed) const;
    void draw_pass(int pass, const gl::Placement& placement) const;
    void prepare(const gl::Texture& texture, const gl::Sampler& sampler) const;
    [[nodiscard]] const gl::Texture& texture_for(TextureId id) const;

    const gl::Functions& gl_;
    const gl::Capabilities& capabilities_;
    Preset preset_;
    Size source_size_;
    Size viewport_;
    int upside_down_pass_ = -1;  // Whose output has its bottom row first, as a window has.
    std::vector<Stage> stages_;
    std::vector<std::unique_ptr<gl::Texture>> lookups_;

    bool counts_frames_ = false;
    std::shared_ptr<const gl::Program> copy_;
    std::deque<std::unique_ptr<gl::RenderTarget>> history_;  // The source, now and in the frames before.
    std::unique_ptr<gl::RenderTarget> feedback_;

    const gl::Texture* source_ = nullptr;
    std::int64_t frame_ = 0;
    std::int64_t changed_in_frame_ = 0;
};

}  // namespace hybrid::passes
