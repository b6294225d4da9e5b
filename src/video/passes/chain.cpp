#include "video/passes/chain.h"

#include <algorithm>
#include <numeric>

#include "support/text.h"
#include "video/passes/blame.h"
#include "video/passes/filters.h"

namespace hybrid::passes {
namespace {

constexpr std::int64_t kMostTargetPixels = std::int64_t{1} << 27;

// Feedback is run through at most this many skipped frames, by when it has all but settled.
constexpr int kMostSkippedFrames = 60;

// Beyond this many rectangles, one around them all costs less than the draw calls.
constexpr std::size_t kMostRectangles = 4;

// The part of a target that a change to `area` of the source can reach.
Rect reached_part(Rect area, int reach, Size source, Size target) {
    const auto across = [&](int x) { return static_cast<int>(std::int64_t{x} * target.w / source.w); };
    const auto down = [&](int y) { return static_cast<int>(std::int64_t{y} * target.h / source.h); };
    const Rect part = Rect::between(across(area.x - reach) - 1, down(area.y - reach) - 1,
                                    across(area.right() + reach) + 1, down(area.bottom() + reach) + 1);
    return intersection(part, Rect::of(target));
}

// Shaders declare the same input as an int, a float or a vec2, and GL raises an error for the wrong call.
void set_numbers(const gl::Functions& gl, const gl::Program::Uniform& uniform, double x, double y = 0) {
    if (uniform.type == GL_INT) gl.Uniform1i(uniform.location, static_cast<GLint>(std::clamp(x, -2e9, 2e9)));
    if (uniform.type == GL_FLOAT) gl.Uniform1f(uniform.location, static_cast<GLfloat>(x));
    if (uniform.type == GL_FLOAT_VEC2)
        gl.Uniform2f(uniform.location, static_cast<GLfloat>(x), static_cast<GLfloat>(y));
}

}  // namespace

Chain::Chain(Compiler& compiler, Preset preset, Size source, Size viewport)
    : gl_(compiler.functions()),
      capabilities_(compiler.capabilities()),
      preset_(std::move(preset)),
      source_size_(source),
      viewport_(viewport) {
    std::vector<Size> sizes = preset_.output_sizes(source, viewport);
    // The last pass cannot draw in the window if it has a size of its own or must be read again. Nor does it
    // if it asks where its pixels are, since the answer would vary with the bars and the kind of window.
    const int last = static_cast<int>(sizes.size()) - 1;
    const bool is_kept = sizes[last] != viewport || preset_.feedback_pass == last;
    const bool asks_place = preset_.passes[last].shader.text.contains("gl_FragCoord");
    if (is_kept || asks_place) {
        if (!is_kept) upside_down_pass_ = last;
        Preset ending =
            filter_preset(Filter::sharp, {sizes[last], viewport, capabilities_.shaders.has_highp});
        preset_.add(std::move(ending.passes.front()));
        preset_.lookups.insert(preset_.lookups.end(), ending.lookups.begin(), ending.lookups.end());
        sizes.push_back(viewport);
    }
    check_sizes(sizes);
    for (const Lookup& lookup : preset_.lookups) {
        lookups_.push_back(
            std::make_unique<gl::Texture>(gl_, lookup.image->size, gl::TextureFormat::rgba, GL_NEAREST));
        lookups_.back()->upload_argb8888(lookup.image->view(), {});
        prepare(*lookups_.back(), lookup.sampler);
    }
    for (const Size size : sizes)
        blaming(preset_.passes[stages_.size()].origin, [&] { add_stage(compiler, size); });
    make_memory(compiler);
}

void Chain::check_sizes(const std::vector<Size>& sizes) const {
    const auto check = [&](Size size, const std::string& origin) {
        if (std::max(size.w, size.h) > capabilities_.largest_texture)
            throw Error(format("%s: %dx%d is beyond this GPU's largest texture, of %d a side", origin.c_str(),
                               size.w, size.h, capabilities_.largest_texture));
    };
    for (const Lookup& lookup : preset_.lookups) check(lookup.image->size, lookup.origin);
    std::int64_t pixels = 0;
    for (std::size_t pass = 0; pass + 1 < sizes.size(); ++pass) {
        const Pass& described = preset_.passes[pass];
        check(sizes[pass], described.origin);
        pixels += sizes[pass].area();
        if (pixels > kMostTargetPixels)
            throw Error(described.origin + ": the passes exceed 128 megapixels in all");
    }
}

void Chain::add_stage(Compiler& compiler, Size size) {
    const int pass = static_cast<int>(stages_.size());
    std::string defines;
    for (const Pass& each : preset_.passes)
        if (!each.alias.empty()) defines += "#define " + each.alias + "_ALIAS\n";
    Stage& stage = stages_.emplace_back();
    stage.size = size;
    stage.program = compiler.compile(preset_.passes[pass].shader, defines);
    int textures = 0;
    for (const gl::Program::Uniform& uniform : stage.program->uniforms()) {
        const bool is_sampler = uniform.type == GL_SAMPLER_2D;
        std::optional<Input> input = input_named(uniform.name, preset_, pass);
        if (input && is_sampler != (input->kind == Input::Kind::texture)) input.reset();
        // Older shaders call their input s_p or decal, and rely on texture unit 0.
        if (!input && is_sampler) input = {Input::Kind::texture, input_texture_of(pass)};
        if (!input) continue;
        stage.inputs.emplace_back(uniform, *input);
        textures += is_sampler;
        if (input->kind == Input::Kind::frame_count && preset_.passes[pass].frame_count_mod != 1)
            counts_frames_ = true;
    }
    if (textures > capabilities_.shaders.texture_units)
        throw Error(format("the shader reads %d textures, and this GPU allows %d", textures,
                           capabilities_.shaders.texture_units));
    if (stages_.size() < preset_.passes.size()) stage.target = new_target(pass);
}

// Earlier frames and feedback cost something only if a shader really reads them.
void Chain::make_memory(Compiler& compiler) {
    int oldest = 0;
    for (const Stage& stage : stages_)
        for (const auto& [uniform, input] : stage.inputs) {
            if (input.texture.kind == TextureId::Kind::earlier_frame)
                oldest = std::max(oldest, input.texture.index);
            if (input.texture.kind == TextureId::Kind::feedback && !feedback_)
                feedback_ = new_target(preset_.feedback_pass.value_or(0));
        }
    if (oldest == 0 && !feedback_) return;
    copy_ = compiler.compile(copy_shader(capabilities_.shaders.has_highp));
    for (int age = 0; age <= oldest; ++age)
        history_.push_back(std::make_unique<gl::RenderTarget>(gl_, source_size_, gl::TextureFormat::rgba));
}

std::unique_ptr<gl::RenderTarget> Chain::new_target(int pass) const {
    gl::TextureFormat format = gl::TextureFormat::rgba;
    if (preset_.passes[pass].output == Pass::Output::srgb) format = capabilities_.shaders.srgb_target;
    if (preset_.passes[pass].output == Pass::Output::floating) format = capabilities_.shaders.float_target;
    auto target = std::make_unique<gl::RenderTarget>(gl_, stages_[pass].size, format);
    prepare(target->texture(), preset_.passes[pass + 1].sampler);
    return target;
}

void Chain::run(const gl::Texture& source, std::span<const Rect> changed, std::int64_t frame) {
    const bool is_first = source_ == nullptr;
    const Rect whole = Rect::of(source_size_);
    if (is_first || !changed.empty()) changed_in_frame_ = frame;
    std::optional<gl::FramebufferScope> scope;
    if (stages_.size() > 1 || has_memory()) scope.emplace(gl_);

    if (is_first) {
        for (const auto& copy : history_) remember(source, *copy);
    } else if (has_memory()) {
        for (std::int64_t skipped = std::max(frame_ + 1, frame - kMostSkippedFrames); skipped < frame;
             ++skipped) {
            start_frame(skipped);
            if (history_.size() > 1) remember(history_[1]->texture(), *history_[0]);
            source_ = &history_[0]->texture();
            if (feedback_) run_offscreen({&whole, 1});
        }
        if (frame > frame_) start_frame(frame);
        remember(source, *history_[0]);
    }
    frame_ = frame;
    source_ = &source;
    prepare(source, preset_.passes.front().sampler);
    const Rect around =
        is_first || !preset_.reach ? whole : std::accumulate(changed.begin(), changed.end(), Rect{}, bounds);
    const bool singly = around != whole && changed.size() <= kMostRectangles;
    run_offscreen(singly ? changed : std::span(&around, 1));
}

void Chain::draw(const gl::Placement& placement) const {
    if (!preset_.reach) gl::clear_to_black(gl_, 1);
    draw_pass(static_cast<int>(stages_.size()) - 1,
              {placement.area, placement.flipped != (upside_down_pass_ >= 0), placement.quarter_turns});
}

bool Chain::animated() const {
    return counts_frames_ || feedback_ || frame_ - changed_in_frame_ < std::ssize(history_) - 1;
}

// What was the present becomes the past.
void Chain::start_frame(std::int64_t frame) {
    frame_ = frame;
    std::rotate(history_.begin(), history_.end() - 1, history_.end());
    if (feedback_) std::swap(feedback_, stages_[preset_.feedback_pass.value_or(0)].target);
}

void Chain::remember(const gl::Texture& source, const gl::RenderTarget& copy) const {
    copy.bind();
    copy_->use();
    source.prepare_for({});
    source.bind();
    copy_->draw({Rect::of(source_size_)});
    for (const gl::Texture* texture : {&source, &copy.texture()})
        prepare(*texture, preset_.passes.front().sampler);
}

void Chain::run_offscreen(std::span<const Rect> changed) const {
    for (int pass = 0; pass + 1 < std::ssize(stages_); ++pass) {
        const Stage& stage = stages_[pass];
        stage.target->bind();
        // GLES always encodes for an sRGB target, and desktop GL only when told to.
        const bool encodes =
            stage.target->texture().format() == gl::TextureFormat::srgb && !capabilities_.shaders.is_gles;
        if (encodes) gl_.Enable(GL_FRAMEBUFFER_SRGB_EXT);
        if (!preset_.reach) gl::clear_to_black(gl_, 0);
        for (const Rect area : changed) {
            const gl::ScissorScope scissor(
                gl_, reached_part(area, preset_.reach.value_or(0), source_size_, stage.size));
            draw_pass(pass, {Rect::of(stage.size), pass == upside_down_pass_});
        }
        if (encodes) gl_.Disable(GL_FRAMEBUFFER_SRGB_EXT);
        if (const gl::Sampler& next = preset_.passes[pass + 1].sampler; next.mipmaps)
            prepare(stage.target->texture(), next);
    }
}

void Chain::draw_pass(int pass, const gl::Placement& placement) const {
    const Stage& stage = stages_[pass];
    const int period = preset_.passes[pass].frame_count_mod;
    if (preset_.passes[pass].linear_source) prepare(*source_, {.linear = true});
    stage.program->use();
    GLint unit = 0;
    for (const auto& [uniform, input] : stage.inputs) {
        const auto set_size = [&, &uniform = uniform](Size size) {
            set_numbers(gl_, uniform, size.w, size.h);
        };
        switch (input.kind) {
            case Input::Kind::texture:
                gl_.ActiveTexture(GL_TEXTURE0 + unit);
                texture_for(input.texture).bind();
                gl_.Uniform1i(uniform.location, unit++);
                break;
            case Input::Kind::texture_size: set_size(texture_for(input.texture).size()); break;
            case Input::Kind::output_size: set_size(stage.size); break;
            case Input::Kind::viewport_size: set_size(viewport_); break;
            case Input::Kind::frame_count:
                set_numbers(gl_, uniform, static_cast<double>(period > 0 ? frame_ % period : frame_));
                break;
            case Input::Kind::number: set_numbers(gl_, uniform, input.number); break;
        }
    }
    gl_.ActiveTexture(GL_TEXTURE0);
    stage.program->draw(placement);
}

void Chain::prepare(const gl::Texture& texture, const gl::Sampler& sampler) const {
    texture.prepare_for(capabilities_.shaders.supported(sampler, texture.size()));
}

const gl::Texture& Chain::texture_for(TextureId id) const {
    switch (id.kind) {
        case TextureId::Kind::pass: return stages_[id.index].target->texture();
        case TextureId::Kind::earlier_frame: return history_[id.index]->texture();
        case TextureId::Kind::feedback: return feedback_->texture();
        case TextureId::Kind::lookup: return *lookups_[id.index];
        case TextureId::Kind::source: break;
    }
    return *source_;
}

}  // namespace hybrid::passes
