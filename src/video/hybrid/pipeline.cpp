#include "video/hybrid/pipeline.h"

#include <chrono>
#include <utility>

#include "host/video_mutex.h"
#include "support/log.h"
#include "video/present/cpu_presenter.h"
#include "video/present/gl_presenter.h"

namespace hybrid {
namespace {

// The first failure may be a lost context, which a new one cures. After the second, GLES is given up.
constexpr int kAttempts = 3;

void add_areas_not_in(const std::vector<Decal>& others, const std::vector<Decal>& decals, Region& region) {
    for (const Decal& decal : decals)
        if (std::find(others.begin(), others.end(), decal) == others.end()) region.push_back(decal.area());
}

}  // namespace

Pipeline::Pipeline(Frame& frame, SDL_Window* window, Driver driver, gl::CapabilityOverride adjust)
    : frame_(frame), window_(window), adjust_(std::move(adjust)), driver_(driver) {}

void Pipeline::open() {
    const std::lock_guard lock(drawing_mutex_);
    try {
        replace_presenter();
    } catch (const Error& error) {
        if (driver_ == Driver::soft || !current_backend().has_framebuffer) throw;
        fall_back(error.what());
        replace_presenter();
    }
}

bool Pipeline::present() {
    return frame_callback_.window_is_hidden() || !draw_or_recover(nullptr) || animated_;
}

pixel::Image Pipeline::capture() {
    pixel::Image image;
    draw_or_recover(&image);
    return image;
}

// Returns false if it has to wait for video_mutex(), which a new presenter needs. To block on that could
// deadlock, since its holder may be waiting for this thread.
bool Pipeline::draw_or_recover(pixel::Image* copy) {
    const std::lock_guard lock(drawing_mutex_);
    for (int attempt = 1; attempt <= kAttempts; ++attempt) {
        try {
            // Users' shaders are written for desktop GL, and the bands route needs GLES.
            const bool wrong_context =
                driver_ == Driver::gles && for_user_shader_ != (layout_.filter == Filter::custom);
            if (!presenter_ || wrong_context) {
                const std::unique_lock video(video_mutex(), std::try_to_lock);
                if (!video && !copy) return false;
                replace_presenter();
            }
            draw(copy);
            break;
        } catch (const std::exception& error) {
            presenter_.reset();
            animated_ = false;
            const bool first_loss = attempt == kAttempts && !std::exchange(failure_reported_, true);
            (first_loss ? log::warn : log::info)("a frame could not be shown: %s", error.what());
            // With no framebuffer the CPU would need GL too. On Android, the surface has gone for a while.
            if (attempt == kAttempts - 1 && driver_ == Driver::gles && current_backend().has_framebuffer)
                fall_back(error.what());
        }
    }
    return true;
}

void Pipeline::close() {
    const std::lock_guard lock(drawing_mutex_);
    presenter_.reset();
}

void Pipeline::rearrange(const std::function<Layout()>& change) {
    const std::lock_guard lock(drawing_mutex_);
    layout_ = change();
    has_memory_ = layout_.filter == Filter::custom;
    draw_everything_ = true;
    if (presenter_) presenter_->window_changed();
}

void Pipeline::set_decals(DecalLayer layer, std::vector<Decal> decals) {
    const std::lock_guard lock(notes_mutex_);
    decals_.set(layer, std::move(decals));
}

bool Pipeline::has_decals() {
    const std::lock_guard lock(notes_mutex_);
    return !decals_.all().empty();
}

FrameStatistics Pipeline::statistics() {
    const std::lock_guard lock(notes_mutex_);
    return statistics_;
}

std::unique_ptr<Presenter> Pipeline::new_presenter() const {
    if (driver_ == Driver::gles)
        return std::make_unique<gl::GlPresenter>(window_,
                                                 for_user_shader_
                                                     ? gl::Context::create_for_user_shader(window_)
                                                     : gl::Context::create_gles(window_),
                                                 adjust_);
    if (current_backend().has_framebuffer) return std::make_unique<CpuPresenter>(window_);
    // Here SDL2 can show nothing except through GL, so GL copies what the CPU has scaled.
    return std::make_unique<gl::GlPresenter>(
        window_, gl::Context::create_gles(window_),
        [](gl::Capabilities& capabilities) { capabilities.runs_on_cpu = capabilities.only_copies = true; });
}

void Pipeline::replace_presenter() {
    presenter_.reset();
    for_user_shader_ = layout_.filter == Filter::custom;
    presenter_ = new_presenter();
    presenters_layout_ = {};
    draw_everything_ = true;
}

void Pipeline::fall_back(const char* cause) {
    log::warn("GLES does not work, so the driver is hybrid-soft: %s", cause);
    driver_ = Driver::soft;
}

void Pipeline::draw(pixel::Image* copy) {
    const auto start = std::chrono::steady_clock::now();
    Layout layout = layout_;
    if (driver_ == Driver::soft && layout.filter == Filter::custom) layout.filter = Filter::sharp;
    if (std::exchange(presenters_layout_, layout) != layout) presenter_->lay_out(layout);

    std::vector<Decal> decals;
    {
        const std::lock_guard lock(notes_mutex_);
        decals = decals_.all();
    }
    Changes changes{{}, {}, std::exchange(draw_everything_, false)};
    add_areas_not_in(decals, drawn_decals_, changes.window);
    add_areas_not_in(drawn_decals_, decals, changes.window);
    drawn_decals_ = std::move(decals);
    // EGL may put off resizing its buffer until a swap, and the game may never draw again.
    for (int swaps = changes.everything && current_backend().is_android ? 2 : 1; swaps > 0; --swaps) {
        {
            Frame::Reader reader(frame_);
            changes.picture = std::move(reader.changed);
            presenter_->draw(reader.picture, drawn_decals_, changes);
            if (copy) *copy = presenter_->read_back();
        }
        presenter_->show();
    }
    has_memory_ = presenter_->has_memory();
    const bool was_animated = std::exchange(animated_, presenter_->animated());
    if (changes.picture.empty() && changes.window.empty() && !changes.everything && !was_animated) return;

    frame_callback_.note_swap();
    const std::chrono::nanoseconds cost = std::chrono::steady_clock::now() - start;
    log::debug("frame: %zu damaged rectangles%s, %zu decals, shown in %d us", changes.picture.size(),
               changes.everything ? " and the whole window" : "", drawn_decals_.size(),
               int(cost.count() / 1000));
    const std::lock_guard lock(notes_mutex_);
    ++statistics_.presented;
    statistics_.presenting_ns += cost.count();
    for (const Rect area : changes.picture) statistics_.changed_pixels += area.size().area();
}

}  // namespace hybrid
