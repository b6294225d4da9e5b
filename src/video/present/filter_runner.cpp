#include "video/present/filter_runner.h"

#include <utility>

#include "clock/time_base.h"
#include "support/error.h"
#include "support/log.h"
#include "support/notice.h"
#include "video/passes/filters.h"
#include "video/passes/preset_file.h"

namespace hybrid::gl {

void FilterRunner::choose(const Layout& layout, const Settings& settings) {
    const std::string path = layout.filter == Filter::custom ? settings.shader_path : "";
    const bool is_new = layout.filter != layout_.filter || path != path_;
    stale_ = stale_ || is_new || settings.parameters != values_ ||
             layout.viewport.picture.size() != layout_.viewport.picture.size();
    layout_ = layout;
    path_ = path;
    values_ = settings.parameters;
    if (!is_new) return;
    failed_ = false;
    users_preset_.reset();
    try {
        if (layout.filter == Filter::custom) users_preset_ = passes::load_preset(path);
    } catch (const Error& error) {
        give_up(error.what());
    }
}

bool FilterRunner::give_up(const char* cause) {
    if (!needs_shader(filter())) return false;
    log::warn("cannot use %s, so the filter is sharp: %s", path_.empty() ? "this filter" : path_.c_str(),
              cause);
    notify("This filter cannot run, so the filter is sharp");
    users_preset_.reset();
    failed_ = stale_ = true;
    return true;
}

Region FilterRunner::run(const Texture& source, const Region& changed) {
    const bool anew = stale_ || source.size() != source_size_;
    if (anew) as_filters_fault([&] { build_chain(source.size()); });
    if (!anew && changed.empty() && !chain_->animated()) return {};
    const std::int64_t frame = next_frame();
    if (std::exchange(frame_, frame) == frame && !anew && changed.empty()) return {};
    chain_->run(source, changed, frame);
    const std::optional<int> reach = chain_->reach();
    if (anew || !reach) return {layout_.viewport.picture};
    return layout_.with_source(source.size()).window_region_of(changed, *reach);
}

void FilterRunner::draw(const Painter::Target& target, Rect window_area, bool source_is_top_first) const {
    const ScissorScope scissor(compiler_.functions(), target.in_gl(window_area));
    chain_->draw(target.place(target.viewport.picture, source_is_top_first));
}

void FilterRunner::build_chain(Size source) {
    const passes::Job job{source, layout_.viewport.picture.size(),
                          compiler_.capabilities().shaders.has_highp};
    passes::Preset preset = users_preset_ ? *users_preset_ : passes::filter_preset(filter(), job, values_);
    preset.override_parameters(values_);
    log::debug("filter: %zu passes from %dx%d to %dx%d", preset.passes.size(), source.w, source.h,
               job.viewport.w, job.viewport.h);
    chain_ = std::make_unique<passes::Chain>(compiler_, std::move(preset), source, job.viewport);
    source_size_ = source;
    stale_ = false;
}

// Shaders flicker on odd and even frames, so each presentation counts one. Under the virtual clock it is the
// game's time that counts, since the number of presentations varies from run to run.
std::int64_t FilterRunner::next_frame() const {
    if (!clock::time_is_virtual()) return frame_ + 1;
    using Frames = std::chrono::duration<std::int64_t, std::ratio<1, 60>>;
    return std::max(frame_, std::chrono::round<Frames>(clock::game_time()).count());
}

}  // namespace hybrid::gl
